//! Applies operations on numbers element-wise to series and lists.

use super::series::Row;
use super::value::{Series, Value, propagate_missing};
use crate::diagnostic::{Result, error};
use crate::quantity::{Quantity, summarize_origins};

type BinaryOperation<'a> = &'a dyn Fn(&Quantity, &Quantity) -> Result<Quantity>;

/// Applies `operation` to two numbers, or element-wise if either operand is a series or a list.
pub(crate) fn apply_binary(left: &Value, right: &Value, operation: BinaryOperation) -> Result<Value> {
    propagate_missing!([left, right]);
    let apply = |left: &Value, right: &Value| apply_binary(left, right, operation);
    match (left, right) {
        (Value::Series(left), Value::Series(right)) => join_series(left, right, operation),
        (Value::Series(series), _) => {
            let right = summarize_provenance(right);
            filter_map_rows(series, |row| Some(apply(&row.value, &right)))
        }
        (_, Value::Series(series)) => {
            let left = summarize_provenance(left);
            filter_map_rows(series, |row| Some(apply(&left, &row.value)))
        }
        (Value::List(left), Value::List(right)) if left.len() != right.len() => {
            Err(error(format!("cannot combine lists of lengths {} and {}", left.len(), right.len())))
        }
        (Value::List(left), Value::List(right)) => {
            collect_list(left.iter().zip(right.iter()).map(|(left, right)| apply(left, right)))
        }
        (Value::List(items), _) => collect_list(items.iter().map(|item| apply(item, right))),
        (_, Value::List(items)) => collect_list(items.iter().map(|item| apply(left, item))),
        _ => Ok(Value::from_computed(operation(left.require_quantity()?, right.require_quantity()?)?)),
    }
}

/// Applies `operation` to a number, or to each element of a series or a list.
pub(crate) fn apply_unary(value: &Value, operation: impl Fn(&Quantity) -> Result<Quantity>) -> Result<Value> {
    let unused_operand = Value::Number(Quantity::dimensionless(0.0));
    apply_binary(value, &unused_operand, &|quantity, _| operation(quantity))
}

/// A copy of `value` that is cheap to repeat at every point of a series.
pub(crate) fn summarize_provenance(value: &Value) -> Value {
    let Value::Number(quantity) = value else { return value.clone() };
    Value::Number(Quantity { origins: summarize_origins(&quantity.origins), ..quantity.clone() })
}

/// Applies `operation` at the points that both series have. One must have all parameters of the other.
fn join_series(left: &Series, right: &Series, operation: BinaryOperation) -> Result<Value> {
    let left_parameters = left.list_parameters();
    let right_parameters = right.list_parameters();
    if right_parameters.iter().all(|name| left_parameters.contains(name)) {
        let index = right.build_index();
        return filter_map_rows(left, |row| {
            Some(apply_binary(&row.value, index.find_value(&row.point)?, operation))
        });
    }
    if left_parameters.iter().all(|name| right_parameters.contains(name)) {
        let index = left.build_index();
        return filter_map_rows(right, |row| {
            Some(apply_binary(index.find_value(&row.point)?, &row.value, operation))
        });
    }
    Err(error(format!(
        "cannot combine series with different parameters: ({}) and ({})",
        left_parameters.join(", "),
        right_parameters.join(", ")
    )))
}

/// Replaces each row's value by the result of `transform`, and drops the rows for which that is `None`.
pub(super) fn filter_map_rows<'a>(
    series: &'a Series,
    transform: impl Fn(&'a Row<Value>) -> Option<Result<Value>>,
) -> Result<Value> {
    let mut rows = Vec::new();
    for row in &series.rows {
        if let Some(result) = transform(row) {
            rows.push(Row { point: row.point.clone(), value: result? });
        }
    }
    Ok(Series { rows }.into())
}

fn collect_list(items: impl Iterator<Item = Result<Value>>) -> Result<Value> {
    Ok(Value::List(items.collect::<Result<_>>()?))
}
