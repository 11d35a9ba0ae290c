//! The implementations of the built-in functions, on evaluated arguments.

use super::broadcast::{apply_binary, apply_unary};
use super::condition::Condition;
use super::operators::apply_arithmetic;
use super::parameter::ParameterValue;
use super::series::Row;
use super::syntax::Operator;
use super::value::{Series, Value, propagate_missing};
use crate::analysis::{regression, statistics};
use crate::diagnostic::{Result, error};
use crate::quantity::{Quantity, Unit};
use std::ops::RangeInclusive;

pub(crate) fn compute_abs(value: &Value) -> Result<Value> {
    apply_unary(value, |quantity| Ok(quantity.map(f64::abs)))
}

pub(crate) fn compute_sqrt(value: &Value) -> Result<Value> {
    apply_unary(value, |quantity| apply_arithmetic(quantity, Operator::Power, &Quantity::dimensionless(0.5)))
}

pub(crate) fn compute_log(value: &Value, base: &Value) -> Result<Value> {
    apply_binary(value, base, &|value, base| {
        let inputs = [require_dimensionless(value)?, require_dimensionless(base)?];
        Ok(Quantity::derive(&inputs, Unit::NONE, |numbers| numbers[0].log2() / numbers[1].log2()))
    })
}

pub(crate) fn round_to_decimals(value: &Value, decimal_count: &Value) -> Result<Value> {
    apply_binary(value, decimal_count, &|value, decimal_count| {
        let factor = 10f64.powi(decimal_count.value as i32);
        Ok(require_dimensionless(value)?.map(|number| (number * factor).round() / factor))
    })
}

/// The condition that `value` differs from `reference` by at most the relative `tolerance`.
pub(crate) fn check_within(value: &Value, reference: &Value, tolerance: &Value) -> Result<Value> {
    let value = value.require_quantity()?;
    let reference = reference.require_quantity()?;
    let tolerance = require_dimensionless(tolerance.require_quantity()?)?;
    Quantity::get_common_unit(&[value, reference], "compare")?;
    let is_within = |numbers: &[f64]| (numbers[0] - numbers[1]).abs() <= numbers[2] * numbers[1].abs();
    Ok(Value::Condition(Condition::derive(&[value, reference, tolerance], is_within)))
}

/// The condition that `value` is in the closed interval from `low` to `high`.
pub(crate) fn check_between(low: &Quantity, high: &Quantity, value: &Value) -> Result<Value> {
    Quantity::get_common_unit(&[low, high], "compare")?;
    if low.value > high.value {
        return Err(error(format!("the lower bound {low} is greater than the upper bound {high}"))
            .with_hint("the order is `between(low, high, x)`"));
    }
    propagate_missing!([value]);
    let quantities = [low, high, value.require_quantity()?];
    Quantity::get_common_unit(&quantities, "compare")?;
    Ok(Value::Condition(Condition::derive(&quantities, |numbers| {
        (numbers[0]..=numbers[1]).contains(&numbers[2])
    })))
}

fn require_dimensionless(quantity: &Quantity) -> Result<&Quantity> {
    if quantity.unit == Unit::NONE {
        return Ok(quantity);
    }
    Err(error(format!("expected a plain number, but this is {}", quantity.unit.describe()))
        .with_hint("divide by a unit first, as in `t / 1 ms`"))
}

/// A function from a list of numbers to one number with the same unit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reduction {
    Min,
    Max,
    Sum,
    Median,
}

impl Reduction {
    pub(crate) fn apply(self, items: &[Value]) -> Result<Value> {
        propagate_missing!(items);
        let quantities = items.iter().map(Value::require_quantity).collect::<Result<Vec<_>>>()?;
        if quantities.is_empty() && self != Reduction::Sum {
            return Ok(Value::missing("the list is empty"));
        }
        let unit = Quantity::get_common_unit(&quantities, "combine")?;
        Ok(Value::from_computed(Quantity::derive(&quantities, unit, |numbers| self.reduce(numbers))))
    }

    /// Applies `Min` or `Max` to `operands`, at each point if one of them is a series or a list.
    pub(crate) fn apply_elementwise(self, operands: &[Value]) -> Result<Value> {
        if operands.iter().all(|operand| operand.as_quantity().is_some()) {
            return self.apply(operands);
        }
        operands[1..].iter().try_fold(operands[0].clone(), |result, operand| {
            apply_binary(&result, operand, &|left, right| {
                let unit = Quantity::get_common_unit(&[left, right], "combine")?;
                Ok(Quantity::derive(&[left, right], unit, |numbers| self.reduce(numbers)))
            })
        })
    }

