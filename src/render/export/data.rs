//! Collects the numbers to export from evaluated chapters.

use super::csv::format_csv;
use super::row::{MEASURED_DIGITS, Row, Subject};
use crate::book::{Book, Chapter, extract_plain_text};
use crate::evaluate::{EvaluatedBook, EvaluatedChapter, EvaluatedTiming, Table, TableRow};
use crate::expression::Value;
use crate::quantity::format;
use crate::references::substitute_placeholders;
use serde::Serialize;

/// The timings, model values and estimates of some chapters on one machine.
#[derive(Serialize)]
pub(crate) struct ExportedData<'a> {
    machine: &'a str,
    timings: Vec<Row<'a>>,
    values: Vec<Row<'a>>,
    estimates: Vec<Row<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Row<'a>>,
    /// The further numbers of one page.
    #[serde(skip)]
    pub(super) page_rows: Vec<Row<'a>>,
    #[serde(skip)]
    evaluated_book: &'a EvaluatedBook<'a>,
}

impl<'a> ExportedData<'a> {
    /// Collects the numbers of the chapters at `chapter_indices`.
    pub(crate) fn from_chapters(
        book: &'a Book,
        evaluated_book: &'a EvaluatedBook,
        chapter_indices: impl IntoIterator<Item = usize>,
    ) -> ExportedData<'a> {
        let mut data = ExportedData {
            machine: &evaluated_book.machine_name,
            timings: Vec::new(),
            values: Vec::new(),
            estimates: Vec::new(),
            cells: Vec::new(),
            page_rows: Vec::new(),
            evaluated_book,
        };
        for chapter_index in chapter_indices {
            let chapter = &book.chapters[chapter_index];
            let evaluated = &evaluated_book.chapters[chapter_index];
            data.add_timings(chapter, evaluated);
            data.add_values(chapter, evaluated);
            data.add_estimates(chapter, evaluated);
            let plot_tables = evaluated.plots.iter().map(|(name, plot)| (name, &plot.numbers));
            for (name, table) in evaluated.tables.iter().chain(plot_tables) {
                data.add_cells(chapter, name, table);
            }
        }
        data
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.iter_rows().next().is_none()
    }

    /// Formats all rows as one CSV table with a header.
    pub(crate) fn to_csv(&self) -> String {
        format_csv(self.evaluated_book, self.iter_rows())
    }

    /// The rows of the numbers that models and tables display.
    pub(super) fn iter_derived_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.values.iter().chain(&self.estimates).chain(&self.cells)
    }

    fn iter_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.timings.iter().chain(self.iter_derived_rows()).chain(&self.page_rows)
    }

    fn add_timings(&mut self, chapter: &'a Chapter, evaluated: &'a EvaluatedChapter) {
        let round = |number| format::round_to_digits(number, MEASURED_DIGITS);
        for EvaluatedTiming { bench, case, point, time, timing, memory, memory_kind, .. } in
            evaluated.iter_timings()
        {
            let subject = Subject::Timing {
                bench,
                case,
                params: point.iter().map(|(name, value)| (name.clone(), value.to_json())).collect(),
                memory: *memory,
                memory_kind: memory.map(|_| *memory_kind),
                samples: &timing.times,
                frequency: timing.get_frequency().map(|frequency| round(frequency.0)),
                cycles: timing.get_cycles().ok().map(|cycles| round(cycles.0)),
            };
            self.timings.push(Row::new(&chapter.path, subject, Some(time)));
        }
    }

    fn add_values(&mut self, chapter: &'a Chapter, evaluated: &'a EvaluatedChapter) {
        for (name, value) in &evaluated.model_values {
            if matches!(value, Value::Number(_) | Value::Missing(_)) {
                self.values.push(Row::new(&chapter.path, Subject::Value { name }, value.as_quantity()));
            }
        }
    }

    fn add_cells(&mut self, chapter: &'a Chapter, name: &'a str, table: &'a Table) {
        for TableRow { keys, cells } in &table.rows {
            for (column, cell) in table.value_headings.iter().zip(cells) {
                if matches!(cell.value, Value::Number(_) | Value::Missing(_)) {
                    let row = table
                        .key_headings
                        .iter()
                        .cloned()
                        .zip(keys.iter().map(|key| key.to_json()))
                        .collect();
                    let subject = Subject::Cell { name, column, row };
                    self.cells.push(Row::new(&chapter.path, subject, cell.value.as_quantity()));
                }
            }
        }
    }

    fn add_estimates(&mut self, chapter: &'a Chapter, evaluated: &EvaluatedChapter) {
        let to_text = |prose| substitute_placeholders(&extract_plain_text(prose), chapter, evaluated);
        for (table, row, side, value) in evaluated.iter_estimate_values(chapter) {
            let subject =
                Subject::Estimate { table, field: to_text(&row.field), task: to_text(&row.task), side };
            self.estimates.push(Row::new(&chapter.path, subject, value.as_quantity()));
        }
    }
}
