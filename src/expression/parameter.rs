//! Values of sweep parameters, and the points that they form.

use crate::quantity::format::round_to_digits;
use crate::quantity::{Quantity, Unit};
use std::fmt;

/// Integers of smaller magnitude than this fit in an `i64`.
const MAX_JSON_INTEGER: f64 = 9e18;
/// Relative difference below which two non-integer parameter values are equal.
const EQUALITY_TOLERANCE: f64 = 1e-12;
/// Significant digits of a non-integer in a `ParameterKey`, which correspond to `EQUALITY_TOLERANCE`.
const KEY_DIGITS: usize = 12;

/// One value of a sweep parameter.
#[derive(Clone, Debug)]
pub(crate) enum ParameterValue {
    /// A number in seconds and bytes, and its unit.
    Number(f64, Unit),
    Boolean(bool),
    Text(String),
}

/// The name and value of each parameter at one point of a sweep, in declaration order.
pub(crate) type SweepPoint = Vec<(String, ParameterValue)>;

/// A hashable form of a `ParameterValue`.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum ParameterKey<'a> {
    NumberBits(u64),
    Boolean(bool),
    Text(&'a str),
}

impl ParameterValue {
    pub(crate) fn to_key(&self) -> ParameterKey<'_> {
        match *self {
            // Adding zero converts -0 to 0.
            ParameterValue::Number(number, _) if number.fract() == 0.0 => {
                ParameterKey::NumberBits((number + 0.0).to_bits())
            }
            ParameterValue::Number(number, _) => {
                ParameterKey::NumberBits(round_to_digits(number, KEY_DIGITS).to_bits())
            }
            ParameterValue::Boolean(boolean) => ParameterKey::Boolean(boolean),
            ParameterValue::Text(ref text) => ParameterKey::Text(text),
        }
    }

    pub(crate) fn as_number(&self) -> Option<f64> {
        if let ParameterValue::Number(number, _) = self { Some(*number) } else { None }
    }

    /// Converts the value to JSON. A number without a fractional part becomes an integer, even `1e3`.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        match self {
            ParameterValue::Number(number, _) if number.fract() == 0.0 && number.abs() < MAX_JSON_INTEGER => {
                (*number as i64).into()
            }
            ParameterValue::Number(number, _) => (*number).into(),
            ParameterValue::Boolean(boolean) => (*boolean).into(),
            ParameterValue::Text(text) => text.as_str().into(),
        }
    }
}

/// Equality ignores the unit, so `4096` equals `4KiB`.
impl PartialEq for ParameterValue {
    fn eq(&self, other: &ParameterValue) -> bool {
        match (self, other) {
            (ParameterValue::Number(left, _), ParameterValue::Number(right, _)) => {
                left == right || (left.fract() != 0.0 && (left / right - 1.0).abs() < EQUALITY_TOLERANCE)
            }
            _ => self.to_json() == other.to_json(),
        }
    }
}

/// Formats the value for a page, as in `4 KiB` or `10,000`.
impl fmt::Display for ParameterValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ParameterValue::Number(number, unit) => Quantity::exact(*number, *unit).fmt(formatter),
            ParameterValue::Boolean(boolean) => boolean.fmt(formatter),
            ParameterValue::Text(text) => text.fmt(formatter),
        }
    }
}

/// The value of the parameter `name` at `point`.
pub(crate) fn find_parameter<'a>(point: &'a SweepPoint, name: &str) -> Option<&'a ParameterValue> {
    point.iter().find(|(parameter, _)| parameter == name).map(|(_, value)| value)
}

/// The key of the timing of a block that has neither cases nor a sweep.
pub(crate) const UNNAMED_ENTRY_KEY: &str = "call";

/// The key under which a record stores the case or recorded value `name` at `point`, such as `list n=1000`.
///
/// If both `name` and `point` are empty, the key is `UNNAMED_ENTRY_KEY`.
pub(crate) fn format_entry_key(name: &str, point: &SweepPoint) -> String {
    let mut words = Vec::new();
    if !name.is_empty() {
        words.push(name.to_owned());
    }
    words.extend(point.iter().map(|(parameter, value)| format!("{parameter}={}", value.to_json())));
    if words.is_empty() { UNNAMED_ENTRY_KEY.into() } else { words.join(" ") }
}
