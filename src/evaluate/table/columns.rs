//! Evaluates the columns of a table for one machine.

use super::TableCell;
use super::rows::{RowLayout, create_case_point};
use crate::book::LabelledFormula;
use crate::diagnostic::{Result, error};
use crate::evaluate::data::{BlockField, DataSource, MachineData, select_at_points};
use crate::evaluate::formatted_value::FormattedValue;
use crate::evaluate::placeholder::ValueFormatter;
use crate::expression::broadcast::apply_binary;
use crate::expression::{BlockValue, Metric, Row, Series, SweepPoint, TimedCase, Value, Variable};
use crate::quantity::format::NumberFormat;
use std::sync::Arc;

/// The name of the row's timing in a column's formula.
const TIME_VARIABLE: &str = "time";

pub(super) struct Column {
    pub heading: String,
    /// One for each row.
    pub cells: Vec<TableCell>,
}

/// Evaluates the formulas of the `columns` field at each of `points`.
pub(super) fn evaluate_columns(
    data: &MachineData,
    layout: &RowLayout,
    points: &[SweepPoint],
    formulas: &[LabelledFormula],
) -> Result<Vec<Column>> {
    let mut variables = Vec::new();
    if data.scope.is_undefined(TIME_VARIABLE) {
        let value = Value::Block(Arc::new(RowTimings::new(data, layout, points)));
        variables.push(Variable { name: TIME_VARIABLE, value, is_measured: true });
    }
    let points: Vec<&SweepPoint> = points.iter().collect();
    let evaluate_column = |LabelledFormula { label, formula }: &LabelledFormula| {
        let formatter = ValueFormatter::new(data.scope, formula)?;
        let create_cell =
            |value: Value| Ok(TableCell { formatted: formatter.format_value(value.clone())?, value });
        let values = data.evaluate_at_points(formula, &points, &variables)?;
        let heading = match label {
            Some(label) => data.evaluate_label(label)?,
            None => formula.get_expr_text(&formula.root).to_owned(),
        };
        Ok(Column { heading, cells: values.into_iter().map(create_cell).collect::<Result<_>>()? })
    };
    formulas.iter().map(evaluate_column).collect()
}

/// The columns of a table without `columns`: the sources' values, and their ratios if they are several times.
pub(super) fn create_default_columns(
    data: &MachineData,
    layout: &RowLayout,
    points: &[SweepPoint],
) -> Result<Vec<Column>> {
    let select_values = |source: &DataSource| {
        let source_points = if layout.has_case_rows() { &[SweepPoint::new()] } else { points };
        let values = select_at_points(&source.series.clone().into(), source_points, &source.label);
        values.into_iter().map(|value| data.scope.record_displayed(value, &source.span)).collect()
    };
    let values_by_source: Vec<Vec<Value>> = data.sources.iter().map(select_values).collect();
    let fastest_values: Vec<&Value> = (0..values_by_source[0].len())
        .map(|index| find_minimum(values_by_source.iter().map(|values| &values[index])))
        .collect();

    let mut value_columns = Vec::new();
    let mut ratio_columns = Vec::new();
    for (DataSource { label, .. }, values) in data.sources.iter().zip(&values_by_source) {
        value_columns.push(create_column(label, values.iter().cloned().map(Ok))?);
        if layout.has_only_times && data.sources.len() > 1 {
            let ratios = values.iter().zip(&fastest_values).map(|(value, fastest)| {
                apply_binary(value, fastest, &|time, fastest_time| Ok(time.divide(fastest_time)))
            });
            ratio_columns.push(create_column(&format!("{label} / fastest"), ratios)?);
        }
    }
    if !layout.has_case_rows() {
        return Ok(value_columns.into_iter().chain(ratio_columns).collect());
    }
    let stack_columns = |heading: &str, columns: Vec<Column>| {
        let cells: Vec<TableCell> = columns.into_iter().flat_map(|column| column.cells).collect();
        (!cells.is_empty()).then(|| Column { heading: heading.to_owned(), cells })
    };
    let values = stack_columns(if layout.has_only_times { "time" } else { "value" }, value_columns);
    Ok(values.into_iter().chain(stack_columns("ratio", ratio_columns)).collect())
}

/// The smallest number among `values`, or any of them if none is a number.
fn find_minimum<'a>(values: impl Iterator<Item = &'a Value>) -> &'a Value {
    let get_number = |value: &Value| value.as_quantity().map_or(f64::INFINITY, |quantity| quantity.value);
    values.min_by(|left, right| get_number(left).total_cmp(&get_number(right))).expect("`of` is not empty")
}

fn create_column(heading: &str, values: impl Iterator<Item = Result<Value>>) -> Result<Column> {
    let create_cell = |value: Result<Value>| {
        let value = value?;
        Ok(TableCell {
            formatted: FormattedValue::from_value(&value, &NumberFormat::default(), heading)?,
            value,
        })
    };
    Ok(Column { heading: heading.to_owned(), cells: values.map(create_cell).collect::<Result<_>>()? })
}

/// The value of `time`. It acts as a block with one case, so that `cycles(time)` selects another metric.
struct RowTimings {
    /// Empty if a row has several timings.
    sources: Vec<RowSource>,
}

/// A source, and the rows whose timing it gives.
struct RowSource {
    field: Option<BlockField>,
    values: Value,
    points: Vec<SweepPoint>,
}

impl RowTimings {
    fn new(data: &MachineData, layout: &RowLayout, points: &[SweepPoint]) -> RowTimings {
        let create_source = |source: &DataSource, points: &[SweepPoint]| RowSource {
            field: source.field.clone(),
            values: source.series.clone().into(),
            points: points.iter().map(|point| data.complete_point(point)).collect(),
        };
        let sources = match &data.sources[..] {
            sources if layout.has_case_rows() => {
                sources.iter().map(|source| create_source(source, &[create_case_point(source)])).collect()
            }
            [source] => vec![create_source(source, points)],
            _ => Vec::new(),
        };
        RowTimings { sources }
    }
}

impl BlockValue for RowTimings {
    fn get_name(&self) -> &str {
        TIME_VARIABLE
    }

    fn list_fields(&self) -> Vec<String> {
        Vec::new()
    }

    fn get_field(&self, name: &str, _metric: Metric) -> Result<Value> {
        Err(error(format!("`{TIME_VARIABLE}` has no `{name}`")))
    }

    fn get_unnamed_case(&self, metric: Metric) -> Result<Option<Value>> {
        if self.sources.is_empty() {
            return Err(error(format!(
                "`{TIME_VARIABLE}` is ambiguous, because each row has several timings"
            ))
            .with_hint("name a case, or fix the parameters with `at` to get a row for each case"));
        }
        let mut rows = Vec::new();
        for RowSource { field, values, points } in &self.sources {
            let values = match field {
                _ if metric == Metric::Time => values,
                Some(BlockField { block, name }) => &block.get_field(name, metric)?,
                None => return Err(error("only a case has other metrics, but `of` has a computed value")),
            };
            let values = select_at_points(values, points, TIME_VARIABLE);
            rows.extend(points.iter().zip(values).map(|(point, value)| Row { point: point.clone(), value }));
        }
        Ok(Some(Series { rows }.into()))
    }

    fn list_timed_cases(&self) -> Option<Vec<TimedCase<'_>>> {
        None
    }
}
