//! The range of values that an axis covers.

use crate::evaluate::Axis;
use crate::quantity::{Quantity, Unit};

/// Values are clamped to this magnitude, so that the arithmetic of drawing cannot overflow.
const MAX_MAGNITUDE: f64 = 1e150;
/// Data whose extent is at most this fraction of its magnitude is treated as a single value.
const MIN_RELATIVE_EXTENT: f64 = 1e-9;
/// The lower bound on the magnitude to which `MIN_RELATIVE_EXTENT` applies.
const MIN_MAGNITUDE: f64 = 1e-100;

/// A finite, non-empty range on a linear or logarithmic scale.
#[derive(Clone, Copy)]
pub(crate) struct AxisRange {
    pub low: f64,
    pub high: f64,
    pub is_log: bool,
    pub unit: Unit,
    /// Whether the data are integers, so that ticks should be too.
    pub has_integer_data: bool,
    /// Whether the data are powers of two, so that ticks should be too.
    pub has_binary_data: bool,
}

impl AxisRange {
    /// Covers `values`, extended at each end by the fraction `padding` of their extent.
    /// A lower end of zero is not extended. If `axis` has a range, that is used instead.
    pub(crate) fn new(axis: &Axis, values: &[f64], padding: f64) -> AxisRange {
        let (values, padding) = match &axis.range {
            Some(range) => (&[*range.start(), *range.end()][..], 0.0),
            None => (values, padding),
        };
        let drawable_values = values
            .iter()
            .filter(|&&value| value > 0.0 || !axis.is_logarithmic)
            .map(|value| value.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE));
        let min = drawable_values.clone().reduce(f64::min).unwrap_or(1.0);
        let max = drawable_values.reduce(f64::max).unwrap_or(1.0);

        let start = to_linear(min, axis.is_logarithmic);
        let end = to_linear(max, axis.is_logarithmic);
        let is_single_value = end - start <= MIN_RELATIVE_EXTENT * end.abs().max(MIN_MAGNITUDE);
        let margin = if !is_single_value {
            (end - start) * padding
        } else if axis.is_logarithmic || end == 0.0 {
            1.0
        } else {
            end.abs() / 2.0
        };
        AxisRange {
            low: if min == 0.0 || margin == 0.0 {
                min
            } else {
                from_linear(start - margin, axis.is_logarithmic)
            },
            high: if margin == 0.0 { max } else { from_linear(end + margin, axis.is_logarithmic) },
            is_log: axis.is_logarithmic,
            unit: axis.unit,
            has_integer_data: false,
            has_binary_data: false,
        }
    }

    /// Records whether `data` consists of integers or of powers of two.
    pub(crate) fn classify_data(self, data: &[f64]) -> AxisRange {
        let has_integer_data = self.unit != Unit::TIME && data.iter().all(|value| value.fract() == 0.0);
        let has_binary_data =
            has_integer_data && data.len() > 2 && data.iter().all(|&value| (value as u64).is_power_of_two());
        AxisRange { has_integer_data, has_binary_data, ..self }
    }

    pub(crate) fn contains(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// The position of `value` along the axis, from 0 at `low` to 1 at `high`.
    pub(crate) fn get_fraction(&self, value: f64) -> f64 {
        let start = to_linear(self.low, self.is_log);
        let end = to_linear(self.high, self.is_log);
        if end <= start {
            return 0.5;
        }
        ((to_linear(value, self.is_log) - start) / (end - start)).clamp(0.0, 1.0)
    }
}

/// The part of the interval of `quantity` that an axis must cover: at most half of the value on each side.
/// A wider interval is cut off, because it would compress the rest of the data.
pub(crate) fn get_visible_interval(quantity: &Quantity) -> std::ops::Range<f64> {
    let (low, high) = quantity.get_interval();
    let max_deviation = quantity.value.abs() / 2.0;
    low.max(quantity.value - max_deviation)..high.min(quantity.value + max_deviation)
}

/// Maps `value` to a coordinate that is proportional to distance along the axis.
fn to_linear(value: f64, is_log: bool) -> f64 {
    if is_log { value.max(1.0 / MAX_MAGNITUDE).ln() } else { value }
}

fn from_linear(coordinate: f64, is_log: bool) -> f64 {
    if is_log { coordinate.exp() } else { coordinate }
}
