//! Renders an `estimates` directive: a table of predicted and measured values, and their scatter plot.

use super::renderer::HtmlRenderer;
use super::theme::mark_safe;
use crate::book::{Estimate, Estimates};
use crate::evaluate::{EvaluatedEstimate, FormattedValue};
use crate::render::{chart, estimates};
use minijinja::context;

impl<'a> HtmlRenderer<'a> {
    pub(crate) fn render_estimates(&mut self, table: &'a Estimates) -> String {
        let Some(label) = self.get_caption_label(&table.name) else { return String::new() };
        let results = self.evaluated.estimates.get(&table.name).map_or_default(Vec::as_slice);
        let rows: Vec<_> = (1..)
            .zip(table.rows.iter().zip(results))
            .map(|(number, (row, result))| self.build_estimate_row(number, row, result))
            .collect();
        let plot = chart::create_estimates_chart(table, self.chapter, self.evaluated);
        let svg = chart::render_svg(&plot, chart::ESTIMATES_ALT_TEXT);
        let context = context! {
            id => table.name.as_str(),
            name => label,
            caption => mark_safe(self.render_nodes(&table.caption)),
            has_measured => table.rows.iter().any(|row| row.measured.is_some()),
            drawing => svg.map(mark_safe),
            rows,
        };
        self.render_template("estimates.html", context)
    }

    fn build_estimate_row(
        &mut self,
        row_number: usize,
        row: &'a Estimate,
        result: &EvaluatedEstimate,
    ) -> minijinja::Value {
        let cells = estimates::format_cells(row, result);
        let field = mark_safe(self.render_nodes(&row.field));
        let task = mark_safe(self.render_nodes(&row.task));
        let render_cell = |value: FormattedValue| mark_safe(self.render_value(&value));
        context! {
            number => row_number,
            field,
            task,
            predicted => render_cell(cells.predicted),
            measured => cells.measured.map(render_cell),
            error => cells.error.map(render_cell),
            fraction => cells.fraction,
        }
    }
}
