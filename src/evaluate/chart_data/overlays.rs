//! The curves and marks that are drawn over a chart's data.

use super::context::{ChartContext, Coordinates};
use super::labels::format_formula_label;
use crate::analysis::statistics;
use crate::book::LabelledFormula;
use crate::diagnostic::{Result, error};
use crate::evaluate::chart::{Chart, DataPoint, Line, Mark};
use crate::expression::{ParameterValue, Row, SweepPoint, Value};
use crate::quantity::{Unit, format};

/// The number of intervals into which a curve's domain is divided.
const CURVE_SEGMENTS: usize = 60;
/// The domain of curves if neither the data nor the `x` field defines one.
const DEFAULT_DOMAIN_START: f64 = 1.0;
const DEFAULT_DOMAIN_END: f64 = 1e6;
/// A domain whose end exceeds its start by more than this factor is sampled geometrically.
const GEOMETRIC_SAMPLING_RATIO: f64 = 30.0;
/// Significant digits of a sampled x value. Rounding makes the samples the same on every host.
const SAMPLE_DIGITS: usize = 9;

/// Samples `curve` as a function of `x_parameter`, and adds it as a line.
pub(crate) fn add_curve(
    chart: &mut Chart,
    context: &ChartContext,
    curve: &LabelledFormula,
    x_parameter: &str,
) -> Result<()> {
    let data = context.data.get_own_data();
    let samples: Vec<SweepPoint> = sample_domain(&list_domain_values(context, x_parameter)?)
        .into_iter()
        .map(|sample| vec![(x_parameter.to_owned(), sample)])
        .collect();
    let values = data.evaluate_at_points(&curve.formula, &Vec::from_iter(&samples), &[])?;
    let rows: Vec<Row<Value>> =
        samples.into_iter().zip(values).map(|(point, value)| Row { point, value }).collect();
    let coordinates = context
        .compute_coordinates(data, &Vec::from_iter(&rows), x_parameter)
        .map_err(|diagnostic| diagnostic.with_span(&curve.formula.get_span()))?;
    let mut points = Vec::new();
    for Coordinates { x, y } in coordinates {
        if let (Some(Value::Number(x)), Value::Number(y)) = (x, y) {
            chart.x.unit = x.unit;
            points.push(DataPoint { x: x.value, x_label: x.to_string(), y, label: None });
        }
    }
    // All points come from the same formula, so the first has the curve's source blocks.
    if let Some(first) = points.first() {
        context.scope.record_origins(&first.y.origins);
    }
    chart.lines.push(Line {
        label: format_formula_label(context, curve)?,
        is_curve: true,
        points,
        ..Line::default()
    });
    Ok(())
}

/// The values of `x_parameter` in the data, in `x.range`, and in `x.of` if the chart has no data.
fn list_domain_values(context: &ChartContext, x_parameter: &str) -> Result<Vec<ParameterValue>> {
    let data_values =
        context.data.iter_sources().flat_map(|source| source.series.list_parameter_values(x_parameter));
    let mut values: Vec<ParameterValue> =
        data_values.filter(|value| context.is_in_x_range(value)).cloned().collect();
    values.extend(context.x_range.iter().flatten().cloned());
    if !context.has_sources()
        && let Some(x) = context.spec.x.of.first()
        && x.formula.as_str() != x_parameter
    {
        for item in context.scope.evaluate_formula(&x.formula)?.to_items()? {
            values.push(item.to_parameter_value()?);
        }
    }
    Ok(values)
}

/// The numbers in `domain_values` and regularly spaced samples between them, in increasing order.
fn sample_domain(domain_values: &[ParameterValue]) -> Vec<ParameterValue> {
    let numbers = statistics::sort(domain_values.iter().filter_map(ParameterValue::as_number));
    let start = numbers.iter().copied().find(|&number| number != 0.0).unwrap_or(DEFAULT_DOMAIN_START);
    let end = numbers.last().copied().unwrap_or(DEFAULT_DOMAIN_END);
    let unit = match domain_values.last() {
        Some(ParameterValue::Number(_, unit)) => *unit,
        _ => Unit::NONE,
    };
    let is_geometric = start > 0.0 && end > GEOMETRIC_SAMPLING_RATIO * start;
    let interpolate = |index: usize| {
        let fraction = index as f64 / CURVE_SEGMENTS as f64;
        let x = if is_geometric {
            start * (end / start).powf(fraction)
        } else {
            start + (end - start) * fraction
        };
        format::round_to_digits(x, SAMPLE_DIGITS)
    };
    let mut samples = statistics::sort((0..=CURVE_SEGMENTS).map(interpolate).chain(numbers));
    samples.dedup();
    samples.into_iter().map(|x| ParameterValue::Number(x, unit)).collect()
}

/// Evaluates `mark`, and adds it on the axis that has its unit. The x axis is preferred.
pub(crate) fn add_mark(chart: &mut Chart, context: &ChartContext, mark: &LabelledFormula) -> Result<()> {
    let label = format_formula_label(context, mark)?;
    let value = context.data.get_own_data().evaluate_at_point(&mark.formula, &SweepPoint::new(), &[])?;
    let value = context.scope.record_displayed(value, &mark.formula.get_span());
    if let Value::Missing(missing) = &value {
        chart.notices.push(format!("{label} is not marked: {}.", missing.reason));
        return Ok(());
    }
    let position = value.require_quantity()?;
    let unit = position.unit;
    let is_on_x = chart.has_continuous_x() && (unit == chart.x.unit || unit != chart.y.unit);
    // A dimensionless mark fits either axis, and a dimensionless x axis accepts any mark.
    let fits_x = is_on_x && (chart.x.unit == unit || chart.x.unit == Unit::NONE);
    let fits_an_axis = fits_x || unit == chart.y.unit || unit == Unit::NONE;
    if !fits_an_axis && !chart.lines.is_empty() {
        return Err(error(format!("this mark is {}, which neither axis shows", unit.describe())));
    }
    chart.marks.push(Mark { label, position: position.clone(), is_on_x });
    Ok(())
}
