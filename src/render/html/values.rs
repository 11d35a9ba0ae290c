//! Renders values and claims as text, with their provenance in a tooltip.

use super::renderer::HtmlRenderer;
use super::theme::mark_safe;
use crate::evaluate::{FormattedValue, collect_caveats, format_flag};
use crate::expression::{ClaimStatus, Value};
use crate::memory_kind::MemoryKind;
use crate::quantity::Provenance;
use crate::quantity::format::NumberFormat;
use crate::render::clock::describe_clocks;
use crate::render::escape::escape_markup;
use crate::render::export::DisplayedNumber;
use std::collections::BTreeSet;

impl HtmlRenderer<'_> {
    pub(crate) fn render_value(&self, value: &FormattedValue) -> String {
        if let FormattedValue::List(items) = value {
            return items.iter().map(|item| self.render_value(item)).collect::<Vec<_>>().join(", ");
        }
        let mut text = value.to_text();
        if matches!(value, FormattedValue::Number { .. }) && text.starts_with('-') {
            text.replace_range(..1, "−");
        }
        let attributes = self.render_value_attributes(value);
        if attributes.is_empty() {
            return escape_markup(&text).into_owned();
        }
        let flag = format_flag(value).map_or_default(|flag| format!("<small class=\"flag\"> {flag}</small>"));
        format!("<span{attributes}>{}</span>{flag}", escape_markup(&text))
    }

    /// Renders `value` for a template's table. A value with no text form, such as a series, is an ellipsis.
    pub(crate) fn render_table_cell(
        &self,
        value: &Value,
        format: &NumberFormat,
        formula: &str,
    ) -> minijinja::Value {
        mark_safe(match FormattedValue::from_value(value, format, formula) {
            Ok(formatted) => self.render_value(&formatted),
            Err(_) => "…".into(),
        })
    }

    /// The attributes that describe the provenance of `value`, each preceded by a space.
    /// The result is empty for a value that does not depend on a measurement.
    /// A number is also added to `displayed_numbers`.
    pub(crate) fn render_value_attributes(&self, value: &FormattedValue) -> String {
        if let FormattedValue::Number { formula, quantity, .. } = value {
            let number = DisplayedNumber { formula: formula.clone(), quantity: quantity.clone() };
            self.displayed_numbers.borrow_mut().push(number);
        }
        match value {
            FormattedValue::Number { origins, .. } if origins.is_empty() => String::new(),
            FormattedValue::Number { formatted: written, formula, origins, .. } => {
                let interval = match written.format_interval() {
                    Some(range) => format!("95 % interval: {range}"),
                    None => "Recorded exactly".into(),
                };
                self.render_tooltip_attributes("num", vec![interval, formula.clone()], origins)
            }
            FormattedValue::Claim(claim) => {
                let mut lines = vec![format!("Claim: {}", claim.status.get_name()), claim.condition.clone()];
                lines.extend_from_slice(&claim.operands);
                self.render_tooltip_attributes(get_claim_classes(claim.status), lines, &claim.origins)
            }
            FormattedValue::Missing(reason) => {
                format!(" class=\"num missing\" tabindex=\"0\" title=\"{}\"", escape_markup(reason))
            }
            FormattedValue::Text(_) | FormattedValue::List(_) | FormattedValue::Json(_) => String::new(),
        }
    }

    /// A browser shows `title` as a tooltip. book.js replaces it with a popup that links to `data-code`.
    fn render_tooltip_attributes(
        &self,
        classes: &str,
        mut lines: Vec<String>,
        provenance: &Provenance,
    ) -> String {
        if provenance.iter().any(|origin| origin.memory_kind == Some(MemoryKind::Resident)) {
            lines.push("Memory is the peak resident size of a whole process".into());
        }
        for caveat in collect_caveats(provenance) {
            lines.push(format!("Caveat: {}", caveat.get_description()));
        }
        let machine = self.get_origin_title(provenance);
        lines.push(match describe_clocks(provenance.iter().filter_map(|origin| origin.clock)) {
            Some(clocks) => format!("On {machine}, {clocks}"),
            None => format!("On {machine}"),
        });
        let escaped_lines: Vec<String> =
            lines.iter().map(|line| escape_markup(&line.replace('\n', " ")).into_owned()).collect();
        let title = escaped_lines.join("&#10;");
        let tab_index = if self.link_depth == 0 { " tabindex=\"0\"" } else { "" };
        let block_urls = self.get_block_urls(provenance).join(" ");
        format!(
            " class=\"{classes}\"{tab_index} title=\"{title}\" data-code=\"{}\"",
            escape_markup(&block_urls)
        )
    }

    /// The title of the machine on which `provenance` was measured, which `machines: all` makes differ from the page's.
    fn get_origin_title(&self, provenance: &Provenance) -> &str {
        let site = self.view.site;
        let machine_index = provenance.first().and_then(|origin| {
            site.evaluated_books.iter().position(|evaluated| evaluated.machine_name == *origin.machine_name)
        });
        &site.machine_titles[machine_index.unwrap_or(self.view.machine_index)]
    }

    /// The URLs of the distinct blocks in `provenance`.
    fn get_block_urls(&self, provenance: &Provenance) -> Vec<String> {
        let blocks: BTreeSet<_> =
            provenance.iter().map(|origin| (origin.chapter_index, origin.block.as_str())).collect();
        let mut urls = Vec::new();
        for (chapter_index, block_name) in blocks {
            urls.push(if chapter_index == self.chapter_index {
                format!("#{block_name}")
            } else {
                format!("{}#{block_name}", self.view.get_chapter_url(&self.page, chapter_index))
            });
        }
        urls
    }
}

fn get_claim_classes(status: ClaimStatus) -> &'static str {
    match status {
        ClaimStatus::Holds => "claim holds",
        ClaimStatus::False => "claim false",
        ClaimStatus::Unsure => "claim unsure",
        ClaimStatus::NotApplicable => "claim na",
    }
}