    fn reduce(self, numbers: &[f64]) -> f64 {
        let numbers = numbers.iter().copied();
        match self {
            Reduction::Min => numbers.fold(f64::INFINITY, f64::min),
            Reduction::Max => numbers.fold(f64::NEG_INFINITY, f64::max),
            Reduction::Sum => numbers.sum(),
            Reduction::Median => statistics::get_median(numbers),
        }
    }
}

/// Fits a line to the points of `series` whose parameter is in `x_range`. The result has the fields
/// `intercept` and `slope`.
pub(crate) fn fit_line(series: &Series, x_range: RangeInclusive<f64>) -> Result<Value> {
    let mut curve = Curve::from_series(series)?;
    curve.points.retain(|point| x_range.contains(&point.x));
    let point_count = curve.points.len();
    if point_count < 2 {
        propagate_missing!(series.iter_values());
        let message = format!("`fit` needs at least 2 points, but has {point_count}");
        return Err(error(message).with_hint("widen `from` and `to`"));
    }
    if let Some(zero) = curve.points.iter().find(|point| point.y.value == 0.0) {
        let point = format!("{} = {}", series.list_parameters()[0], Quantity::exact(zero.x, zero.x_unit));
        return Ok(Value::missing(format!(
            "`fit` minimises the relative error, but the series is 0 at {point}; exclude it with `from` or `to`"
        )));
    }
    let first = &curve.points[0];
    let intercept = curve.derive(first.y.unit, |points| regression::fit_line(points).intercept);
    let slope = curve.derive(first.y.unit.divide(first.x_unit), |points| regression::fit_line(points).slope);
    Ok(Value::from_fields([("intercept", intercept), ("slope", slope)]))
}

/// The parameter value at which the series `left` crosses `right`.
pub(crate) fn find_crossover(left: &Value, right: &Value) -> Result<Value> {
    let difference = apply_binary(left, right, &Quantity::checked_sub)?;
    let Value::Series(series) = &difference else { return Ok(difference) };
    let curve = Curve::from_series(series)?;
    let estimates: Vec<_> = curve.points.iter().map(|point| (point.x, point.y.value)).collect();
    if regression::find_zero_crossing(&estimates).is_none() {
        propagate_missing!(series.iter_values());
        return Ok(Value::missing("the series never cross within the sweep"));
    }
    let first = &curve.points[0];
    let last = &curve.points[curve.points.len() - 1];
    Ok(curve.derive(first.x_unit, |points| {
        // In a draw without a crossing, the crossing is outside the sweep. It is before the start if the
        // sign at the first point is opposite to the estimate's.
        let (_, first_y) = points[0];
        let nearest_end = if first_y * first.y.value < 0.0 { first.x } else { last.x };
        regression::find_zero_crossing(points).unwrap_or(nearest_end)
    }))
}

/// The non-missing values of a series that has one numeric parameter, sorted by that parameter.
struct Curve<'a> {
    points: Vec<CurvePoint<'a>>,
}

struct CurvePoint<'a> {
    x: f64,
    x_unit: Unit,
    y: &'a Quantity,
}

impl<'a> Curve<'a> {
    fn from_series(series: &'a Series) -> Result<Self> {
        let mut points = Vec::new();
        for Row { point, value } in &series.rows {
            let [(_, ParameterValue::Number(x, x_unit))] = point[..] else {
                return Err(error(
                    "expected a series with exactly one open parameter, which must be numeric",
                )
                .with_hint("select values for the other parameters, as in `(m=10)`"));
            };
            if !value.is_missing() {
                points.push(CurvePoint { x, x_unit, y: value.require_quantity()? });
            }
        }
        points.sort_by(|left, right| left.x.total_cmp(&right.x));
        Ok(Curve { points })
    }

    /// Applies `formula` to the (x, y) pairs of the curve, and again for each draw of the y values.
    fn derive(&self, unit: Unit, formula: impl Fn(&[(f64, f64)]) -> f64) -> Value {
        let inputs: Vec<&Quantity> = self.points.iter().map(|point| point.y).collect();
        Value::from_computed(Quantity::derive(&inputs, unit, |y_values| {
            let pairs: Vec<_> = self.points.iter().zip(y_values).map(|(point, &y)| (point.x, y)).collect();
            formula(&pairs)
        }))
    }
}
