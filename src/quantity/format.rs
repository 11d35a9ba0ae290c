//! Formats quantities with no more digits than their uncertainty supports.

pub(crate) use super::digits::{EXACT_DIGITS, format_exact, format_significant, round_to_digits};

use super::digits::get_exponent;
use super::number::Quantity;
use super::scale::Scale;
use super::unit::Unit;
use crate::diagnostic::{Result, error};
use std::fmt;

/// The most significant digits that a measured value gets by default.
const MAX_MEASURED_DIGITS: i32 = 3;

/// The significant digits of the bound in `0 ± 350 µs`.
const BOUND_DIGITS: usize = 2;
/// The significant digits of an exact percentage.
const PERCENTAGE_DIGITS: usize = 3;

/// Formatting options, which the filters of a `{{ }}` value set.
#[derive(Clone, Debug, Default)]
pub(crate) struct NumberFormat {
    /// Number of significant digits. By default it follows from the uncertainty.
    pub digits: Option<usize>,
    /// By default the scale follows from the magnitude.
    pub scale: Option<Scale>,
    /// Whether the interval is displayed after the value.
    pub interval: bool,
}

/// The parts of a formatted quantity. They are separate because prose and maths typeset them differently.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FormattedQuantity {
    pub number: String,
    pub unit: String,
    /// The lower and upper bounds, or `None` for an exact value.
    pub interval: Option<(String, String)>,
}

impl NumberFormat {
    /// Fails if `scale` is set, and is not a multiple of `unit`.
    pub(crate) fn check_unit(&self, unit: Unit) -> Result<()> {
        match &self.scale {
            Some(scale) if scale.unit != unit => {
                Err(error(format!("{} cannot be shown in {}", unit.describe(), scale.name)))
            }
            _ => Ok(()),
        }
    }
}

impl FormattedQuantity {
    /// The number and the unit: `18.2 ns`.
    pub(crate) fn format_value(&self) -> String {
        self.append_unit(&self.number)
    }

    /// The interval and the unit: `17.9 to 18.5 ns`.
    pub(crate) fn format_interval(&self) -> Option<String> {
        self.interval.as_ref().map(|(low, high)| self.append_unit(&format!("{low} to {high}")))
    }

    /// The value, and the interval if there is one: `18.2 ns (17.9 to 18.5 ns)`.
    pub(crate) fn format_with_interval(&self) -> String {
        match self.format_interval() {
            Some(interval) => format!("{} ({interval})", self.format_value()),
            None => self.format_value(),
        }
    }

    fn append_unit(&self, number: &str) -> String {
        if self.unit.is_empty() { number.to_owned() } else { format!("{number} {}", self.unit) }
    }
}

impl Quantity {
    /// Formats this quantity with the options `format`.
    pub(crate) fn format_with(&self, format: &NumberFormat) -> FormattedQuantity {
        let (low, high) = self.get_interval();
        if low == high || self.is_discrete {
            return self.format_exact_value(format, low, high);
        }
        // The sign and the digits of an estimate whose interval includes zero are noise, so its bound is displayed.
        let includes_zero = low <= 0.0 && high >= 0.0;
        let magnitude = if includes_zero { high.max(-low) } else { self.value };
        let supported_digits =
            if includes_zero { BOUND_DIGITS } else { count_supported_digits(self.value, (high - low) / 2.0) };
        let digits = format.digits.unwrap_or(supported_digits);
        let scale = self.select_scale(format, magnitude, digits);
        let number = format_significant(magnitude / scale.factor, digits);
        FormattedQuantity {
            number: if includes_zero { format!("0 ± {number}") } else { number },
            interval: Some(format_bounds(magnitude, low, high, scale.factor)),
            unit: scale.name.into(),
        }
    }

    /// Formats a value all of whose digits are significant. `low` and `high` differ only if it is discrete.
    fn format_exact_value(&self, format: &NumberFormat, low: f64, high: f64) -> FormattedQuantity {
        let scale = self.select_scale(format, self.value, format.digits.unwrap_or(EXACT_DIGITS));
        let format_number = |value: f64| match format.digits {
            Some(digits) => format_significant(value / scale.factor, digits),
            None if scale == Scale::PERCENT => format_exact(round_percentage(value / scale.factor)),
            None => format_exact(value / scale.factor),
        };
        FormattedQuantity {
            number: format_number(self.value),
            interval: (low < high).then(|| (format_number(low), format_number(high))),
            unit: scale.name.to_string(),
        }
    }

