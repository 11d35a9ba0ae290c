//! The cells of an `estimates` directive, for any output format.

use crate::book::Estimate;
use crate::evaluate::{EvaluatedEstimate, FormattedValue};
use crate::expression::Value;
use crate::quantity::format::{self, NumberFormat};
use crate::quantity::{Quantity, Scale};

/// A fraction is displayed as `1/n` if its reciprocal is this close to an integer.
const RECIPROCAL_TOLERANCE: f64 = 1e-6;

/// The computed cells of one row.
pub(crate) struct EstimateCells {
    pub predicted: FormattedValue,
    pub measured: Option<FormattedValue>,
    pub error: Option<FormattedValue>,
    /// The share of the task that was measured, unless it is the whole.
    pub fraction: Option<String>,
}

pub(crate) fn format_cells(row: &Estimate, result: &EvaluatedEstimate) -> EstimateCells {
    let divisor =
        result.fraction.map_or_default(|fraction| format!(" / {}", Quantity::dimensionless(fraction)));
    let measured = result.measured.as_ref().zip(row.measured.as_ref());
    EstimateCells {
        predicted: format_cell(&result.predicted, row.predicted.as_str()),
        measured: measured
            .map(|(value, formula)| format_cell(value, &format!("{}{divisor}", formula.as_str()))),
        error: result.error.as_ref().map(|error| format_error(error, result)),
        fraction: result.fraction.filter(|&fraction| fraction < 1.0).map(format_fraction),
    }
}

fn format_cell(value: &Value, formula: &str) -> FormattedValue {
    FormattedValue::from_value(value, &NumberFormat::default(), formula)
        .expect("a row's values are numbers or missing")
}

/// Formats a relative error as a signed whole percentage.
fn format_error(error: &Value, result: &EvaluatedEstimate) -> FormattedValue {
    let Some(number) = error.as_quantity() else { return format_cell(error, "") };
    let percent_format = NumberFormat { scale: Some(Scale::PERCENT), ..NumberFormat::default() };
    let mut value = FormattedValue::from_quantity(number, &percent_format, "predicted / measured - 1");
    if let FormattedValue::Number { formatted: written, .. } = &mut value {
        written.number = result.format_error_percentage().unwrap_or_default();
    }
    value
}

/// Formats `fraction` as `1/20` if possible, and otherwise as `30 %`.
fn format_fraction(fraction: f64) -> String {
    let reciprocal = 1.0 / fraction;
    if (reciprocal - reciprocal.round()).abs() < RECIPROCAL_TOLERANCE {
        format!("1/{reciprocal:.0}")
    } else {
        format!("{} %", format::format_significant(fraction * 100.0, 2))
    }
}
