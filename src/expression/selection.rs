//! Evaluates `series(name=value, …)`, which selects the points at which parameters have given values.

use super::call::ArgumentEvaluator;
use super::formula::Formula;
use super::parameter::{ParameterValue, SweepPoint};
use super::series::Row;
use super::syntax::{Argument, Expr};
use super::value::{Series, Value, propagate_missing};
use crate::diagnostic::{Diagnostic, Result, error};
use std::sync::Arc;

/// An argument whose value is a series, as is `n / 2` in a table's column `walk(n=n / 2)`.
struct SeriesArgument<'a> {
    name: &'a str,
    values: Arc<Series>,
}

/// Selects from the value of `callee`. It and `arguments` are nodes of `formula`.
pub(super) fn select_from_series(
    evaluator: &dyn ArgumentEvaluator,
    formula: &Formula,
    callee: &Expr,
    arguments: &[Argument],
) -> Result<Value> {
    let mut series = match evaluator.evaluate(callee)? {
        Value::Series(series) => series,
        missing @ Value::Missing(_) => return Ok(missing),
        Value::Number(_) => {
            let message = format!("`{}` has no sweep", formula.get_expr_text(callee));
            return Err(error(message).with_hint("remove the parentheses"));
        }
        other => return Err(other.create_type_error("a series")),
    };
    let mut series_arguments = Vec::new();
    for Argument { name, value: expr } in arguments {
        let Some(name) = name else {
            let example = series.format_example_arguments().unwrap_or_default();
            return Err(create_positional_argument_error(&format!("({example})")));
        };
        let value = evaluator.evaluate(expr)?;
        propagate_missing!([&value]);
        if let Value::Series(values) = &value
            && series.has_parameter(name)
        {
            series_arguments.push(SeriesArgument { name, values: values.clone() });
            continue;
        }
        // The source text is tried first, because a sweep stores a version such as 3.10 as text.
        let source_text = ParameterValue::Text(formula.get_expr_text(expr).to_owned());
        let selection = series
            .select_rows(name, &source_text)
            .or_else(|_| series.select_rows(name, &value.to_parameter_value()?));
        series =
            Arc::new(selection.map_err(|diagnostic| diagnostic.with_span(&formula.get_expr_span(expr)))?);
    }
    if series_arguments.is_empty() {
        return Ok(Arc::unwrap_or_clone(series).into());
    }
    select_at_each_point(&series, &series_arguments)
}

/// At each point of the first of `arguments`, the value of `series` where its parameters equal the arguments.
fn select_at_each_point(series: &Series, arguments: &[SeriesArgument]) -> Result<Value> {
    let domain = &arguments[0].values;
    let is_bound = |name: &str| domain.has_parameter(name) || arguments.iter().any(|item| item.name == name);
    if let Some(name) = series.list_parameters().into_iter().find(|name| !is_bound(name)) {
        return Err(error(format!(
            "the parameter `{name}` needs a value, because `{}` is a series",
            arguments[0].name
        )));
    }
    // The first of two parameters with the same name takes precedence.
    let mut keys: Vec<SweepPoint> = domain.rows.iter().map(|row| row.point.clone()).collect();
    for SeriesArgument { name, values } in arguments {
        let index = values.build_index();
        for (key, row) in keys.iter_mut().zip(&domain.rows) {
            let value = index.find_value(&row.point).filter(|value| !value.is_missing());
            let value = value.map_or(Ok(ParameterValue::Text("n/a".into())), Value::to_parameter_value)?;
            key.insert(0, (name.to_string(), value));
        }
    }
    let index = series.build_index();
    let rows = domain.rows.iter().zip(&keys).map(|(row, key)| {
        let (name, value) = &key[0];
        let create_missing = || Value::expected_missing(format!("{name} = {value} is not in the sweep"));
        Row { point: row.point.clone(), value: index.find_value(key).cloned().unwrap_or_else(create_missing) }
    });
    Ok(Series { rows: rows.collect() }.into())
}

pub(super) fn create_positional_argument_error(example: &str) -> Diagnostic {
    error("a sweep parameter must be passed by name").with_hint(format!("as in `{example}`"))
}
