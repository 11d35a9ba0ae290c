//! A value in the form in which a page displays it.

use super::flags::format_caveat_flag;
use crate::diagnostic::Result;
use crate::expression::{Claim, ClaimStatus, Value};
use crate::quantity::format::{FormattedQuantity, NumberFormat, format_range};
use crate::quantity::{Provenance, Quantity};
use std::sync::Arc;

/// A value after its filters have been applied, independent of the output format.
#[derive(Clone)]
pub(crate) enum FormattedValue {
    Number {
        formatted: FormattedQuantity,
        /// Whether the interval is displayed after the value.
        with_interval: bool,
        /// The formula that the number's details panel shows.
        formula: String,
        origins: Provenance,
        /// The number before formatting.
        quantity: Quantity,
    },
    Text(String),
    List(Vec<FormattedValue>),
    /// The serialised result of the `json` filter.
    Json(String),
    Claim(Arc<Claim>),
    /// A value that is displayed as `n/a`, with the reason.
    Missing(String),
}

impl FormattedValue {
    /// Formats `quantity`, which is the result of `formula`.
    pub(crate) fn from_quantity(quantity: &Quantity, format: &NumberFormat, formula: &str) -> FormattedValue {
        FormattedValue::Number {
            formatted: quantity.format_with(format),
            with_interval: format.interval,
            formula: formula.to_owned(),
            origins: quantity.origins.clone(),
            quantity: quantity.clone(),
        }
    }

    /// Formats `value`, which is the result of `formula`. Fails if its type cannot be displayed.
    pub(crate) fn from_value(value: &Value, format: &NumberFormat, formula: &str) -> Result<FormattedValue> {
        Ok(match value {
            Value::Number(quantity) => {
                format.check_unit(quantity.unit)?;
                FormattedValue::from_quantity(quantity, format, formula)
            }
            Value::Range(range) => {
                format.check_unit(range.max.unit)?;
                let text = format_range(&range.min, &range.max, format);
                let flag = format_caveat_flag(&(&range.min.origins | &range.max.origins));
                FormattedValue::Text(flag.map_or_else(|| text.clone(), |flag| format!("{text} ({flag})")))
            }
            Value::Text(text) => FormattedValue::Text(text.clone()),
            Value::Condition(condition) => match condition.get_status() {
                ClaimStatus::Holds => FormattedValue::Text("true".into()),
                status => FormattedValue::Text(status.get_name().into()),
            },
            Value::List(items) => {
                let items = items.iter().map(|item| FormattedValue::from_value(item, format, formula));
                FormattedValue::List(items.collect::<Result<_>>()?)
            }
            Value::Claim(claim) => FormattedValue::Claim(claim.clone()),
            Value::Missing(missing) => FormattedValue::Missing(missing.reason.clone()),
            Value::Fields(_) | Value::Series(_) | Value::Block(_) | Value::Version(_) => {
                return Err(value.create_type_error("a displayable value"));
            }
        })
    }

    /// The value as plain text, without caveats.
    pub(crate) fn to_text(&self) -> String {
        match self {
            FormattedValue::Number { formatted: written, with_interval: true, .. } => {
                written.format_with_interval()
            }
            FormattedValue::Number { formatted: written, .. } => written.format_value(),
            FormattedValue::Text(text) | FormattedValue::Json(text) => text.clone(),
            FormattedValue::List(items) => {
                items.iter().map(FormattedValue::to_text).collect::<Vec<_>>().join(", ")
            }
            FormattedValue::Claim(claim) => claim.text.clone(),
            FormattedValue::Missing(_) => "n/a".into(),
        }
    }
}
