//! Evaluates a `table` directive to rows of formatted values.

mod columns;
mod rows;
mod sort;

use super::data::{MachineData, SelectedData};
use super::formatted_value::FormattedValue;
use super::scope::Scope;
use crate::book::TableSpec;
use crate::diagnostic::Result;
use crate::expression::{ParameterValue, Value};
use indexmap::IndexMap;
use rows::RowLayout;

/// The heading of the key column that `machines: all` adds.
const MACHINE_HEADING: &str = "machine";

/// The content of a table, independent of the output format. Its key columns precede the others.
#[derive(Default)]
pub(crate) struct Table {
    /// The headings of the columns that identify a row: the parameters or the case, and the machine.
    pub key_headings: Vec<String>,
    pub value_headings: Vec<String>,
    /// Empty if the machine has no data for the table.
    pub rows: Vec<TableRow>,
    /// Sentences about omitted data, which are displayed with the table.
    pub notices: Vec<String>,
}

/// One key for each of `Table::key_headings`, and one cell for each of `Table::value_headings`.
pub(crate) struct TableRow {
    pub keys: Vec<ParameterValue>,
    pub cells: Vec<TableCell>,
}

pub(crate) struct TableCell {
    pub value: Value,
    pub formatted: FormattedValue,
}

impl Table {
    /// For each column, starting with the keys, whether it has numbers and is therefore aligned to the right.
    pub(crate) fn list_numeric_columns(&self) -> Vec<bool> {
        let is_text = |cell: &TableCell| matches!(cell.value, Value::Text(_) | Value::Condition(_));
        let keys = (0..self.key_headings.len())
            .map(|index| self.rows.iter().all(|row| row.keys[index].as_number().is_some()));
        let values = (0..self.value_headings.len())
            .map(|index| !self.rows.iter().any(|row| is_text(&row.cells[index])));
        keys.chain(values).collect()
    }
}

/// Evaluates `spec`. An error that has no more specific location is reported at the table's fence.
pub(crate) fn build_table(scope: &Scope, spec: &TableSpec) -> Result<Table> {
    SelectedData::new(scope, &spec.data, &spec.data.of, false, true)
        .and_then(|data| evaluate_table(&data, spec))
        .map_err(|diagnostic| diagnostic.with_span(&spec.span))
}

fn evaluate_table(data: &SelectedData, spec: &TableSpec) -> Result<Table> {
    let mut table = Table { notices: data.notices.iter().cloned().collect(), ..Table::default() };
    if data.is_unavailable() {
        table.notices.extend(data.describe_omissions());
        return Ok(table);
    }
    let layout = RowLayout::new(data);
    table.key_headings = layout.list_key_headings();
    table
        .key_headings
        .extend(data.get_machine_label(data.get_own_data()).map(|_| MACHINE_HEADING.to_owned()));

    // The rows of different machines are adjacent if their other keys are equal.
    let mut row_groups: IndexMap<Vec<String>, Vec<TableRow>> = IndexMap::new();
    for machine_data in &data.machines {
        let (headings, rows) = evaluate_rows(machine_data, &layout, spec)?;
        if table.value_headings.is_empty() {
            table.value_headings = headings;
        }
        let machine_key =
            data.get_machine_label(machine_data).map(|label| ParameterValue::Text(label.into()));
        for mut row in rows {
            let group_key = row.keys.iter().map(|key| key.to_json().to_string()).collect();
            row.keys.extend(machine_key.clone());
            row_groups.entry(group_key).or_default().push(row);
        }
    }
    table.rows = row_groups.into_values().flatten().collect();
    sort::sort_rows(&mut table, spec)?;
    Ok(table)
}

/// The value headings and the rows of one machine.
fn evaluate_rows(
    data: &MachineData,
    layout: &RowLayout,
    spec: &TableSpec,
) -> Result<(Vec<String>, Vec<TableRow>)> {
    let points = layout.list_points(data)?;
    let columns = if spec.columns.is_empty() {
        columns::create_default_columns(data, layout, &points)?
    } else {
        columns::evaluate_columns(data, layout, &points, &spec.columns)?
    };
    let mut rows: Vec<TableRow> =
        points.iter().map(|point| TableRow { keys: layout.list_keys(point), cells: Vec::new() }).collect();
    let mut headings = Vec::new();
    for column in columns {
        headings.push(column.heading);
        for (row, cell) in rows.iter_mut().zip(column.cells) {
            row.cells.push(cell);
        }
    }
    Ok((headings, rows))
}
