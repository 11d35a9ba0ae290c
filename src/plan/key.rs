//! The cache key of a block: digests of its code, its options and its setups.
//!
//! Each digest is that of a JSON text. Any change to that text for an existing block makes its stored
//! records stale, so the positional arrays here are fixed, and a new option is added by name.

use crate::book::{Block, BlockKind, BlockOptions, Case, Chapter, OnceMode, XraySpec};
use crate::expression::Formula;
use crate::files;
use crate::source::MappedText;
use crate::store::SourceKey;
use serde_json::{Map, Value, json};

/// The key does not depend on the block's name, labels or position, other than through its setups.
pub(super) fn compute_source_key(chapter: &Chapter, block: &Block) -> SourceKey {
    SourceKey {
        code: files::compute_digest(encode_code(block).to_string()),
        options: files::compute_digest(encode_options(block).to_string()),
        setup: files::compute_digest(encode_setups(chapter, block).to_string()),
    }
}

fn encode_code(block: &Block) -> Value {
    let kind = match &block.kind {
        BlockKind::Bench => json!("bench"),
        BlockKind::Run => json!("run"),
        BlockKind::Xray(XraySpec { warm, levels, is_linked: _ }) => json!(["xray", warm, levels]),
    };
    let encode_case = |case: &Case| {
        let [prepare, body, cleanup] = [&case.prepare, &case.body, &case.cleanup].map(normalise_code);
        json!([case.language.get_name(), case.name, prepare, body, cleanup])
    };
    Value::Array(vec![kind, block.cases.iter().map(encode_case).collect()])
}

fn encode_options(block: &Block) -> Value {
    let tolerance = block.options.agree.as_ref().map(|agree| agree.tolerance);
    let mut case_options: Vec<Value> =
        block.cases.iter().map(|case| encode_case_options(&case.options)).collect();
    // Identical options are encoded once, so that adding a case is reported as a change of code only.
    if case_options.iter().all(|options| *options == case_options[0]) {
        case_options.truncate(1);
    }
    Value::Array(vec![tolerance.into(), case_options.into()])
}

pub(super) fn encode_case_options(options: &BlockOptions) -> Value {
    // This pattern has no `..`, so a new field does not compile until it is either encoded or ignored.
    let BlockOptions {
        sweep,
        fresh,
        once,
        memory,
        flags,
        env,
        python,
        when,
        needs,
        // The same for every case, and encoded by `encode_options`.
        agree: _,
        // These cannot affect a result.
        timeout: _,
        show: _,
        hides_chart: _,
        figure: _,
    } = options;
    let once_code = match once {
        OnceMode::No => 0,
        OnceMode::Cold => 1,
        OnceMode::Primed => 2,
    };
    let positional_options = vec![
        json!(sweep.format_cache_key()),
        json!(fresh),
        json!(once_code),
        json!(memory),
        json!(flags),
        json!(env),
        json!(python.as_ref().map(|name| &name.text)),
        encode_conditions(when, needs),
    ];
    // A new option goes here, as `("name", value)`, with a value of `None` unless the author sets it.
    let named_options = [];
    append_named_options(positional_options, named_options)
}

/// Appends an object of the named options that have a value, or nothing if none has.
fn append_named_options(
    mut positional_options: Vec<Value>,
    named_options: impl IntoIterator<Item = (&'static str, Option<Value>)>,
) -> Value {
    let mut set_options: Map<String, Value> =
        named_options.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
    if !set_options.is_empty() {
        set_options.sort_keys();
        positional_options.push(set_options.into());
    }
    positional_options.into()
}

/// The earlier setups in the block's languages. `when` and `needs` are their only options that affect a result.
fn encode_setups(chapter: &Chapter, block: &Block) -> Value {
    let languages = block.list_languages();
    chapter.setups[..block.setup_count]
        .iter()
        .filter(|setup| languages.contains(&setup.language))
        .map(|setup| {
            json!([normalise_code(&setup.code), encode_conditions(&setup.options.when, &setup.options.needs)])
        })
        .collect()
}

pub(super) fn encode_conditions(conditions: &[Formula], needed_paths: &[MappedText]) -> Value {
    let conditions: Vec<&String> = conditions.iter().map(|formula| &formula.text.text).collect();
    let needed_paths: Vec<&String> = needed_paths.iter().map(|path| &path.text).collect();
    json!([conditions, needed_paths])
}

/// Removes the whitespace around `code` and at its line ends, which editors add and remove. Line ends are
/// kept if they may be inside a string.
pub(super) fn normalise_code(code: &MappedText) -> String {
    let text = code.text.trim();
    if text.lines().any(may_continue_string) {
        return text.to_owned();
    }
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Whether `line` has an unpaired quote, a here-document or a line continuation.
fn may_continue_string(line: &str) -> bool {
    let has_unpaired_quote = ['"', '\''].iter().any(|&quote| line.matches(quote).count() % 2 == 1);
    has_unpaired_quote || line.contains("<<") || line.trim_end().ends_with('\\')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_option_enters_the_key_only_when_set() {
        let encode =
            |named_options| append_named_options(vec![json!(0)], Vec::into_iter(named_options)).to_string();
        assert_eq!(encode(vec![("a", None)]), "[0]");
        assert_eq!(
            encode(vec![("c", Some(json!(2))), ("a", None), ("b", Some(json!(1)))]),
            r#"[0,{"b":1,"c":2}]"#
        );
    }
}
