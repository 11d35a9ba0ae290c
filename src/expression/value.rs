//! The values to which expressions evaluate.

use super::condition::{Claim, ClaimStatus, Condition};
use super::metric::Metric;
use super::parameter::ParameterValue;
use super::series::{Row, SweepTable};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::quantity::Quantity;
use crate::quantity::format::{self, EXACT_DIGITS};
use indexmap::IndexMap;
use std::sync::Arc;

/// Significant digits of a measured number in JSON. More would expose floating-point differences between hosts.
pub(crate) const JSON_DIGITS: usize = 6;

/// The result of evaluating an expression.
#[derive(Clone)]
pub(crate) enum Value {
    Number(Quantity),
    Text(String),
    Condition(Condition),
    List(Arc<[Value]>),
    /// Named values, such as the `slope` and `intercept` of a fit.
    Fields(Arc<IndexMap<String, Value>>),
    Series(Arc<Series>),
    Block(Arc<dyn BlockValue>),
    /// The version of a tool or package in a `when` condition, or `None` if it is not installed.
    Version(Option<String>),
    Claim(Arc<Claim>),
    /// The result of `across`.
    Range(Arc<ValueRange>),
    /// A value that is not available on this machine. It is displayed as `n/a`.
    Missing(MissingValue),
}

/// One value for each point of a sweep.
pub(crate) type Series = SweepTable<Value>;

/// The smallest and the largest of several numbers.
pub(crate) struct ValueRange {
    pub min: Quantity,
    pub max: Quantity,
}

/// Why a value is not available.
#[derive(Clone)]
pub(crate) struct MissingValue {
    pub reason: String,
    /// Whether no warning is needed, because the cause has been reported or the author intended it.
    pub is_expected: bool,
}

/// A `bench`, `run` or `xray` block with its measurements, as expressions access it.
pub(crate) trait BlockValue: Send + Sync {
    fn get_name(&self) -> &str;
    /// The names that `get_field` accepts, for suggestions.
    fn list_fields(&self) -> Vec<String>;
    /// Evaluates `block.name`. `metric` applies if `name` is a case.
    fn get_field(&self, name: &str, metric: Metric) -> Result<Value>;
    /// The `metric` of a `bench` block that has no `case` markers, or `None` for any other block.
    fn get_unnamed_case(&self, metric: Metric) -> Result<Option<Value>>;
    /// The cases of a `bench` block, or `None` for any other block.
    fn list_timed_cases(&self) -> Option<Vec<TimedCase<'_>>>;
}

/// A case of a `bench` block, and its time at each sweep point.
pub(crate) struct TimedCase<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub times: &'a Series,
}

impl ValueRange {
    /// The fields `min` and `max`.
    pub(crate) fn to_fields(&self) -> Value {
        Value::from_fields([
            ("min", Value::Number(self.min.clone())),
            ("max", Value::Number(self.max.clone())),
        ])
    }
}

impl Value {
    /// A missing value that causes a warning if it is displayed.
    pub(crate) fn missing(reason: impl Into<String>) -> Value {
        Value::Missing(MissingValue { reason: reason.into(), is_expected: false })
    }

    /// A missing value that causes no warning.
    pub(crate) fn expected_missing(reason: impl Into<String>) -> Value {
        Value::Missing(MissingValue { reason: reason.into(), is_expected: true })
    }

    /// The substitute for a value whose formula has an error, which has been reported.
    pub(crate) fn failed() -> Value {
        Value::expected_missing("its formula has an error")
    }

    pub(crate) fn from_fields<K: Into<String>>(fields: impl IntoIterator<Item = (K, Value)>) -> Value {
        Value::Fields(Arc::new(fields.into_iter().map(|(name, value)| (name.into(), value)).collect()))
    }

