//! The scatter plot below an `estimates` table.

use super::chart::{Axis, Chart, DataPoint, Line};
use super::estimates::EvaluatedEstimate;
use crate::analysis::statistics;
use crate::book::ChartKind;
use crate::expression::Value;
use crate::quantity::{Quantity, Unit};

/// The shaded band contains the predictions that are right within this factor.
const BAND_FACTOR: f64 = 2.0;

impl Chart {
    /// A scatter plot of predicted against measured values, with the diagonal on which they are equal.
    ///
    /// Each of `rows` has the name that labels its point. Rows without a measurement are omitted, as are
    /// those whose unit differs from the first row's.
    pub(crate) fn from_predictions<'a>(rows: impl Iterator<Item = (String, &'a EvaluatedEstimate)>) -> Chart {
        let mut unit = None;
        let mut points = Vec::new();
        for (name, row) in rows {
            if let Some(measured) = row.measured.as_ref().and_then(Value::as_quantity)
                && let Some(predicted) = row.predicted.as_quantity()
                && measured.unit == *unit.get_or_insert(measured.unit)
            {
                let error = row.format_error_percentage().map_or_default(|error| format!(" {error} %"));
                let label = Some(format!("{name}{}", error.replace('-', "−")));
                points.push(DataPoint {
                    x: measured.value,
                    x_label: measured.to_string(),
                    y: predicted.clone(),
                    label,
                });
            }
        }
        let unit = unit.unwrap_or(Unit::NONE);
        let coordinates = statistics::sort(points.iter().flat_map(|point| [point.x, point.y.value]));
        let is_logarithmic = coordinates.first().is_some_and(|&minimum| minimum > 0.0);
        // For positive values, the diagonal extends by a factor of two beyond each extreme.
        let diagonal_start = coordinates.first().map(|minimum| minimum - minimum.abs() / 2.0);
        let diagonal_end = coordinates.last().map(|maximum| maximum + maximum.abs());
        let create_diagonal_point =
            |x| DataPoint { x, x_label: String::new(), y: Quantity::exact(x, unit), label: None };
        let diagonal = diagonal_start.into_iter().chain(diagonal_end).map(create_diagonal_point).collect();
        let diagonal_label =
            if is_logarithmic { "no error; the band is a factor of two" } else { "no error" };
        Chart {
            x: Axis { label: "measured".into(), unit, is_logarithmic, range: None },
            y: Axis { label: "predicted".into(), unit, is_logarithmic, range: None },
            lines: vec![
                Line { points, ..Line::default() },
                Line { label: diagonal_label.into(), is_curve: true, points: diagonal, ..Line::default() },
            ],
            diagonal_band: is_logarithmic.then_some(BAND_FACTOR),
            ..Chart::new(ChartKind::Scatter)
        }
    }
}
