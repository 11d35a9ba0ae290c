//! Infers a chart's x parameter and kind from its data.

use super::context::ChartContext;
use crate::book::{ChartKind, LabelledFormula};
use crate::evaluate::data::INDEX_PARAMETER;
use crate::expression::{PredefinedName, find_parameter};
use crate::quantity::Scale;

/// A sweep over two parameters is drawn as a heatmap if each has at least this many values.
const MIN_HEATMAP_VALUES: usize = 6;
/// The x parameter of a chart whose curves are all constant.
const DEFAULT_CURVE_VARIABLE: &str = "x";

/// The parameter on the x axis: the one that `x.of` uses, or else the numeric one with the most values.
///
/// Returns `None` if the data has no parameter.
pub(crate) fn select_x_parameter<'a>(context: &'a ChartContext) -> Option<&'a str> {
    if !context.has_sources() {
        return Some(select_curve_variable(context));
    }
    let parameters = context.data.list_parameters();
    if let Some(name) = iter_variables(&context.spec.x.of).find(|name| parameters.contains(name)) {
        return Some(name);
    }
    let is_on_y_axis = |name: &str| context.spec.y.of.iter().any(|y| y.formula.as_str() == name);
    // `max_by_key` returns the last maximum, so the reversal makes the first parameter win a tie.
    let candidates = parameters.into_iter().rev().filter(|name| !is_on_y_axis(name));
    candidates.max_by_key(|name| count_numeric_values(context, name))
}

/// The x parameter of a chart that has only curves, which is the first undefined name in its formulas.
fn select_curve_variable<'a>(context: &'a ChartContext) -> &'a str {
    let is_free = |name: &&str| {
        name.parse() != Ok(PredefinedName::Machine)
            && find_parameter(&context.data.get_own_data().fixed_parameters, name).is_none()
            && context.scope.is_undefined(name)
    };
    let variables = iter_variables(&context.spec.x.of).chain(iter_variables(&context.spec.curves));
    // A name such as `s` or `B` is taken as the variable only if every other free name is a unit too.
    variables
        .filter(is_free)
        .min_by_key(|name| Scale::from_name(name).is_some())
        .unwrap_or(DEFAULT_CURVE_VARIABLE)
}

/// The kind of a chart that does not specify one.
pub(crate) fn infer_kind(context: &ChartContext, x_parameter: Option<&str>) -> ChartKind {
    let Some(x_parameter) = x_parameter else { return ChartKind::Bar };
    if !context.has_sources() {
        return ChartKind::Line;
    }
    if x_parameter == INDEX_PARAMETER && !context.spec.x.of.is_empty() {
        return ChartKind::Scatter;
    }
    let parameters = context.data.list_parameters();
    let is_grid = context.data.iter_sources().count() == 1
        && parameters.len() == 2
        && parameters.iter().all(|name| count_numeric_values(context, name) >= Some(MIN_HEATMAP_VALUES));
    if is_grid {
        return ChartKind::Heatmap;
    }
    if count_numeric_values(context, x_parameter).is_some() { ChartKind::Line } else { ChartKind::Bar }
}

fn iter_variables(formulas: &[LabelledFormula]) -> impl Iterator<Item = &str> {
    formulas.iter().flat_map(|item| item.formula.root.list_variables())
}

/// The largest number of values that `parameter` has in one source, or `None` if a value is not a number.
fn count_numeric_values(context: &ChartContext, parameter: &str) -> Option<usize> {
    let mut max_count = 0;
    for source in context.data.iter_sources() {
        let values = source.series.list_parameter_values(parameter);
        if values.iter().any(|value| value.as_number().is_none()) {
            return None;
        }
        max_count = max_count.max(values.len());
    }
    Some(max_count)
}
