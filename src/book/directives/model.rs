//! The `model` directive: named values that are defined by formulas.

use super::context::DirectiveContext;
use super::options::{OptionScope, Visibility};
use super::sections::{GENERIC_OPTION_PREFIX, Sections};
use crate::diagnostic::Result;
use crate::expression::{Formula, is_identifier};
use crate::source::{MappedText, Span};
use crate::yaml::{self, Entry};

/// One named value of a model. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct Definition<P> {
    pub name: String,
    /// The location of the name.
    pub span: Span,
    pub formula: Formula,
    /// The maths that represents the value in the model's table.
    pub symbol: P,
    /// The explanation in the `means` field.
    pub description: P,
}

/// Parses the `show` option, which is the only one that a model has.
pub(crate) fn parse_visibility(code: &MappedText) -> Result<Visibility> {
    let sections = Sections::split(code, GENERIC_OPTION_PREFIX)?;
    Ok(sections.parse_untimed_options(OptionScope::Model)?.show)
}

pub(crate) fn parse_definitions<P: Default>(
    code: &MappedText,
    context: &mut dyn DirectiveContext<P>,
) -> Result<Vec<Definition<P>>> {
    yaml::parse(code)?.get_entries()?.into_iter().map(|entry| parse_definition(entry, context)).collect()
}

/// Parses `name: formula` or `name: {is: formula, symbol: …, means: …}`.
fn parse_definition<P: Default>(
    entry: Entry,
    context: &mut dyn DirectiveContext<P>,
) -> Result<Definition<P>> {
    let Entry { name, key, value } = entry;
    if !is_identifier(name) {
        let diagnostic = key.create_error(format!("`{name}` cannot be used as a name in formulas"));
        return Err(diagnostic.with_hint("use letters, digits and `_`"));
    }
    let [formula, symbol, description] =
        if value.is_map() { value.get_fields(["is", "symbol", "means"])? } else { [Some(value), None, None] };
    let tex = match symbol {
        Some(node) => {
            let symbol = node.as_text()?;
            symbol.slice_substring(symbol.text.trim_matches('$'))
        }
        None => key.text.replace_text(&format_default_symbol(name)),
    };
    let formula = formula.ok_or_else(|| key.create_error(format!("`{name}` needs `is`, its formula")))?;
    Ok(Definition {
        name: name.to_owned(),
        span: key.get_span(),
        formula: Formula::parse(formula.as_text()?)?,
        symbol: context.create_math(tex),
        description: context.parse_markdown_field(description)?,
    })
}

/// The TeX for a definition without a `symbol`. For example, `c_py` becomes `c_{\text{py}}`.
fn format_default_symbol(name: &str) -> String {
    let is_single_letter = |word: &str| word.chars().count() == 1;
    let format_word = |word: &str| {
        if is_single_letter(word) {
            word.to_owned()
        } else {
            format!("\\text{{{}}}", word.replace('_', "\\_"))
        }
    };
    match name.split_once('_') {
        Some((base, subscript)) if is_single_letter(base) && !subscript.is_empty() => {
            format!("{base}_{{{}}}", format_word(subscript))
        }
        _ => format_word(name),
    }
}
