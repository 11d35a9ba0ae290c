//! Digests of the source that each case of a block uses. They are never stored, and never decide staleness:
//! they tell a comparison which cases an edit can have affected.

use super::key::{compute_source_key, encode_case_options, encode_conditions, normalise_code};
use crate::book::{Block, BlockOptions, Case, Chapter};
use crate::files;
use crate::languages::{self, SourceItem};
use crate::store::SourceKey;
use serde_json::json;
use std::collections::{HashMap, HashSet};

/// The keys of one version of a block.
pub(crate) struct CaseKeys {
    /// The key that a record of this version has.
    pub block_key: SourceKey,
    /// By the case's key in a record.
    case_keys: HashMap<String, SourceKey>,
}

impl CaseKeys {
    pub(crate) fn compute(chapter: &Chapter, block: &Block) -> CaseKeys {
        let case_keys =
            block.cases.iter().map(|case| (case.get_record_key(), compute_case_key(chapter, block, case)));
        CaseKeys { block_key: compute_source_key(chapter, block), case_keys: case_keys.collect() }
    }

    pub(crate) fn get_case_key(&self, case_name: &str) -> Option<&SourceKey> {
        self.case_keys.get(case_name)
    }
}

fn compute_case_key(chapter: &Chapter, block: &Block, case: &Case) -> SourceKey {
    let code = [&case.prepare, &case.body, &case.cleanup].map(normalise_code);
    // Timings are compared at equal points, so the other points of a sweep do not matter.
    let options = BlockOptions { sweep: Default::default(), ..case.options.clone() };
    let setups = chapter.setups[..block.setup_count].iter().filter(|setup| setup.language == case.language);
    let conditions: Vec<_> = setups
        .clone()
        .filter(|setup| !setup.options.when.is_empty() || !setup.options.needs.is_empty())
        .map(|setup| encode_conditions(&setup.options.when, &setup.options.needs))
        .collect();
    let items: Vec<SourceItem> =
        setups.flat_map(|setup| languages::split_items(case.language, &setup.code.text)).collect();
    SourceKey {
        code: files::compute_digest(json!([case.language.get_name(), code]).to_string()),
        options: files::compute_digest(encode_case_options(&options).to_string()),
        setup: files::compute_digest(
            json!([select_used_text(&items, chapter, case), conditions]).to_string(),
        ),
    }
}

/// The text of `items`, without the functions that only the chapter's other cases reach.
/// A function that no case names may be called indirectly, so it counts for all of them.
fn select_used_text<'a>(items: &[SourceItem<'a>], chapter: &Chapter, case: &Case) -> Vec<&'a str> {
    let own_names = collect_reachable_names(items, [case]);
    let all_names = collect_reachable_names(items, chapter.blocks.iter().flat_map(|block| &block.cases));
    let is_used = |name: &str| own_names.contains(name) || !all_names.contains(name);
    items.iter().filter(|item| item.function_name.is_none_or(is_used)).map(|item| item.text).collect()
}

/// The words of `cases` and of the setup's statements, and those of each function that one of them names.
fn collect_reachable_names<'a>(
    items: &[SourceItem],
    cases: impl IntoIterator<Item = &'a Case>,
) -> HashSet<String> {
    let statements = items.iter().filter(|item| item.function_name.is_none());
    let mut pending_texts: Vec<String> = statements.map(|item| item.text.to_owned()).collect();
    for case in cases {
        pending_texts.extend([&case.prepare, &case.body, &case.cleanup].map(|code| code.text.clone()));
        pending_texts.push(json!(case.options.sweep.format_cache_key()).to_string());
    }
    let mut names = HashSet::new();
    while let Some(text) = pending_texts.pop() {
        for word in text.split(|character: char| !character.is_alphanumeric() && character != '_') {
            if !names.contains(word) {
                names.insert(word.to_owned());
                let functions = items.iter().filter(|item| item.function_name == Some(word));
                pending_texts.extend(functions.map(|item| item.text.to_owned()));
            }
        }
    }
    names
}
