//! The arithmetic, logical and comparison operators.

use super::condition::Condition;
use super::syntax::{Operator, Relation};
use super::value::{Value, propagate_missing};
use crate::diagnostic::{Result, error};
use crate::quantity::Quantity;

/// An operand of a comparison.
pub(crate) struct Operand<'a> {
    pub value: Value,
    /// The operand's source text. A version is compared with this, because the number `3.10` equals 3.1.
    pub source_text: &'a str,
}

impl Operand<'_> {
    fn as_version_text(&self) -> &str {
        if let Value::Text(text) = &self.value { text } else { self.source_text }
    }
}

pub(crate) fn apply_arithmetic(left: &Quantity, operator: Operator, right: &Quantity) -> Result<Quantity> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => Ok(left.multiply(right)),
        Operator::Divide => Ok(left.divide(right)),
        Operator::FloorDivide => Ok(left.divide(right).map(f64::floor)),
        Operator::Remainder => left.checked_sub(&left.divide(right).map(f64::floor).multiply(right)),
        Operator::Power => left.checked_pow(right).ok_or_else(|| {
            error(format!("{} cannot be raised to the power {right}", left.unit.describe()))
                .with_hint("divide by a unit first, as in `t / 1 ns`")
        }),
    }
}

/// Applies a boolean `operator` to each draw of two conditions.
pub(crate) fn apply_logical(left: &Value, right: &Value, operator: fn(bool, bool) -> bool) -> Result<Value> {
    propagate_missing!([left, right]);
    Ok(Value::Condition(left.to_condition()?.combine(right.to_condition()?, operator)))
}

pub(crate) fn apply_not(operand: &Value) -> Result<Value> {
    propagate_missing!([operand]);
    let mut condition = operand.to_condition()?;
    for draw in &mut condition.draws {
        *draw = !*draw;
    }
    Ok(Value::Condition(condition))
}

pub(crate) fn apply_comparison(left: &Operand, relation: Relation, right: &Operand) -> Result<Value> {
    propagate_missing!([&left.value, &right.value]);
    let is_true = match (&left.value, &right.value) {
        (Value::Version(None), _) | (_, Value::Version(None)) => false,
        (Value::Version(Some(installed)), _) => {
            let required = parse_version(right.as_version_text());
            relation.compare(&parse_version_prefix(installed, required.len()), &required)
        }
        (_, Value::Version(Some(installed))) => {
            let required = parse_version(left.as_version_text());
            relation.compare(&required, &parse_version_prefix(installed, required.len()))
        }
        (Value::Text(left), Value::Text(right)) => relation.compare(left, right),
        (Value::List(_), Value::List(_)) if matches!(relation, Relation::Equal | Relation::NotEqual) => {
            let is_equal = left.value.to_json() == right.value.to_json();
            is_equal == (relation == Relation::Equal)
        }
        (left, right) => {
            let quantities = [left.require_quantity()?, right.require_quantity()?];
            Quantity::get_common_unit(&quantities, "compare")?;
            let condition =
                Condition::derive(&quantities, |numbers| relation.compare(numbers[0], numbers[1]));
            return Ok(Value::Condition(condition));
        }
    };
    Ok(Value::from(is_true))
}

/// The numeric components of the last word of `text`: `[3, 13, 0]` for `CPython 3.13.0rc1`.
fn parse_version(text: &str) -> Vec<u64> {
    let parse_leading_digits =
        |component: &str| component.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok();
    let last_word = text.rsplit(' ').next().unwrap_or("");
    last_word.split('.').map_while(parse_leading_digits).collect()
}

/// A version truncated or zero-padded to `component_count` components, so that 3.11.7 equals 3.11.
fn parse_version_prefix(text: &str, component_count: usize) -> Vec<u64> {
    let mut components = parse_version(text);
    components.resize(component_count, 0);
    components
}