    /// Wraps the result of a computation. An infinite or NaN result, as from a division by zero, is missing.
    pub(crate) fn from_computed(mut quantity: Quantity) -> Value {
        if !quantity.value.is_finite() {
            return Value::missing("the arithmetic has no finite result");
        }
        if let Some(draws) = &quantity.draws
            && draws.iter().any(|draw| !draw.is_finite())
        {
            // A draw outside a function's domain, such as a negative radicand, belongs to the lower tail.
            let lowest = draws.iter().copied().filter(|draw| draw.is_finite()).fold(quantity.value, f64::min);
            let clamped = draws.iter().map(|&draw| if draw.is_finite() { draw } else { lowest });
            quantity.draws = Some(clamped.collect());
        }
        Value::Number(quantity)
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Value::Missing(_))
    }

    pub(crate) fn as_quantity(&self) -> Option<&Quantity> {
        if let Value::Number(quantity) = self { Some(quantity) } else { None }
    }

    /// The quantity of a number. Any other value is a type error.
    pub(crate) fn require_quantity(&self) -> Result<&Quantity> {
        self.as_quantity().ok_or_else(|| self.create_type_error("a number"))
    }

    /// Converts the value to a condition. A version is true if the software is installed.
    pub(crate) fn to_condition(&self) -> Result<Condition> {
        match self {
            Value::Condition(condition) => Ok(condition.clone()),
            Value::Version(version) => Ok(Condition::exact(version.is_some())),
            _ => Err(self
                .create_type_error("a condition")
                .with_hint("compare it with something, as in `a / b > 2`")),
        }
    }

    pub(crate) fn to_parameter_value(&self) -> Result<ParameterValue> {
        match self {
            Value::Number(quantity) => Ok(ParameterValue::Number(quantity.value, quantity.unit)),
            Value::Text(text) => Ok(ParameterValue::Text(text.clone())),
            Value::Condition(condition) => {
                Ok(ParameterValue::Boolean(condition.get_status() == ClaimStatus::Holds))
            }
            _ => Err(self.create_type_error("a number or text")),
        }
    }

    /// The items of a list, or the values of a series.
    pub(crate) fn to_items(&self) -> Result<Vec<Value>> {
        match self {
            Value::List(items) => Ok(items.to_vec()),
            Value::Series(series) => Ok(series.iter_values().cloned().collect()),
            _ => Err(self.create_type_error("a list")),
        }
    }

    /// The number of scalars and lists in this value, counted recursively.
    pub(crate) fn count_items(&self) -> usize {
        match self {
            Value::List(items) => items.iter().map(Value::count_items).sum::<usize>() + 1,
            Value::Series(series) => series.iter_values().map(Value::count_items).sum(),
            _ => 1,
        }
    }

    /// The error for finding this value where the noun phrase `expected` describes the required type.
    pub(crate) fn create_type_error(&self, expected: &str) -> Diagnostic {
        let diagnostic = error(format!("expected {expected}, but this is {}", self.describe_type()));
        match self.suggest_selection() {
            Some(hint) => diagnostic.with_hint(hint),
            None => diagnostic,
        }
    }

    fn describe_type(&self) -> String {
        match self {
            Value::Number(quantity) => quantity.unit.describe(),
            Value::Text(_) => "text".into(),
            Value::Condition(_) => "a condition".into(),
            Value::List(_) => "a list".into(),
            Value::Fields(_) => "a group of values".into(),
            Value::Series(_) => "a series".into(),
            Value::Block(_) => "a block".into(),
            Value::Version(_) => "a version".into(),
            Value::Claim(_) => "a claim".into(),
            Value::Range(_) => "a range".into(),
            Value::Missing(_) => "n/a".into(),
        }
    }

    /// A hint on how to get a scalar from a compound value.
    fn suggest_selection(&self) -> Option<String> {
        match self {
            Value::List(_) => Some("select an item with `[0]`, or use `sum`, `median` or `len`".into()),
            Value::Fields(fields) => Some(format!("select a field, as in `.{}`", fields.keys().next()?)),
            Value::Range(_) => Some("select an end, with `.min` or `.max`".into()),
            Value::Series(series) => {
                Some(format!("select a point, as in `({})`", series.format_example_arguments()?))
            }
            Value::Block(block) => {
                Some(format!("select a field, as in `{}.{}`", block.get_name(), block.list_fields().first()?))
            }
            _ => None,
        }
    }

    /// Converts the value to JSON, with numbers in seconds and bytes.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        match self {
            Value::Number(quantity) if quantity.is_approximate() => {
                format::round_to_digits(quantity.value, JSON_DIGITS).into()
            }
            Value::Number(quantity) => {
                ParameterValue::Number(format::round_to_digits(quantity.value, EXACT_DIGITS), quantity.unit)
                    .to_json()
            }
            Value::Text(text) => text.as_str().into(),
            Value::Condition(condition) => match condition.get_status() {
                ClaimStatus::Holds => true.into(),
                ClaimStatus::False => false.into(),
                ClaimStatus::Unsure | ClaimStatus::NotApplicable => serde_json::Value::Null,
            },
            Value::List(items) => items.iter().map(Value::to_json).collect(),
            Value::Fields(fields) => {
                fields.iter().map(|(name, value)| (name.clone(), value.to_json())).collect()
            }
            Value::Series(series) => series.rows.iter().map(convert_row_to_json).collect(),
            Value::Claim(claim) => claim.status.get_name().into(),
            Value::Range(range) => range.to_fields().to_json(),
            Value::Block(_) | Value::Version(_) | Value::Missing(_) => serde_json::Value::Null,
        }
    }
}

fn convert_row_to_json(row: &Row<Value>) -> serde_json::Value {
    let parameters = row.point.iter().map(|(name, value)| (name.as_str(), value.to_json()));
    parameters.chain([("value", row.value.to_json())]).collect()
}

impl From<bool> for Value {
    fn from(is_true: bool) -> Value {
        Value::Condition(Condition::exact(is_true))
    }
}

impl From<&ParameterValue> for Value {
    fn from(parameter: &ParameterValue) -> Value {
        match parameter {
            ParameterValue::Number(number, unit) => Value::Number(Quantity::exact(*number, *unit)),
            ParameterValue::Boolean(is_true) => Value::from(*is_true),
            ParameterValue::Text(text) => Value::Text(text.clone()),
        }
    }
}

/// A series without parameters is converted to its only value.
impl From<Series> for Value {
    fn from(mut series: Series) -> Value {
        match series.rows.first() {
            None => Value::missing("the sweep has no points on this machine"),
            Some(row) if row.point.is_empty() => series.rows.swap_remove(0).value,
            Some(_) => Value::Series(series.into()),
        }
    }
}

/// Returns the first missing value among `$values`, if there is one, from the enclosing function.
macro_rules! propagate_missing {
    ($values:expr) => {
        if let Some(missing) = $values.into_iter().find(|value| value.is_missing()) {
            return Ok(Value::clone(missing));
        }
    };
}
pub(super) use propagate_missing;
