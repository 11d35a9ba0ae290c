//! Chooses round tick values for an axis, and formats their labels.

use super::axis_range::AxisRange;
use crate::quantity::format::{self, NumberFormat};
use crate::quantity::{Quantity, Scale, Unit};
use std::ops::Range;

/// A logarithmic axis whose ends have at most this ratio gets evenly spaced tick values.
const MAX_LINEAR_TICK_RATIO: f64 = 3.0;
/// The bound on the difference between the exponents of adjacent ticks.
const MAX_EXPONENT_STEP: i32 = 1000;
/// Powers of ten are written as such, like `10⁴`, from this absolute exponent.
const MIN_SUPERSCRIPT_EXPONENT: i32 = 4;
const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// The magnitudes of an axis for which plain numbers get an SI prefix.
const PREFIXED_MAGNITUDES: Range<f64> = 1e5..1e12;

struct SiPrefix {
    factor: f64,
    symbol: char,
}

const SI_PREFIXES: [SiPrefix; 3] = [
    SiPrefix { factor: 1e9, symbol: 'G' },
    SiPrefix { factor: 1e6, symbol: 'M' },
    SiPrefix { factor: 1e3, symbol: 'k' },
];

/// A labelled value on an axis, at which a grid line is drawn.
#[derive(Clone)]
pub(crate) struct Tick {
    pub value: f64,
    pub label: String,
}

/// About `target_count` or fewer ticks within `range`, in ascending order.
pub(crate) fn generate_ticks(range: &AxisRange, target_count: usize) -> Vec<Tick> {
    let values =
        find_log_values(range, target_count).unwrap_or_else(|| get_linear_values(range, target_count));
    values.into_iter().map(|value| Tick { value, label: format_label(range, value) }).collect()
}

/// The densest sequence of at most `max_count` powers or their multiples, if it has at least two values.
fn find_log_values(range: &AxisRange, max_count: usize) -> Option<Vec<f64>> {
    if !range.is_log || range.high <= MAX_LINEAR_TICK_RATIO * range.low {
        return None;
    }
    let base: f64 = if range.has_binary_data { 2.0 } else { 10.0 };
    let exponents = range.low.log(base).floor() as i32..=range.high.log(base).ceil() as i32;
    let get_values = |exponent_step: i32, multiples: &[f64]| -> Vec<f64> {
        exponents
            .clone()
            .filter(|exponent| exponent % exponent_step == 0)
            .flat_map(|exponent| multiples.iter().map(move |multiple| multiple * base.powi(exponent)))
            .map(|value| format::round_to_digits(value, 15))
            .filter(|&value| range.contains(value))
            .collect()
    };
    let densest = get_values(1, if range.has_binary_data { &[1.0] } else { &[1.0, 2.0, 5.0] });
    let sparser = (1..MAX_EXPONENT_STEP).map(|exponent_step| get_values(exponent_step, &[1.0]));
    let values = std::iter::once(densest).chain(sparser).find(|values| values.len() <= max_count)?;
    (values.len() > 1).then_some(values)
}

/// Multiples of a step of 1, 2 or 5 times a power of ten, with at most `max_steps` steps in `range`.
fn get_linear_values(range: &AxisRange, max_steps: usize) -> Vec<f64> {
    let min_step = (range.high - range.low) / max_steps as f64;
    let power_of_ten = 10f64.powf(min_step.log10().floor());
    let round_steps = [1.0, 2.0, 5.0, 10.0].map(|multiple| multiple * power_of_ten);
    let mut step = round_steps.into_iter().find(|&step| step >= min_step).unwrap_or(min_step);
    if range.has_integer_data {
        step = step.max(1.0);
    }
    let first_multiple = (range.low / step).floor();
    (0..=max_steps + 1)
        .map(|index| format::round_to_digits((first_multiple + index as f64) * step, 12))
        .filter(|&value| value.is_finite() && range.contains(value))
        .collect()
}

/// All ticks of a linear axis share one prefix. On a logarithmic axis, each tick has its own.
fn format_label(range: &AxisRange, value: f64) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let axis_magnitude = range.high.abs().max(range.low.abs());
    if range.unit != Unit::NONE {
        let scale = (!range.is_log).then(|| Scale::select_for_value(axis_magnitude, range.unit));
        let number_format = NumberFormat { scale, ..NumberFormat::default() };
        return Quantity::exact(value, range.unit).format_with(&number_format).format_value();
    }
    if range.is_log
        && !range.has_binary_data
        && let Some(label) = format_power_of_ten(value)
    {
        return label;
    }
    format_with_prefix(value, if range.is_log { value } else { axis_magnitude })
}

/// Formats `value` like `10⁶`, if it is a power of ten with a large enough exponent.
fn format_power_of_ten(value: f64) -> Option<String> {
    let exponent = value.log10().round() as i32;
    if exponent.abs() < MIN_SUPERSCRIPT_EXPONENT || format::round_to_digits(10f64.powi(exponent), 15) != value
    {
        return None;
    }
    let to_superscript =
        |character: char| character.to_digit(10).map_or('⁻', |digit| SUPERSCRIPT_DIGITS[digit as usize]);
    Some(format!("10{}", exponent.to_string().chars().map(to_superscript).collect::<String>()))
}

/// Formats `value` like `2.5 M`, with the largest prefix that suits `magnitude` and needs at most
/// two decimals, or else without a prefix.
fn format_with_prefix(value: f64, magnitude: f64) -> String {
    let is_suitable =
        |prefix: &&SiPrefix| magnitude >= prefix.factor && (value * 100.0) % prefix.factor == 0.0;
    if PREFIXED_MAGNITUDES.contains(&magnitude)
        && let Some(prefix) = SI_PREFIXES.iter().find(is_suitable)
    {
        return format!("{} {}", format::format_exact(value / prefix.factor), prefix.symbol);
    }
    format::format_exact(value)
}
