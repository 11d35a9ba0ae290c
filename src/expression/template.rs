//! Plain text with `{{ }}` values, such as the label of an axis.

use super::formula::Formula;
use super::parse::BRACE_ESCAPE_HINT;
use crate::diagnostic::{Result, error};
use crate::source::MappedText;

/// Text in which `{{ }}` is a value and `\{{` is literal. It has no other markup.
#[derive(Clone, Debug)]
pub(crate) struct Template {
    /// The text as written.
    pub text: MappedText,
    pub segments: Vec<TemplateSegment>,
}

#[derive(Clone, Debug)]
pub(crate) enum TemplateSegment {
    Text(String),
    Value(Formula),
}

impl Template {
    pub(crate) fn parse(text: &MappedText) -> Result<Template> {
        let mut segments = Vec::new();
        let mut remainder = text.text.as_str();
        while let Some((literal, following)) = remainder.split_once("{{") {
            if let Some(literal) = literal.strip_suffix('\\') {
                segments.push(TemplateSegment::Text(format!("{literal}{{{{")));
                remainder = following;
                continue;
            }
            let Some((formula, following)) = following.split_once("}}") else {
                let diagnostic = error("this `{{` is never closed").with_span(&text.get_span());
                return Err(diagnostic.with_hint(BRACE_ESCAPE_HINT));
            };
            segments.push(TemplateSegment::Text(literal.to_owned()));
            segments
                .push(TemplateSegment::Value(Formula::parse_with_filters(&text.slice_substring(formula))?));
            remainder = following;
        }
        segments.push(TemplateSegment::Text(remainder.to_owned()));
        Ok(Template { text: text.clone(), segments })
    }

    /// The text as written.
    pub(crate) fn as_str(&self) -> &str {
        &self.text.text
    }
}
