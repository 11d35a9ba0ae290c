//! Checks and evaluates the arguments of a function call, and dispatches to the function.

use super::builtins::{self, Reduction};
use super::condition::{ClaimStatus, Condition};
use super::extremes;
use super::function::{Builtin, Function};
use super::metric::Metric;
use super::syntax::{Argument, Expr};
use super::value::{Series, Value, propagate_missing};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::quantity::Quantity;
use std::cmp::Ordering;

/// The operations of the interpreter that functions use to evaluate their arguments.
pub(crate) trait ArgumentEvaluator {
    fn evaluate(&self, expr: &Expr) -> Result<Value>;
    /// Evaluates `expr`, and records it as an operand for the enclosing claim to report.
    fn evaluate_operand(&self, expr: &Expr) -> Result<Value>;
    /// Evaluates `expr` with its cases standing for `metric`. Returns `None` if it refers to no case.
    fn evaluate_with_metric(&self, expr: &Expr, metric: Metric) -> Result<Option<Value>>;
    /// Evaluates `claim(text, condition)`, which is the expression `call`.
    fn evaluate_claim(&self, text: &Expr, condition: &Expr, call: &Expr) -> Result<Value>;
    /// Evaluates `between(low, high, operand)`, which is the expression `call`.
    fn evaluate_between(&self, bounds: [&Expr; 2], operand: &Expr, call: &Expr) -> Result<Value>;
    /// Evaluates `expr` on each machine that has a fresh record of every block.
    fn evaluate_on_machines(&self, expr: &Expr) -> Result<Vec<Value>>;
}

/// A call of a function, with its arguments unevaluated.
pub(crate) struct FunctionCall<'a> {
    pub name: &'a str,
    pub function: Function,
    pub arguments: &'a [Argument],
    /// The entire call expression.
    pub expr: &'a Expr,
}

/// The keyword arguments of `fit`. No other function has any.
#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum FitBound {
    From,
    To,
}

