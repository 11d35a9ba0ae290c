//! The generated text of a chart: axis titles and caveat notices.

use super::context::ChartContext;
use crate::book::{ChartSpec, LabelledFormula};
use crate::caveat::Caveat;
use crate::diagnostic::{Result, error};
use crate::evaluate::chart::{Chart, Line};
use crate::expression::{ExprKind, Formula};
use crate::memory_kind::MemoryKind;
use crate::quantity::Unit;
use std::collections::BTreeSet;

pub(crate) fn format_x_label(context: &ChartContext, x_parameter: Option<&str>) -> Result<String> {
    match (&context.spec.x.label, context.get_x_formula()) {
        (Some(label), _) => context.data.get_own_data().evaluate_label(label),
        (None, Some(x)) => format_formula_label(context, x),
        (None, None) => Ok(x_parameter.unwrap_or_default().to_owned()),
    }
}

/// The label of `item`, or else its formula's text.
pub(crate) fn format_formula_label(context: &ChartContext, item: &LabelledFormula) -> Result<String> {
    match &item.label {
        Some(label) => context.data.get_own_data().evaluate_label(label),
        None => Ok(item.formula.as_str().to_owned()),
    }
}

/// Fails if a key of `labels` names no series.
pub(crate) fn check_series_names(context: &ChartContext) -> Result<()> {
    let sources = &context.data.get_own_data().sources;
    for name in context.spec.labels.iter().filter_map(|entry| entry.series_name.as_ref()) {
        if !sources.iter().any(|source| source.has_name(&name.text)) {
            return Err(error(format!("this chart has no series `{}`", name.text))
                .with_span(&name.get_span())
                .with_suggestion(&name.text, sources.iter().map(|source| &source.label)));
        }
    }
    Ok(())
}

/// `unit` is the unit of the plotted values.
pub(crate) fn format_y_label(context: &ChartContext, unit: Unit) -> Result<String> {
    match &context.spec.y.label {
        Some(label) => context.data.get_own_data().evaluate_label(label),
        None => Ok(generate_y_label(context.spec, unit)),
    }
}

fn generate_y_label(spec: &ChartSpec, unit: Unit) -> String {
    if let Some(baseline) = &spec.relative_to {
        let prefix = if spec.rate.is_some() { "speed " } else { "" };
        return format!("{prefix}relative to {}", baseline.as_str());
    }
    if let Some(rate) = &spec.rate {
        return format!("{} per second", parenthesize_arithmetic(rate));
    }
    let noun = match unit {
        Unit { seconds: 1, .. } => "time",
        Unit::SIZE => "size",
        _ => "value",
    };
    match &spec.per {
        Some(divisor) => format!("{noun} / {}", parenthesize_arithmetic(divisor)),
        None if unit == Unit::TIME => "time per call".into(),
        None => noun.into(),
    }
}

/// The names of the parameters other than `x_parameter`, which distinguish the rows of a heatmap.
pub(crate) fn format_rows_label(context: &ChartContext, x_parameter: Option<&str>) -> String {
    let other_parameters =
        context.data.list_parameters().into_iter().filter(|&name| Some(name) != x_parameter);
    other_parameters.collect::<Vec<_>>().join(", ")
}

fn parenthesize_arithmetic(formula: &Formula) -> String {
    let text = formula.as_str();
    if matches!(formula.root.kind, ExprKind::Arithmetic(..)) { format!("({text})") } else { text.to_owned() }
}

/// A notice that names the lines whose sizes are resident sizes, which include more than allocations do.
pub(crate) fn describe_resident_memory(chart: &Chart) -> Option<String> {
    let has_resident_size = |line: &&Line| {
        let mut origins = line.points.iter().flat_map(|point| point.y.origins.iter());
        origins.any(|origin| origin.memory_kind == Some(MemoryKind::Resident))
    };
    let labels: Vec<&str> =
        chart.iter_data_lines().filter(has_resident_size).map(|line| &*line.label).collect();
    (!labels.is_empty()).then(|| format!("{}: the peak resident size of a whole process.", labels.join("; ")))
}

/// One notice for each caveat in the chart's data, which names the affected lines and points.
pub(crate) fn describe_caveats(chart: &Chart) -> Vec<String> {
    let points = chart.iter_data_lines().flat_map(|line| &line.points);
    let caveats: BTreeSet<Caveat> = points.flat_map(|point| point.y.collect_caveats()).collect();
    let describe_caveat = |caveat: Caveat| {
        let affected: Vec<_> =
            chart.iter_data_lines().filter_map(|line| describe_affected_points(line, caveat)).collect();
        format!("{}: {}.", affected.join("; "), caveat.get_description())
    };
    caveats.into_iter().map(describe_caveat).collect()
}

/// Names the points of `line` that have `caveat`, or just the line if all do. Returns `None` if none does.
fn describe_affected_points(line: &Line, caveat: Caveat) -> Option<String> {
    let affected = line.points.iter().filter(|point| point.y.collect_caveats().contains(&caveat));
    let x_labels: Vec<&str> = affected.map(|point| point.x_label.as_str()).collect();
    if x_labels.is_empty() {
        return None;
    }
    if x_labels.len() == line.points.len() {
        return Some(line.label.clone());
    }
    Some(format!("{} at {}", line.label, x_labels.join(" and ")))
}
