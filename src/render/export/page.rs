//! Collects every number of one page, which is more than `export` gives for its chapter.

use super::data::ExportedData;
use super::row::{Row, Subject};
use crate::book::{Book, Chapter, Directive, extract_plain_text};
use crate::evaluate::{EvaluatedBook, EvaluatedChapter, RecordReader};
use crate::expression::Value;
use crate::quantity::Quantity;
use crate::references::substitute_placeholders;
use std::collections::BTreeSet;

/// A number in the text or in a table of a page.
pub(crate) struct DisplayedNumber {
    pub formula: String,
    pub quantity: Quantity,
}

impl<'a> ExportedData<'a> {
    /// Collects the numbers of the chapter at `chapter_index`, and of the chapters whose measurements it uses.
    pub(crate) fn from_page(
        book: &'a Book,
        evaluated_book: &'a EvaluatedBook,
        chapter_index: usize,
        displayed_numbers: &[DisplayedNumber],
    ) -> ExportedData<'a> {
        let chapter = &book.chapters[chapter_index];
        let evaluated = &evaluated_book.chapters[chapter_index];
        let source_indices = evaluated.source_blocks.iter().map(|(index, _)| *index);
        let chapter_indices: BTreeSet<usize> = source_indices.chain([chapter_index]).collect();
        let mut data = ExportedData::from_chapters(book, evaluated_book, chapter_indices);

        let machine_name = evaluated_book.machine_name.as_str().into();
        for (chapter_index, block_name) in &evaluated.source_blocks {
            let status = evaluated_book.find_block_status(*chapter_index, block_name);
            if let Some(record) = status.and_then(|status| status.get_fresh_record()) {
                let reader = RecordReader {
                    record,
                    machine_name: &machine_name,
                    chapter_index: *chapter_index,
                    block_name,
                    case_name: None,
                };
                data.add_record(&book.chapters[*chapter_index], reader);
            }
        }
        for (name, value) in evaluated.model_values.iter().filter(|(_, value)| value.as_quantity().is_none())
        {
            for (path, quantity) in flatten_value(name.clone(), value) {
                data.add_row(chapter, "value", [&path, "", ""], quantity);
            }
        }
        data.add_fractions(chapter, evaluated);
        data.add_chart_points(chapter, evaluated);
        // A page with no other data gets no file for its constants.
        if !data.is_empty() {
            data.add_displayed_numbers(chapter, displayed_numbers);
        }
        data
    }

    fn add_row(&mut self, chapter: &'a Chapter, kind: &'static str, columns: [&str; 3], quantity: &Quantity) {
        let [name, case, params] = columns.map(str::to_owned);
        self.page_rows.push(Row::new(
            &chapter.path,
            Subject::Other { kind, name, case, params },
            Some(quantity),
        ));
    }

    /// Adds the numbers that a block's code recorded, and the instruction counts of its X-rays.
    fn add_record(&mut self, chapter: &'a Chapter, reader: RecordReader) {
        for key in reader.record.values.keys() {
            let (name, params) = key.split_once(' ').unwrap_or((key, ""));
            let Some(value) = reader.read_recorded_value(key, &reader.get_recorded_scale(name)) else {
                continue;
            };
            for (path, quantity) in flatten_value(name.to_owned(), &value) {
                self.add_row(chapter, "recorded", [reader.block_name, &path, params], quantity);
            }
        }
        let languages: BTreeSet<&str> =
            reader.record.xray.keys().filter_map(|name| name.split('.').next()).collect();
        for language in languages {
            let Some(value) = reader.read_xrays(language) else { continue };
            for (path, quantity) in flatten_value(language.to_owned(), &value) {
                self.add_row(chapter, "xray", [reader.block_name, &path, ""], quantity);
            }
        }
    }

    /// Adds the divisor of each estimate that was measured on a part of its task.
    fn add_fractions(&mut self, chapter: &'a Chapter, evaluated: &EvaluatedChapter) {
        let to_text = |prose| substitute_placeholders(&extract_plain_text(prose), chapter, evaluated);
        for directive in chapter.iter_directives() {
            let Directive::Estimates(table) = directive else { continue };
            for (row, result) in
                table.rows.iter().zip(evaluated.estimates.get(&table.name).into_iter().flatten())
            {
                if let Some(fraction) = result.fraction {
                    let columns = [table.name.as_str(), &to_text(&row.field), &to_text(&row.task)];
                    self.add_row(chapter, "fraction", columns, &Quantity::dimensionless(fraction));
                }
            }
        }
    }

    /// Adds each chart's points as they are plotted, which is after any division, and its marks.
    fn add_chart_points(&mut self, chapter: &'a Chapter, evaluated: &EvaluatedChapter) {
        for name in chapter.anchors.keys() {
            let Some(chart) = evaluated.charts.get(name) else { continue };
            for line in chart.lines.iter().filter(|line| !line.is_curve) {
                for point in &line.points {
                    let params = if point.x_label.is_empty() {
                        String::new()
                    } else {
                        format!("{}={}", chart.x.label, point.x_label)
                    };
                    self.add_row(chapter, "point", [name, &line.label, &params], &point.y);
                }
            }
            for mark in &chart.marks {
                self.add_row(chapter, "mark", [name, &mark.label, ""], &mark.position);
            }
        }
    }

    /// Adds each distinct number once, unless a model or a table has given it a row.
    fn add_displayed_numbers(&mut self, chapter: &'a Chapter, numbers: &[DisplayedNumber]) {
        let get_identity = |row: &Row| (row.value.map(f64::to_bits), row.unit.clone(), row.origins.clone());
        let mut identities: BTreeSet<_> = self.iter_derived_rows().map(get_identity).collect();
        for DisplayedNumber { formula, quantity } in numbers {
            self.add_row(chapter, "formula", [formula, "", ""], quantity);
            self.page_rows.pop_if(|row| !identities.insert(get_identity(row)));
        }
    }
}

/// Each number in the lists and fields of `value`, with its path from `path`, as in `sizes[2]`.
fn flatten_value(path: String, value: &Value) -> Vec<(String, &Quantity)> {
    if let Value::List(items) = value {
        return items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| flatten_value(format!("{path}[{index}]"), item))
            .collect();
    }
    if let Value::Fields(fields) = value {
        return fields
            .iter()
            .flat_map(|(name, field)| flatten_value(format!("{path}.{name}"), field))
            .collect();
    }
    value.as_quantity().map(|quantity| (path, quantity)).into_iter().collect()
}