impl FunctionCall<'_> {
    pub(crate) fn evaluate(&self, evaluator: &dyn ArgumentEvaluator) -> Result<Value> {
        let mut positional = Vec::new();
        let mut fit_bounds = Vec::new();
        for Argument { name, value } in self.arguments {
            match name.as_deref().map(str::parse::<FitBound>) {
                None => positional.push(value),
                Some(Ok(bound)) if self.function == Function::Builtin(Builtin::Fit) => {
                    fit_bounds.push((bound, value))
                }
                Some(_) => return Err(self.create_usage_error()),
            }
        }
        match (self.function, &positional[..]) {
            (Function::Metric(metric), [argument]) => {
                evaluator.evaluate_with_metric(argument, metric)?.ok_or_else(|| self.create_usage_error())
            }
            (Function::Metric(_), _) => Err(self.create_usage_error()),
            (Function::Builtin(Builtin::Claim), [text, condition]) => {
                evaluator.evaluate_claim(text, condition, self.expr)
            }
            (Function::Builtin(Builtin::Between), [low, high, operand]) => {
                evaluator.evaluate_between([low, high], operand, self.expr)
            }
            (Function::Builtin(Builtin::Across), [operand]) => {
                extremes::find_range(&evaluator.evaluate_on_machines(operand)?)
            }
            (Function::Builtin(Builtin::Choose), [condition, if_holds, otherwise]) => {
                let condition = evaluator.evaluate(condition)?;
                propagate_missing!([&condition]);
                let holds = condition.to_condition()?.get_status() == ClaimStatus::Holds;
                evaluator.evaluate(if holds { if_holds } else { otherwise })
            }
            (Function::Builtin(Builtin::Exists), [operand]) => {
                let is_missing = matches!(evaluator.evaluate(operand)?, Value::Missing(_));
                Ok(Value::Condition(Condition::exact(!is_missing)))
            }
            (Function::Builtin(builtin), _) => {
                let evaluate_argument = |argument: &&Expr| {
                    if builtin == Builtin::Within {
                        evaluator.evaluate_operand(argument)
                    } else {
                        evaluator.evaluate(argument)
                    }
                };
                let values = positional.iter().map(evaluate_argument).collect::<Result<Vec<_>>>()?;
                self.apply_builtin(builtin, &values, &|series| evaluate_fit(evaluator, series, &fit_bounds))
            }
        }
    }

    /// Applies `builtin` to the `values` of its positional arguments.
    fn apply_builtin(
        &self,
        builtin: Builtin,
        values: &[Value],
        fit: &dyn Fn(&Series) -> Result<Value>,
    ) -> Result<Value> {
        propagate_missing!(values);
        let create_number = |number: f64| Value::Number(Quantity::dimensionless(number));
        match (builtin, values) {
            (Builtin::Abs, [value]) => builtins::compute_abs(value),
            (Builtin::Sqrt, [value]) => builtins::compute_sqrt(value),
            (Builtin::Log, [value]) => builtins::compute_log(value, &create_number(std::f64::consts::E)),
            (Builtin::Log, [value, base]) => builtins::compute_log(value, base),
            (Builtin::Round, [value]) => builtins::round_to_decimals(value, &create_number(0.0)),
            (Builtin::Round, [value, decimal_count]) => builtins::round_to_decimals(value, decimal_count),
            (Builtin::Len, [list]) => Ok(create_number(list.to_items()?.len() as f64)),
            (Builtin::Min, [list]) => Reduction::Min.apply(&list.to_items()?),
            (Builtin::Min, _) => Reduction::Min.apply_elementwise(values),
            (Builtin::Max, [list]) => Reduction::Max.apply(&list.to_items()?),
            (Builtin::Max, _) => Reduction::Max.apply_elementwise(values),
            (Builtin::Sum, [list]) => Reduction::Sum.apply(&list.to_items()?),
            (Builtin::Median, [list]) => Reduction::Median.apply(&list.to_items()?),
            (Builtin::Within, [value, reference, tolerance]) => {
                builtins::check_within(value, reference, tolerance)
            }
            (Builtin::Argmin, [series]) => extremes::locate_extreme(series, Ordering::Less),
            (Builtin::Argmax, [series]) => extremes::locate_extreme(series, Ordering::Greater),
            (Builtin::Fit, [Value::Series(series)]) => fit(series),
            (Builtin::Crossover, [left @ Value::Series(_), right]) => builtins::find_crossover(left, right),
            // The variants are listed so that a new function without an implementation does not compile.
            (
                Builtin::Abs
                | Builtin::Sqrt
                | Builtin::Log
                | Builtin::Round
                | Builtin::Len
                | Builtin::Sum
                | Builtin::Median
                | Builtin::Within
                | Builtin::Fit
                | Builtin::Crossover
                | Builtin::Argmin
                | Builtin::Argmax
                | Builtin::Claim
                | Builtin::Between
                | Builtin::Across
                | Builtin::Choose
                | Builtin::Exists,
                _,
            ) => Err(self.create_usage_error()),
        }
    }

    fn create_usage_error(&self) -> Diagnostic {
        let name = self.name;
        error(format!(
            "invalid arguments for `{name}`: expected `{name}({})`",
            self.function.describe_parameters()
        ))
    }
}

/// Evaluates the `from` and `to` arguments of `fit`, and fits a line to `series` between them.
fn evaluate_fit(
    evaluator: &dyn ArgumentEvaluator,
    series: &Series,
    bounds: &[(FitBound, &Expr)],
) -> Result<Value> {
    let mut from = f64::NEG_INFINITY;
    let mut to = f64::INFINITY;
    for &(bound, expr) in bounds {
        let value = evaluator.evaluate(expr)?;
        propagate_missing!([&value]);
        let number = value.require_quantity()?.value;
        match bound {
            FitBound::From => from = number,
            FitBound::To => to = number,
        }
    }
    builtins::fit_line(series, from..=to)
}
