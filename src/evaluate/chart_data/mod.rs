//! Evaluates a `chart` directive to lines, marks and axes.

mod context;
mod labels;
mod layout;
mod lines;
mod overlays;
mod scales;

use super::chart::{Chart, MAX_POINT_LABELS};
use super::data::DataSource;
use super::scope::Scope;
use crate::book::{ChartKind, ChartSpec};
use crate::diagnostic::{Result, error};
use crate::quantity::Quantity;
use context::ChartContext;
use lines::LineBuilder;

/// Evaluates `spec`. An error that has no more specific location is reported at the chart's fence.
pub(crate) fn build_chart(scope: &Scope, spec: &ChartSpec) -> Result<Chart> {
    ChartContext::new(scope, spec)
        .and_then(|context| evaluate_chart(&context))
        .map_err(|diagnostic| diagnostic.with_span(&spec.span))
}

fn evaluate_chart(context: &ChartContext) -> Result<Chart> {
    let spec = context.spec;
    labels::check_series_names(context)?;
    let x_parameter = layout::select_x_parameter(context);
    let kind = spec.kind.unwrap_or_else(|| layout::infer_kind(context, x_parameter));
    let mut chart = Chart::new(kind);
    chart.notices.extend(context.data.notices.iter().cloned());
    if context.data.is_unavailable() {
        chart.notices.extend(context.data.describe_omissions());
        return Ok(chart);
    }
    let is_bar = kind == ChartKind::Bar;
    if x_parameter.is_none() && !is_bar && context.data.iter_sources().any(DataSource::has_data) {
        return Err(error("this kind of chart needs a sweep or a list")
            .with_hint("use `kind: bar` for single values"));
    }

    for data in &context.data.machines {
        for source in &data.sources {
            LineBuilder { context, data, source, x_parameter: x_parameter.unwrap_or("") }
                .add_lines(&mut chart)?;
        }
    }
    if let Some(x_parameter) = x_parameter.filter(|_| chart.has_continuous_x()) {
        for curve in &spec.curves {
            overlays::add_curve(&mut chart, context, curve, x_parameter)?;
        }
    }
    let values: Vec<&Quantity> = chart.iter_points().map(|point| &point.y).collect();
    chart.y.unit = Quantity::get_common_unit(&values, "draw on one axis")?;
    chart.x.label = labels::format_x_label(context, x_parameter)?;
    chart.y.label = labels::format_y_label(context, chart.y.unit)?;
    chart.rows_label = labels::format_rows_label(context, x_parameter);

    // A bar chart has no continuous x axis, so its curves are constants and are drawn as marks.
    let constant_curves = if is_bar { &spec.curves[..] } else { &[] };
    for mark in spec.marks.iter().chain(constant_curves) {
        overlays::add_mark(&mut chart, context, mark)
            .map_err(|diagnostic| diagnostic.with_span(&mark.formula.get_span()))?;
    }
    chart.y.range = scales::evaluate_y_range(&chart, context)?;
    scales::select_scales(&mut chart, spec);
    scales::apply_y_range(&mut chart);
    scales::remove_non_positive_points(&mut chart);
    chart.notices.extend(labels::describe_resident_memory(&chart));
    chart.notices.extend(labels::describe_caveats(&chart));
    if chart.has_continuous_x()
        && chart.iter_points().filter(|point| point.label.is_some()).count() > MAX_POINT_LABELS
    {
        chart.notices.push(format!("Only the first {MAX_POINT_LABELS} points are labelled."));
    }
    Ok(chart)
}
