//! The `xray` directive: bytecode or assembly listings of functions that setups define.

use super::block::{Block, BlockKind, Case, XraySpec};
use super::fence::{Fence, join_alternatives};
use super::options::OptionScope;
use super::sections::{GENERIC_OPTION_PREFIX, Sections};
use crate::diagnostic::{Result, error};
use crate::expression::is_identifier;
use crate::languages::{LANGUAGES, Language, find_language};
use crate::source::MappedText;
use crate::yaml::{self, Node};

const DEFAULT_LEVELS: [OptimizationLevel; 2] = [OptimizationLevel::O0, OptimizationLevel::O2];

#[derive(Clone, Copy, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
enum OptimizationLevel {
    O0,
    O1,
    O2,
    O3,
    Os,
}

/// An item of `functions`, which is written `language.name`.
struct QualifiedFunction {
    language: &'static dyn Language,
    name: MappedText,
}

pub(crate) fn parse_xray(fence: &Fence, code: &MappedText, setup_count: usize) -> Result<Block> {
    let sections = Sections::split(code, GENERIC_OPTION_PREFIX)?;
    let options = sections.parse_untimed_options(OptionScope::Xray)?;
    let root = yaml::parse(code)?;
    let [functions, warm, levels, linked] = root.get_fields(["functions", "warm", "levels", "linked"])?;
    let functions = functions.ok_or_else(|| error("an `xray` needs `functions`"))?;
    let spec = XraySpec {
        is_linked: linked.map_or(Ok(false), Node::parse_boolean)?,
        levels: parse_levels(levels)?,
        warm: parse_warm_functions(warm)?,
    };

    let mut cases = Vec::new();
    for node in functions.get_items() {
        let QualifiedFunction { language, name } = parse_function(node)?;
        cases.push(Case {
            name: format!("{}.{}", language.get_name(), name.text),
            span: name.get_span(),
            ..Case::new(fence, sections.header.label.as_deref(), language, name, options.clone())
        });
    }
    Ok(Block {
        name: fence.name.to_owned(),
        span: fence.span.clone(),
        kind: BlockKind::Xray(spec),
        displayed_code: sections.displayed_code,
        options,
        setup_count,
        cases,
    })
}

fn parse_function(node: &Node) -> Result<QualifiedFunction> {
    if let Some((prefix, name)) = node.as_scalar()?.split_once('.')
        && let Some(language) = find_language(prefix)
        && language.supports_xray()
        && is_identifier(name)
    {
        return Ok(QualifiedFunction { language, name: node.text.slice_substring(name) });
    }
    let supported_languages = LANGUAGES.iter().filter(|language| language.supports_xray());
    let examples = supported_languages.map(|language| format!("`{}.total`", language.get_name())).collect();
    Err(node.create_error(format!("expected a function such as {}", join_alternatives(examples))))
}

fn parse_levels(field: Option<&Node>) -> Result<Vec<String>> {
    let levels: Vec<OptimizationLevel> = match field {
        Some(node) => node.get_items().iter().map(Node::parse_keyword).collect::<Result<_>>()?,
        None => DEFAULT_LEVELS.to_vec(),
    };
    Ok(levels.iter().map(OptimizationLevel::to_string).collect())
}

/// Parses the names in `warm`, and removes their optional `language.` prefixes.
fn parse_warm_functions(field: Option<&Node>) -> Result<Vec<String>> {
    let strip_language = |text: String| match text.split_once('.') {
        Some((prefix, name)) if find_language(prefix).is_some() => name.to_owned(),
        _ => text,
    };
    Ok(field.map_or(Ok(Vec::new()), Node::parse_strings)?.into_iter().map(strip_language).collect())
}
