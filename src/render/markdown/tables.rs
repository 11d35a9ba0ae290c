//! Renders the directives that are tables.

use super::figures::format_notices;
use super::renderer::MarkdownRenderer;
use super::syntax::{escape_text, format_table, join_blocks};
use crate::book::{Definition, Estimates, TableSpec};
use crate::evaluate::{self, FormattedValue};
use crate::quantity::format::NumberFormat;
use crate::render::{chart, estimates};
use pulldown_cmark::Alignment;

/// The content of a cell that has no value.
const EMPTY_CELL: &str = "–";

/// A table that is built row by row. Its cells are inline Markdown.
struct Table {
    alignments: Vec<Alignment>,
    /// The header, followed by the other rows.
    rows: Vec<Vec<String>>,
}

impl Table {
    fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Alignment)>) -> Table {
        let (header, alignments) =
            columns.into_iter().map(|(title, alignment)| (escape_text(title), alignment)).unzip();
        Table { alignments, rows: vec![header] }
    }

    /// Cells beyond the last column are dropped.
    fn add_row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().take(self.alignments.len()).collect());
    }

    fn to_markdown(&self) -> String {
        format_table(&self.alignments, &self.rows)
    }
}

impl<'a> MarkdownRenderer<'a> {
    pub(super) fn render_model(&mut self, definitions: &'a [Definition]) -> String {
        let has_meanings = definitions.iter().any(|definition| !definition.description.is_empty());
        let columns =
            [("Symbol", Alignment::None), ("Value", Alignment::Right), ("95 % interval", Alignment::Right)];
        let mut table =
            Table::new(columns.into_iter().chain(has_meanings.then_some(("Meaning", Alignment::None))));
        for definition in definitions {
            let value = &self.evaluated.model_values[&definition.name];
            // A value with no text form, such as a series, is an ellipsis.
            let formatted = FormattedValue::from_value(value, &NumberFormat::default(), "");
            let interval = value.as_quantity().and_then(|number| number.format_default().format_interval());
            table.add_row([
                self.render_line(&definition.symbol),
                formatted.map_or("…".into(), |formatted| self.render_value(&formatted)),
                interval.unwrap_or(EMPTY_CELL.into()),
                self.render_line(&definition.description),
            ]);
        }
        table.to_markdown()
    }

    pub(super) fn render_table(&mut self, spec: &'a TableSpec) -> String {
        // A table whose formulas have errors has no data.
        let data = self.evaluated.tables.get(&spec.name);
        let content = match data.filter(|data| !data.rows.is_empty()) {
            Some(data) => self.render_rows(data),
            None => "There is nothing to show on this machine.".into(),
        };
        let notices = format_notices(data.map_or_default(|data| data.notices.as_slice()));
        join_blocks([self.render_captioned(&spec.name, &spec.caption, true, content), notices])
    }

    fn render_rows(&mut self, data: &evaluate::Table) -> String {
        let headings = data.key_headings.iter().chain(&data.value_headings).map(String::as_str);
        let get_alignment = |is_numeric| if is_numeric { Alignment::Right } else { Alignment::None };
        let mut table = Table::new(headings.zip(data.list_numeric_columns().into_iter().map(get_alignment)));
        for row in &data.rows {
            let keys = row.keys.iter().map(|key| escape_text(&key.to_string()));
            table.add_row(keys.chain(row.cells.iter().map(|cell| self.render_value(&cell.formatted))));
        }
        table.to_markdown()
    }

    pub(super) fn render_estimates(&mut self, spec: &'a Estimates) -> String {
        let results = self.evaluated.estimates.get(&spec.name).map_or_default(Vec::as_slice);
        let plot = chart::create_estimates_chart(spec, self.chapter, self.evaluated);
        let image = self.add_chart(&spec.name, &plot, chart::ESTIMATES_ALT_TEXT);

        let mut columns =
            vec![("Field", Alignment::None), ("Task", Alignment::None), ("Predicted", Alignment::Right)];
        if spec.rows.iter().any(|row| row.measured.is_some()) {
            columns.extend([("Measured", Alignment::Right), ("Error", Alignment::Right)]);
        }
        let mut table = Table::new(columns);
        for (row, result) in spec.rows.iter().zip(results) {
            let cells = estimates::format_cells(row, result);
            let fraction = cells.fraction.map_or_default(|fraction| format!(", from {fraction} of it"));
            table.add_row([
                self.render_line(&row.field),
                self.render_line(&row.task),
                self.render_value(&cells.predicted),
                cells.measured.map_or(EMPTY_CELL.into(), |value| self.render_value(&value) + &fraction),
                cells.error.map_or(EMPTY_CELL.into(), |value| self.render_value(&value)),
            ]);
        }
        let content = join_blocks([table.to_markdown(), image.unwrap_or_default()]);
        self.render_captioned(&spec.name, &spec.caption, true, content)
    }
}
