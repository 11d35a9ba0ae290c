//! Applies the `sort` field of a table.

use super::{Table, TableRow};
use crate::book::TableSpec;
use crate::diagnostic::{Result, error};
use crate::expression::Value;
use std::cmp::Ordering;

/// What a row is sorted by. A missing value has no text.
struct SortKey {
    number: Option<f64>,
    text: Option<String>,
}

/// Sorts stably. Missing values come last in either direction.
pub(super) fn sort_rows(table: &mut Table, spec: &TableSpec) -> Result<()> {
    let Some(sort) = &spec.sort else { return Ok(()) };
    // A heading that contains a value is named as it is written.
    let mut names: Vec<&str> = table.key_headings.iter().map(String::as_str).collect();
    names.extend(table.value_headings.iter().enumerate().map(|(index, heading)| {
        spec.columns
            .get(index)
            .and_then(|column| column.label.as_ref())
            .map_or(&**heading, |label| label.as_str())
    }));
    let is_descending = sort.text.starts_with('-') && !names.contains(&sort.text.as_str());
    let name = if is_descending { &sort.text[1..] } else { &sort.text };
    let Some(column_index) = names.iter().position(|&candidate| candidate == name) else {
        let diagnostic = error(format!("this table has no column `{name}`")).with_span(&sort.get_span());
        return Err(diagnostic.with_suggestion(name, names));
    };
    let mut rows: Vec<(SortKey, TableRow)> =
        table.rows.drain(..).map(|row| (create_sort_key(&row, column_index), row)).collect();
    rows.sort_by(|(left, _), (right, _)| {
        let ordering = left.compare(right);
        left.is_missing().cmp(&right.is_missing()).then(if is_descending {
            ordering.reverse()
        } else {
            ordering
        })
    });
    table.rows = rows.into_iter().map(|(_, row)| row).collect();
    Ok(())
}

/// `column_index` counts the key columns first.
fn create_sort_key(row: &TableRow, column_index: usize) -> SortKey {
    if let Some(key) = row.keys.get(column_index) {
        return SortKey { number: key.as_number(), text: Some(key.to_string()) };
    }
    let cell = &row.cells[column_index - row.keys.len()];
    let number = match &cell.value {
        Value::Range(range) => Some(range.min.value),
        value => value.as_quantity().map(|quantity| quantity.value),
    };
    SortKey { number, text: (!cell.value.is_missing()).then(|| cell.formatted.to_text()) }
}

impl SortKey {
    fn is_missing(&self) -> bool {
        self.text.is_none()
    }

    /// Numbers precede text.
    fn compare(&self, other: &SortKey) -> Ordering {
        let get_number = |key: &SortKey| key.number.unwrap_or(f64::INFINITY);
        get_number(self).total_cmp(&get_number(other)).then_with(|| self.text.cmp(&other.text))
    }
}
