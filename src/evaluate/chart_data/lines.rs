//! Converts a chart's data sources to lines.

use super::context::{ChartContext, Coordinates};
use crate::book::ChartKind;
use crate::diagnostic::{Result, error};
use crate::evaluate::chart::{Chart, DataPoint, Line};
use crate::evaluate::colors::CaseId;
use crate::evaluate::data::{DataSource, MachineData, describe_omission};
use crate::expression::{Row, Series, SweepPoint, Value, Variable, find_parameter};
use indexmap::{IndexMap, IndexSet};

/// The name of the point's y value in `labels`.
const VALUE_VARIABLE: &str = "value";

/// One source of a chart, with what is needed to convert it to lines.
pub(crate) struct LineBuilder<'a, 'book> {
    pub context: &'a ChartContext<'a, 'book>,
    pub data: &'a MachineData<'a, 'book>,
    pub source: &'a DataSource,
    pub x_parameter: &'a str,
}

impl LineBuilder<'_, '_> {
    /// Adds one line for each combination of the source's parameters other than `x_parameter`.
    pub(crate) fn add_lines(&self, chart: &mut Chart) -> Result<()> {
        let LineBuilder { context, data, source, x_parameter } = *self;
        let is_in_range = |row: &&Row<Value>| {
            find_parameter(&row.point, x_parameter).is_none_or(|value| context.is_in_x_range(value))
        };
        // A missing value may have lost the parameters that the chart's formulas use.
        let (missing_rows, rows): (Vec<_>, Vec<_>) =
            source.series.rows.iter().filter(is_in_range).partition(|row| row.value.is_missing());
        let mut omitted_values: Vec<Value> = missing_rows.iter().map(|row| row.value.clone()).collect();

        let coordinates = context.compute_coordinates(data, &rows, x_parameter)?;
        let mut labels = self.evaluate_point_labels(&rows, &coordinates)?.into_iter();
        let mut points_by_label: IndexMap<String, Vec<DataPoint>> = IndexMap::new();
        for (row, Coordinates { x, y }) in rows.iter().zip(coordinates) {
            let label = labels.next();
            if y.as_quantity().is_none() {
                omitted_values.push(y);
            } else if let Some(point) = self.create_point(chart, x, y, label)? {
                points_by_label
                    .entry(self.format_line_label(chart.kind, &row.point))
                    .or_default()
                    .push(point);
            }
        }
        let source_label = self.format_source_label();
        let describe =
            |value| describe_omission(&source_label, &data.scope.record_displayed(value, &source.span));
        chart.notices.extend(omitted_values.into_iter().filter_map(describe).collect::<IndexSet<_>>());

        let first_quantity = rows.first().and_then(|row| row.value.as_quantity());
        let case = first_quantity.filter(|_| points_by_label.len() == 1).and_then(CaseId::from_quantity);
        for (label, mut points) in points_by_label {
            if matches!(chart.kind, ChartKind::Line | ChartKind::Step) {
                points.sort_by(|left, right| left.x.total_cmp(&right.x));
            }
            chart.lines.push(Line { label, points, case: case.clone(), ..Line::default() });
        }
        Ok(())
    }

    /// Returns `None` if `x` is missing. `y` is a number.
    fn create_point(
        &self,
        chart: &mut Chart,
        x: Option<Value>,
        y: Value,
        label: Option<String>,
    ) -> Result<Option<DataPoint>> {
        let (x, x_label) = match x {
            Some(Value::Number(x)) => {
                chart.x.unit = x.unit;
                (x.value, x.to_string())
            }
            Some(Value::Missing(_)) => return Ok(None),
            _ if chart.has_continuous_x() => {
                return Err(error(format!(
                    "`{}` has no numeric values of `{}`",
                    self.source.label, self.x_parameter
                ))
                .with_span(&self.source.span)
                .with_hint("draw a single value as a curve, or use `kind: bar`"));
            }
            Some(category) => (0.0, category.to_parameter_value()?.to_string()),
            None => (0.0, String::new()),
        };
        let quantity = y.require_quantity()?.clone();
        self.data.scope.record_origins(&quantity.origins);
        Ok(Some(DataPoint { x, x_label, y: quantity, label }))
    }

    /// The text of `labels` for each of `rows`, or nothing if no entry applies to the source.
    fn evaluate_point_labels(
        &self,
        rows: &[&Row<Value>],
        coordinates: &[Coordinates],
    ) -> Result<Vec<String>> {
        let mut entries = self.context.spec.labels.iter();
        let Some(entry) = entries
            .find(|entry| entry.series_name.as_ref().is_none_or(|name| self.source.has_name(&name.text)))
        else {
            return Ok(Vec::new());
        };
        let y_rows = rows
            .iter()
            .zip(coordinates)
            .map(|(row, Coordinates { y, .. })| Row { point: row.point.clone(), value: y.clone() });
        let variable = Variable {
            name: VALUE_VARIABLE,
            value: Series { rows: y_rows.collect() }.into(),
            is_measured: true,
        };
        let points: Vec<&SweepPoint> = rows.iter().map(|row| &row.point).collect();
        self.data.evaluate_labels(&entry.template, &points, &[variable])
    }

    /// The source's label, and its machine's if the chart has several. A lone source is implied by the caption.
    fn format_source_label(&self) -> String {
        match self.context.data.get_machine_label(self.data) {
            Some(machine) if self.data.sources.len() == 1 => machine.to_owned(),
            Some(machine) => format!("{}, {machine}", self.source.label),
            None => self.source.label.clone(),
        }
    }

    /// The label of the line that contains `point`, such as `numpy, m = 10`.
    ///
    /// The source's label is omitted if it is the only source and other parameters distinguish its lines.
    fn format_line_label(&self, kind: ChartKind, point: &SweepPoint) -> String {
        let mut parts = Vec::new();
        if self.context.data.iter_sources().nth(1).is_some() || point.len() < 2 {
            parts.push(self.format_source_label());
        }
        for (name, value) in point.iter().filter(|(name, _)| name != self.x_parameter) {
            // A heatmap names these parameters once, in `Chart::rows_label`.
            parts.push(if kind == ChartKind::Heatmap {
                value.to_string()
            } else {
                format!("{name} = {value}")
            });
        }
        parts.join(", ")
    }
}
