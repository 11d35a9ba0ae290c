//! Parses a fence's info string, `LANGUAGE KIND [NAME]`, which distinguishes directives from listings.

use super::misspelling::check_malformed_directive;
use super::sections::{GENERIC_OPTION_PREFIX, find_option_line};
use crate::book::element_id::is_valid_id;
use crate::diagnostic::{Result, error};
use crate::expression::is_identifier;
use crate::languages::{LANGUAGES, Language, PLOT_LANGUAGE, find_language};
use crate::source::{MappedText, Span};

/// The longest name of a block, in bytes. The name is also the file name of the block's record.
const MAX_NAME_LENGTH: usize = 100;
pub(super) const YAML_NAMES: [&str; 2] = ["yaml", "yml"];

/// The directives whose content is code in one of `LANGUAGES`.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CodeKind {
    Setup,
    Bench,
    Run,
    Plot,
}

/// The directives whose content is YAML.
#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum YamlKind {
    Model,
    Chart,
    Table,
    Estimates,
    Xray,
}

/// The kind of a directive, with its language.
#[derive(Clone, Copy)]
pub(crate) enum DirectiveKind {
    Code(CodeKind, &'static dyn Language),
    Yaml(YamlKind),
}

/// The opening fence of a directive.
pub(crate) struct Fence<'a> {
    pub kind: DirectiveKind,
    /// Empty for a kind of directive that has no name.
    pub name: &'a str,
    pub span: &'a Span,
}

/// The names that a kind of directive accepts.
#[derive(PartialEq)]
enum NameRule {
    /// A name is optional, and is ignored.
    Ignored,
    /// The name must be valid in formulas.
    Identifier,
    /// The name must be valid as an element id.
    ElementId,
}

impl CodeKind {
    fn allows_language(self, language: &'static dyn Language) -> bool {
        self != CodeKind::Plot || language == PLOT_LANGUAGE
    }
}

impl DirectiveKind {
    pub(super) fn parse(language: &str, keyword: &str) -> Option<DirectiveKind> {
        if is_yaml(language) {
            return Some(DirectiveKind::Yaml(keyword.parse().ok()?));
        }
        let kind: CodeKind = keyword.parse().ok()?;
        Some(DirectiveKind::Code(
            kind,
            find_language(language).filter(|&language| kind.allows_language(language))?,
        ))
    }

    fn get_name_rule(self) -> NameRule {
        match self {
            DirectiveKind::Code(CodeKind::Setup, _) | DirectiveKind::Yaml(YamlKind::Model) => {
                NameRule::Ignored
            }
            DirectiveKind::Code(CodeKind::Bench | CodeKind::Run, _) | DirectiveKind::Yaml(YamlKind::Xray) => {
                NameRule::Identifier
            }
            DirectiveKind::Code(CodeKind::Plot, _)
            | DirectiveKind::Yaml(YamlKind::Chart | YamlKind::Table | YamlKind::Estimates) => {
                NameRule::ElementId
            }
        }
    }
}

impl<'a> Fence<'a> {
    /// Parses the info string `info` of the fence at `span`. Returns `None` for an ordinary listing.
    pub(crate) fn parse(info: &'a str, span: &'a Span) -> Result<Option<Fence<'a>>> {
        let mut words = info.split_whitespace();
        let language = words.next().unwrap_or("");
        let keyword = words.next().unwrap_or("");
        let Some(kind) = DirectiveKind::parse(language, keyword) else {
            check_malformed_directive(info)?;
            return Ok(None);
        };
        let name = words.next();
        if words.next().is_some() {
            return Err(error("a block's name must be one word")
                .with_hint("options go inside the block, on lines that start with `#|`"));
        }
        let rule = kind.get_name_rule();
        if rule == NameRule::Ignored {
            return Ok(Some(Fence { kind, name: "", span }));
        }
        let Some(name) = name else {
            return Err(error(format!("this `{keyword}` block needs a name"))
                .with_hint(format!("write `{language} {keyword} NAME`")));
        };
        let is_valid = (is_identifier(name) && name.len() <= MAX_NAME_LENGTH)
            || (rule == NameRule::ElementId && is_valid_id(name));
        if !is_valid {
            return Err(error(format!("`{name}` cannot be used as a name in formulas")).with_hint(format!(
                "use up to {MAX_NAME_LENGTH} letters, digits and `_`, starting with a letter"
            )));
        }
        Ok(Some(Fence { kind, name, span }))
    }

    /// Rejects an option line in `code` if the directive has no options, because YAML reads it as a comment.
    pub(crate) fn check_option_lines(&self, code: &MappedText) -> Result<()> {
        let has_options = matches!(
            self.kind,
            DirectiveKind::Code(..) | DirectiveKind::Yaml(YamlKind::Model | YamlKind::Xray)
        );
        match find_option_line(code, GENERIC_OPTION_PREFIX).filter(|_| !has_options) {
            Some(line) => Err(error("this kind of block takes no `#|` options")
                .with_span(&line.get_span())
                .with_hint("write its keys without `#|`")),
            None => Ok(()),
        }
    }
}

pub(super) fn is_yaml(language: &str) -> bool {
    YAML_NAMES.iter().any(|name| name.eq_ignore_ascii_case(language))
}

/// The languages in which the directive `keyword` can be written, or `None` if there is no such directive.
pub(super) fn describe_languages(keyword: &str) -> Option<String> {
    if keyword.parse::<YamlKind>().is_ok() {
        return Some(YAML_NAMES[0].to_owned());
    }
    let kind: CodeKind = keyword.parse().ok()?;
    let languages = LANGUAGES.iter().filter(|&&language| kind.allows_language(language));
    Some(join_alternatives(languages.map(|language| language.get_name().to_owned()).collect()))
}

/// Formats a list as `a, b or c`.
pub(crate) fn join_alternatives(mut alternatives: Vec<String>) -> String {
    let last = alternatives.pop().unwrap_or_default();
    if alternatives.is_empty() { last } else { format!("{} or {last}", alternatives.join(", ")) }
}
