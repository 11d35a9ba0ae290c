//! Formats exported rows as CSV.

use super::row::{Row, Subject};
use crate::evaluate::EvaluatedBook;
use crate::plan::BlockStatus;
use std::ops::Range;

const HEADER: [&str; 12] = [
    "machine", "chapter", "kind", "name", "case", "params", "value", "low", "high", "unit", "caveats", "date",
];
/// Nonzero magnitudes outside this range are written with an exponent.
const DECIMAL_RANGE: Range<f64> = 1e-4..1e16;

/// The columns that identify a number, which all kinds of subject share.
struct SubjectColumns<'a> {
    kind: &'a str,
    name: &'a str,
    case: &'a str,
    params: String,
}

pub(super) fn format_csv<'a>(
    evaluated_book: &EvaluatedBook,
    rows: impl Iterator<Item = &'a Row<'a>>,
) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADER).expect("writing to memory cannot fail");
    for row in rows {
        writer.write_record(format_row(evaluated_book, row)).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy_owned(writer.into_inner().expect("writing to memory cannot fail"))
}

fn format_row(evaluated_book: &EvaluatedBook, row: &Row) -> [String; HEADER.len()] {
    let subject = get_subject_columns(&row.subject);
    let caveats: Vec<String> = row.caveats.iter().map(|caveat| caveat.to_string()).collect();
    [
        escape_formula(&evaluated_book.machine_name),
        escape_formula(row.chapter),
        subject.kind.to_owned(),
        escape_formula(subject.name),
        escape_formula(subject.case),
        escape_formula(&subject.params),
        row.value.map_or_default(format_number),
        row.low.map_or_default(format_number),
        row.high.map_or_default(format_number),
        row.unit.clone(),
        caveats.join(" "),
        find_latest_date(evaluated_book, row).map_or_default(escape_formula),
    ]
}

/// The date of the latest measurement of this machine on which `row` depends.
fn find_latest_date<'a>(evaluated_book: &'a EvaluatedBook, row: &Row) -> Option<&'a str> {
    let statuses = row
        .origins
        .iter()
        .filter(|origin| *origin.machine_name == *evaluated_book.machine_name)
        .filter_map(|origin| evaluated_book.find_block_status(origin.chapter_index, &origin.block));
    statuses.filter_map(BlockStatus::get_fresh_record).map(|record| record.measured.as_str()).max()
}

fn get_subject_columns<'a>(subject: &'a Subject) -> SubjectColumns<'a> {
    match subject {
        Subject::Timing { bench, case, params, .. } => {
            SubjectColumns { kind: "timing", name: bench, case, params: format_parameters(params) }
        }
        Subject::Cell { name, column, row } => {
            SubjectColumns { kind: "cell", name, case: column, params: format_parameters(row) }
        }
        Subject::Value { name } => SubjectColumns { kind: "value", name, case: "", params: String::new() },
        Subject::Estimate { table, field, task, side } => {
            SubjectColumns { kind: side, name: table, case: field, params: task.clone() }
        }
        Subject::Other { kind, name, case, params } => {
            SubjectColumns { kind, name, case, params: params.clone() }
        }
    }
}

fn format_parameters(parameters: &serde_json::Map<String, serde_json::Value>) -> String {
    parameters.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

/// The shortest text that parses back to `number` as a float: `3.0`, `0.25` or `1.5e-9`.
fn format_number(number: f64) -> String {
    if number != 0.0 && !DECIMAL_RANGE.contains(&number.abs()) {
        format!("{number:e}")
    } else if number.fract() == 0.0 {
        format!("{number:.1}")
    } else {
        number.to_string()
    }
}

/// Prefixes `text` with an apostrophe if a spreadsheet would otherwise evaluate it as a formula.
fn escape_formula(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
