//! Converts TeX to MathML, and inserts the values that it contains.

use super::renderer::HtmlRenderer;
use crate::book::{TextSegment, split_at_markers};
use crate::diagnostic::{Result, error};
use crate::evaluate::FormattedValue;
use crate::references::{format_anchor_number, format_placeholder};
use crate::render::escape::escape_markup;
use crate::source::MappedText;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use std::sync::LazyLock;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    LatexToMathML::new(MathCoreConfig::default(), Vec::new())
        .expect("the default configuration has no macros")
});

/// The text that represents the placeholder `index` during conversion, so that no value is parsed as TeX.
fn format_sentinel(index: usize) -> String {
    format!("BBVALUE{index}BBEND")
}

/// Converts `tex` to MathML that has a sentinel for each placeholder. The result is the same on all machines.
pub(crate) fn convert_tex(tex: &MappedText, is_display: bool) -> Result<String> {
    let mut input = tex.slice_empty();
    for piece in split_at_markers(&tex.text) {
        match piece {
            TextSegment::Text(text) => input.push(&tex.slice_substring(text)),
            TextSegment::Placeholder(index) => {
                let source_offset = input.get_source_offset(input.text.len());
                input.push_generated(&format!("{{\\text{{{}}}}}", format_sentinel(index)), source_offset);
            }
        }
    }
    let mode = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    let cause = match CONVERTER.convert_with_local_state(&input.text, mode) {
        Ok(converted) => return Ok(converted.mathml),
        Err(cause) => cause,
    };
    let diagnostic = error(format!("invalid TeX: {}", cause.error_message()))
        .with_span(&input.get_range_span(cause.0.clone()));
    if is_display {
        return Err(diagnostic);
    }
    Err(diagnostic.with_hint("if this is not maths, write the dollar sign as `\\$`"))
}

impl HtmlRenderer<'_> {
    /// Renders a formula. A display formula with an `id` is numbered. Invalid TeX is shown as code.
    pub(crate) fn render_math(&mut self, tex: &MappedText, is_display: bool, id: Option<&str>) -> String {
        self.has_math = true;
        let formula = match self.diagnostics.collect_error(convert_tex(tex, is_display)) {
            Some(mathml) => self.replace_sentinels(mathml, &tex.text),
            None => {
                let source = self.substitute_placeholders(&tex.text);
                format!("<code class=\"broken\">{}</code>", escape_markup(&source))
            }
        };
        if !is_display {
            return formula;
        }
        if let Some(id) = id
            && let Some(number) = format_anchor_number(self.chapter, id)
        {
            let id = escape_markup(id);
            return format!(
                "<span class=\"equation\" id=\"{id}\"><span tabindex=\"0\">{formula}</span><span>{number}</span></span>"
            );
        }
        format!("<span class=\"equation\"><span tabindex=\"0\">{formula}</span></span>")
    }

    /// Replaces the sentinel of each placeholder of `tex` in `mathml` with its value.
    fn replace_sentinels(&self, mut mathml: String, tex: &str) -> String {
        for piece in split_at_markers(tex) {
            let TextSegment::Placeholder(index) = piece else { continue };
            let text = format_placeholder(index, self.chapter, self.evaluated);
            let element = match self.evaluated.formatted_values.get(&index) {
                Some(value) => self.render_math_value(value, &text),
                None => format!("<mtext>{}</mtext>", escape_markup(&text)),
            };
            let sentinel = format_sentinel(index);
            mathml = mathml.replace(&format!("<mtext>{sentinel}</mtext>"), &element);
            // A sentinel inside the author's own `\text{…}` is not an element by itself.
            mathml = mathml.replace(&sentinel, &escape_markup(&text));
        }
        mathml
    }

    /// Renders `value`, whose plain text is `text`, as a number followed by its unit and flag.
    fn render_math_value(&self, value: &FormattedValue, text: &str) -> String {
        let number = if let FormattedValue::Number { formatted: written, .. } = value {
            written.number.as_str()
        } else {
            ""
        };
        let suffix = &text[number.len()..];
        let mut content = String::new();
        if !number.is_empty() {
            content += &format!("<mn>{}</mn>", number.replace('-', "−"));
        }
        if !suffix.is_empty() {
            // MathML trims ordinary spaces.
            content += &format!("<mtext>{}</mtext>", escape_markup(suffix).replace(' ', "\u{a0}"));
        }
        format!("<mrow{}>{content}</mrow>", self.render_value_attributes(value))
    }
}
