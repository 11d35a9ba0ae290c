//! Rounding and formatting of floating-point numbers by significant digits.

use std::ops::Range;

/// The number of decimal digits that an `f64` always preserves. Rounding to it removes binary rounding error.
pub(crate) const EXACT_DIGITS: usize = f64::DIGITS as usize;
/// Significant digits with which an exact non-integer is displayed, which hides accumulated rounding error.
const FRACTION_DIGITS: usize = 12;
/// Numbers whose decimal exponent is outside this range are formatted in scientific notation.
const POSITIONAL_EXPONENTS: Range<i32> = -7..18;
/// Integer parts with fewer digits than this get no thousands separators.
const MIN_GROUPED_DIGITS: usize = 5;

/// The decimal exponent of the most significant digit of `value`. It is 0 for zero and non-finite values.
pub(crate) fn get_exponent(value: f64) -> i32 {
    // The tolerance gives an exact power of ten the same result with every host's `log10`.
    if value.is_normal() { (value.abs() * (1.0 + 1e-14)).log10().floor() as i32 } else { 0 }
}

/// Rounds `value` to `digits` significant digits.
pub(crate) fn round_to_digits(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// Formats `value` with `digits` significant digits, including trailing zeros.
pub(crate) fn format_significant(value: f64, digits: usize) -> String {
    let value = round_to_digits(value, digits);
    if value == 0.0 {
        return "0".into();
    }
    let exponent = get_exponent(value);
    if !POSITIONAL_EXPONENTS.contains(&exponent) {
        return format!("{value:.*e}", digits - 1);
    }
    let decimal_count = (digits as i32 - 1 - exponent).max(0) as usize;
    group_thousands(format!("{value:.decimal_count$}"))
}

/// Formats an exact `value` without trailing zeros.
pub(crate) fn format_exact(value: f64) -> String {
    // Adding zero converts -0 to 0.
    let value = if value.fract() == 0.0 { value + 0.0 } else { round_to_digits(value, FRACTION_DIGITS) };
    if POSITIONAL_EXPONENTS.contains(&get_exponent(value)) {
        group_thousands(value.to_string())
    } else {
        format!("{value:e}")
    }
}

fn group_thousands(mut number: String) -> String {
    let integer_start = usize::from(number.starts_with('-'));
    let integer_end = number.find('.').unwrap_or(number.len());
    let digit_count = integer_end - integer_start;
    if digit_count >= MIN_GROUPED_DIGITS {
        for group in 1..=(digit_count - 1) / 3 {
            number.insert(integer_end - 3 * group, ',');
        }
    }
    number
}
