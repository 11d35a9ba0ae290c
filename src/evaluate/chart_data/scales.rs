//! The ranges of axes, and the choice between linear and logarithmic scales.

use super::context::ChartContext;
use crate::analysis::statistics;
use crate::book::{ChartKind, ChartSpec};
use crate::diagnostic::{Result, error, format_count};
use crate::evaluate::chart::Chart;
use crate::expression::SweepPoint;
use crate::quantity::Quantity;
use std::ops::RangeInclusive;

/// The ratio of the largest to the smallest value from which the y axis is logarithmic.
const MIN_LOG_Y_RATIO: f64 = 20.0;
/// The same ratio for bar charts. It is higher, because bars on a logarithmic axis are not proportional.
const MIN_LOG_BAR_RATIO: f64 = 1000.0;
/// The ratio of the largest to the smallest value from which the x axis can be logarithmic.
const MIN_LOG_X_RATIO: f64 = 16.0;
/// The x values count as a geometric progression if their median is below this fraction of their maximum.
const MAX_GEOMETRIC_MEDIAN_FRACTION: f64 = 0.25;

/// Sets the scale of each axis to the one in `spec`, or else to one that suits the data.
pub(crate) fn select_scales(chart: &mut Chart, spec: &ChartSpec) {
    let x_override = spec.x.is_logarithmic;
    // A bar chart's value axis is horizontal, so either `x` or `y` can configure it.
    let y_override = spec.y.is_logarithmic.or(x_override.filter(|_| chart.kind == ChartKind::Bar));
    chart.y.is_logarithmic = y_override.unwrap_or_else(|| needs_log_y(chart));
    chart.x.is_logarithmic = chart.has_continuous_x() && x_override.unwrap_or_else(|| needs_log_x(chart));
}

/// The bounds of `y.range`, or `None` if the chart has none or one of them is missing.
pub(crate) fn evaluate_y_range(chart: &Chart, context: &ChartContext) -> Result<Option<RangeInclusive<f64>>> {
    let Some(formulas) = &context.spec.y.range else { return Ok(None) };
    let first_value = chart.iter_points().next().map(|_| Quantity::exact(1.0, chart.y.unit));
    let mut bounds = Vec::new();
    for formula in formulas {
        let value = context.data.get_own_data().evaluate_at_point(formula, &SweepPoint::new(), &[])?;
        if context.scope.record_displayed(value.clone(), &formula.get_span()).is_missing() {
            return Ok(None);
        }
        let check_bound = || {
            let bound = value.require_quantity()?;
            Quantity::get_common_unit(
                &Vec::from_iter(first_value.iter().chain([bound])),
                "draw on one axis",
            )?;
            if bound.value <= 0.0 && context.spec.y.is_logarithmic == Some(true) {
                return Err(error(format!("`y.range` includes {bound}, which a log axis cannot show")));
            }
            if bounds.last().is_some_and(|&low| low >= bound.value) {
                return Err(error(format!("the end of `y.range`, {bound}, is not greater than its start")));
            }
            Ok(bound.value)
        };
        bounds.push(check_bound().map_err(|diagnostic| diagnostic.with_span(&formula.get_span()))?);
    }
    Ok(Some(bounds[0]..=bounds[1]))
}

/// Removes the points and marks outside `y.range`, and adds a notice. Bars and cells stay, and are cut off.
pub(crate) fn apply_y_range(chart: &mut Chart) {
    let Some(range) = chart.y.range.clone() else { return };
    let data_points = chart.iter_data_lines().flat_map(|line| &line.points);
    let outside_count = data_points.filter(|point| !range.contains(&point.y.value)).count();
    chart.marks.retain(|mark| mark.is_on_x || range.contains(&mark.position.value));
    let removes_points = chart.has_continuous_x();
    for line in chart.lines.iter_mut().filter(|_| removes_points) {
        line.points.retain(|point| range.contains(&point.y.value));
    }
    if outside_count > 0 {
        let action = if removes_points { "Left out" } else { "Cut off" };
        chart
            .notices
            .push(format!("{action}: {} outside the range shown.", format_count(outside_count, "value")));
    }
}

/// Removes the points and marks that a logarithmic axis cannot show, and adds a notice for removed data.
pub(crate) fn remove_non_positive_points(chart: &mut Chart) {
    let count_data_points =
        |chart: &Chart| chart.iter_data_lines().map(|line| line.points.len()).sum::<usize>();
    let original_count = count_data_points(chart);
    let fits_x = |x: f64| x > 0.0 || !chart.x.is_logarithmic;
    let fits_y = |y: f64| y > 0.0 || !chart.y.is_logarithmic;
    for line in &mut chart.lines {
        line.points.retain(|point| fits_x(point.x) && fits_y(point.y.value));
    }
    chart.lines.retain(|line| !line.points.is_empty());
    chart
        .marks
        .retain(|mark| if mark.is_on_x { fits_x(mark.position.value) } else { fits_y(mark.position.value) });
    let removed_count = original_count - count_data_points(chart);
    if removed_count > 0 {
        let removed = format_count(removed_count, "point");
        chart.notices.push(format!("Left out: {removed} at or below zero, which a log axis cannot show."));
    }
}

fn needs_log_y(chart: &Chart) -> bool {
    let min_ratio = match chart.kind {
        ChartKind::Step | ChartKind::Scatter => return false,
        ChartKind::Bar => MIN_LOG_BAR_RATIO,
        ChartKind::Line | ChartKind::Heatmap => MIN_LOG_Y_RATIO,
    };
    if let Some(range) = &chart.y.range {
        return *range.start() > 0.0 && *range.end() >= range.start() * min_ratio;
    }
    let iter_values = || chart.iter_points().map(|point| point.y.value);
    iter_values().all(|value| value > 0.0) && spans_ratio(iter_values(), min_ratio)
}

/// Whether the x values cover a wide range and are concentrated at its low end, as in a geometric sweep.
fn needs_log_x(chart: &Chart) -> bool {
    let mut values = statistics::sort(chart.iter_points().map(|point| point.x));
    values.dedup();
    let is_geometric = match values[..] {
        [] | [_] => false,
        [minimum, _] => minimum > 0.0,
        [minimum, .., maximum] => {
            let median = values[(values.len() - 1) / 2];
            minimum >= 0.0 && median < MAX_GEOMETRIC_MEDIAN_FRACTION * maximum
        }
    };
    is_geometric && spans_ratio(values.into_iter(), MIN_LOG_X_RATIO)
}

/// Whether the largest of `values` is at least `ratio` times the smallest positive one.
fn spans_ratio(values: impl Iterator<Item = f64>, ratio: f64) -> bool {
    let mut minimum = f64::INFINITY;
    let mut maximum = 0.0f64;
    for value in values.filter(|&value| value > 0.0) {
        minimum = minimum.min(value);
        maximum = maximum.max(value);
    }
    maximum >= minimum * ratio
}