    /// The scale in which to display `digits` significant digits of `value`.
    fn select_scale(&self, format: &NumberFormat, value: f64, digits: usize) -> Scale {
        match &format.scale {
            Some(scale) => scale.clone(),
            None if digits == EXACT_DIGITS => Scale::select_for_exact_value(value, self.unit),
            // Without rounding first, 999.7 ns would be displayed as "1000 ns".
            None => Scale::select_for_value(round_to_digits(value, digits), self.unit),
        }
    }

    /// Formats this quantity with the default options.
    pub(crate) fn format_default(&self) -> FormattedQuantity {
        self.format_with(&NumberFormat::default())
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.format_default().format_value())
    }
}

/// Formats `10 to 25 ns`, or `500 ns to 2 µs` if the scales differ. Ends that look equal are written once.
pub(crate) fn format_range(start: &Quantity, end: &Quantity, format: &NumberFormat) -> String {
    let start_text = start.format_with(format);
    let end_text = end.format_with(format);
    if start_text.format_value() == end_text.format_value() {
        return end_text.format_value();
    }
    let omits_unit = start_text.unit == end_text.unit || start_text.number == "0";
    let start_text = if omits_unit { start_text.number } else { start_text.format_value() };
    format!("{start_text} to {}", end_text.format_value())
}

/// Rounds to `PERCENTAGE_DIGITS`, but keeps every integer digit, and never rounds to exactly 100.
fn round_percentage(percentage: f64) -> f64 {
    let min_digits = PERCENTAGE_DIGITS.max((get_exponent(percentage) + 1).max(0) as usize);
    let mut candidates = (min_digits..EXACT_DIGITS).map(|digits| round_to_digits(percentage, digits));
    candidates.find(|rounded| rounded.abs() != 100.0).unwrap_or(percentage)
}

/// The number of digits of `value` down to the first digit of its interval's `half_width`.
fn count_supported_digits(value: f64, half_width: f64) -> usize {
    (get_exponent(value) - get_exponent(half_width) + 1).clamp(1, MAX_MEASURED_DIGITS) as usize
}

/// Formats `low / factor` and `high / factor` to the same decimal position.
///
/// That position distinguishes the bounds where possible, and gives `value` at least two significant digits
/// and the larger bound at most four.
fn format_bounds(value: f64, low: f64, high: f64, factor: f64) -> (String, String) {
    let half_width = (high - low) / 2.0;
    let largest_magnitude = low.abs().max(high.abs());
    let last_exponent = get_exponent(half_width / factor)
        .min(get_exponent(value / factor) - 1)
        .max(get_exponent(largest_magnitude / factor) - 3);
    let format_bound =
        |bound: f64| format_significant(bound, (get_exponent(bound) - last_exponent + 1).max(1) as usize);
    (format_bound(low / factor), format_bound(high / factor))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::monte_carlo::{Uncertainty, generate_draws};

    fn create_measured(value: f64, unit: Unit, margin: f64) -> Quantity {
        let uncertainty = Uncertainty { samples: &[value], margin, drift: 0.0 };
        let draws = generate_draws(value, &uncertainty, 1, 2);
        Quantity { draws: Some(draws.into()), ..Quantity::exact(value, unit) }
    }

    #[test]
    fn uncertainty_limits_significant_digits() {
        assert_eq!(
            create_measured(18.234e-9, Unit::TIME, 0.02).format_default().format_with_interval(),
            "18.2 ns (17.9 to 18.6 ns)"
        );
        assert_eq!(create_measured(18.234e-9, Unit::TIME, 0.0001).to_string(), "18.2 ns");
        assert_eq!(create_measured(144.0, Unit::NONE, 0.1).to_string(), "140");
        assert_eq!(create_measured(999.7e-9, Unit::TIME, 0.002).to_string(), "1.00 µs");
        assert_eq!(create_measured(3.14e9, Unit::THROUGHPUT, 0.05).to_string(), "3.1 GB/s");
    }

    #[test]
    fn exact_values_keep_all_digits() {
        let format_size = |bytes| Quantity::exact(bytes, Unit::SIZE).to_string();
        assert_eq!(format_size(24.0), "24 B");
        assert_eq!(format_size(32768.0), "32 KiB");
        assert_eq!(format_size(8e6), "8 MB");
        assert_eq!(format_size(8_000_056.0), "8,000,056 B");
        assert_eq!(Quantity::dimensionless(0.1 + 0.2).to_string(), "0.3");
        assert_eq!(Quantity::dimensionless(-8_640_001.0).to_string(), "-8,640,001");
    }
}
