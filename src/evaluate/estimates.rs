//! Evaluates the rows of an `estimates` table.

use crate::book::{Estimate, Estimates};
use crate::diagnostic::{Diagnostic, Result, error, warning};
use crate::expression::broadcast::{apply_binary, apply_unary};
use crate::expression::{Formula, Value};
use crate::quantity::{Quantity, Unit};

/// The operations of the chapter's scope that a table needs. The scope in turn evaluates tables on demand.
pub(crate) trait EstimateContext {
    /// Evaluates a formula whose value is displayed in the table.
    fn evaluate_cell(&self, formula: &Formula) -> Result<Value>;
    fn report(&self, diagnostic: Diagnostic);
}

/// An evaluated row of an `estimates` table. Each value is a number or is missing.
#[derive(Clone)]
pub(crate) struct EvaluatedEstimate {
    pub predicted: Value,
    /// The measurement divided by `fraction`, which extrapolates it to the whole task.
    pub measured: Option<Value>,
    /// The relative error, `predicted / measured - 1`.
    pub error: Option<Value>,
    /// The fraction of the task that was measured.
    pub fraction: Option<f64>,
}

impl EvaluatedEstimate {
    fn from_prediction(predicted: Value, fraction: Option<f64>) -> EvaluatedEstimate {
        EvaluatedEstimate { predicted, measured: None, error: None, fraction }
    }

    /// The error as a signed whole percentage, such as `+12`. Significant digits are meaningless near zero.
    pub(crate) fn format_error_percentage(&self) -> Option<String> {
        // Adding 0.0 turns -0.0 into 0.0.
        Some(format!("{:+.0}", (self.error.as_ref()?.as_quantity()?.value * 100.0).round() + 0.0))
    }

    /// The name and value of `predicted`, and of `measured` if the row has it.
    pub(super) fn iter_columns(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        let measured = self.measured.as_ref().map(|value| ("measured", value));
        [("predicted", &self.predicted)].into_iter().chain(measured)
    }
}

/// Evaluates each row of `table`. A row's error is reported, and its prediction is then missing.
pub(crate) fn evaluate_rows(context: &dyn EstimateContext, table: &Estimates) -> Vec<EvaluatedEstimate> {
    let evaluate_or_report = |row: &Estimate| {
        evaluate_row(context, row).unwrap_or_else(|diagnostic| {
            context.report(diagnostic);
            EvaluatedEstimate::from_prediction(Value::failed(), None)
        })
    };
    table.rows.iter().map(evaluate_or_report).collect()
}

/// The value of the table's name in formulas, which has a field for each named row.
pub(crate) fn collect_named_rows(table: &Estimates, results: &[EvaluatedEstimate]) -> Value {
    let named_rows = table.rows.iter().zip(results).filter_map(|(row, result)| {
        let name = row.name.as_deref()?;
        let columns = result.iter_columns().chain(result.error.as_ref().map(|value| ("error", value)));
        Some((name, Value::from_fields(columns.map(|(column, value)| (column, value.clone())))))
    });
    Value::from_fields(named_rows)
}

fn evaluate_row(context: &dyn EstimateContext, row: &Estimate) -> Result<EvaluatedEstimate> {
    let predicted = evaluate_number(context, &row.predicted)?;
    let fraction = row.fraction.as_ref().map(|formula| evaluate_fraction(context, formula)).transpose()?;
    let Some(measured_formula) = &row.measured else {
        return Ok(EvaluatedEstimate::from_prediction(predicted, fraction));
    };
    let extrapolate = |quantity: &Quantity| Ok(quantity.map(|number| number / fraction.unwrap_or(1.0)));
    let measured = apply_unary(&evaluate_number(context, measured_formula)?, extrapolate)?;
    if let (Some(predicted), Some(measured)) = (predicted.as_quantity(), measured.as_quantity())
        && !predicted.origins.is_disjoint(&measured.origins)
    {
        let diagnostic = warning("this prediction is computed from the timing that it is checked against")
            .with_labeled_span(&row.predicted.get_span(), "")
            .with_labeled_span(&measured_formula.get_span(), "");
        context.report(diagnostic.with_hint("predict from other measurements"));
    }
    let relative_error = apply_binary(&predicted, &measured, &compute_relative_error)
        .map_err(|diagnostic| diagnostic.with_span(&row.predicted.get_span()))?;
    Ok(EvaluatedEstimate { predicted, measured: Some(measured), error: Some(relative_error), fraction })
}

/// Evaluates `formula`, whose result must be a number or missing.
fn evaluate_number(context: &dyn EstimateContext, formula: &Formula) -> Result<Value> {
    match context.evaluate_cell(formula)? {
        value @ (Value::Number(_) | Value::Missing(_)) => Ok(value),
        other => Err(other.create_type_error("a number").with_span(&formula.get_span())),
    }
}

fn evaluate_fraction(context: &dyn EstimateContext, formula: &Formula) -> Result<f64> {
    match evaluate_number(context, formula)? {
        Value::Number(Quantity { value, unit: Unit::NONE, .. }) if value > 0.0 && value <= 1.0 => Ok(value),
        _ => {
            let message =
                format!("`fraction` must be greater than 0 and at most 1, but is `{}`", formula.as_str());
            Err(error(message).with_span(&formula.get_span()))
        }
    }
}

fn compute_relative_error(predicted: &Quantity, measured: &Quantity) -> Result<Quantity> {
    Quantity::get_common_unit(&[predicted, measured], "compare")?;
    Ok(predicted.divide(measured).map(|ratio| ratio - 1.0))
}
