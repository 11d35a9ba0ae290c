//! Named multiples of a unit, such as `ms` and `KiB`, and the choice of one for display.

use super::unit::Unit;
use std::borrow::Cow;

/// A named multiple of a unit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scale {
    pub name: Cow<'static, str>,
    /// The value of one `name` in seconds and bytes.
    pub factor: f64,
    pub unit: Unit,
}

// Each table is sorted by factor.
const TIME_SCALES: &[Scale] = &[
    Scale::new("ns", 1e-9, Unit::TIME),
    Scale::new("µs", 1e-6, Unit::TIME),
    Scale::new("ms", 1e-3, Unit::TIME),
    Scale::new("s", 1.0, Unit::TIME),
];
/// Accepted as input, but never selected for display.
const LONG_TIME_SCALES: &[Scale] =
    &[Scale::new("min", 60.0, Unit::TIME), Scale::new("h", 3600.0, Unit::TIME)];
const DECIMAL_SIZE_SCALES: &[Scale] = &[
    Scale::new("B", 1.0, Unit::SIZE),
    Scale::new("kB", 1e3, Unit::SIZE),
    Scale::new("MB", 1e6, Unit::SIZE),
    Scale::new("GB", 1e9, Unit::SIZE),
    Scale::new("TB", 1e12, Unit::SIZE),
];
const BINARY_SIZE_SCALES: &[Scale] = &[
    Scale::new("KiB", 1024.0, Unit::SIZE),
    Scale::new("MiB", 1_048_576.0, Unit::SIZE),
    Scale::new("GiB", 1_073_741_824.0, Unit::SIZE),
];
/// Used only to display rates, as in `M/s`.
const COUNT_SCALES: &[Scale] = &[
    Scale::PLAIN,
    Scale::new("k", 1e3, Unit::NONE),
    Scale::new("M", 1e6, Unit::NONE),
    Scale::new("G", 1e9, Unit::NONE),
];

/// An exact size is displayed in a binary scale only if its number in that scale is below this.
const MAX_BINARY_MULTIPLE: f64 = 10_000.0;

impl Scale {
    pub(crate) const PLAIN: Scale = Scale::new("", 1.0, Unit::NONE);
    pub(crate) const PERCENT: Scale = Scale::new("%", 0.01, Unit::NONE);

    const fn new(name: &'static str, factor: f64, unit: Unit) -> Scale {
        Scale { name: Cow::Borrowed(name), factor, unit }
    }

    /// The scales that authors can write.
    pub(crate) fn iter_named() -> impl Iterator<Item = &'static Scale> {
        [TIME_SCALES, LONG_TIME_SCALES, DECIMAL_SIZE_SCALES, BINARY_SIZE_SCALES].into_iter().flatten()
    }

    /// Parses the name of a scale, such as `ms`, or a quotient of two, such as `GB/s`.
    pub(crate) fn from_name(name: &str) -> Option<Scale> {
        if let Some((numerator, denominator)) = name.split_once('/')
            && !denominator.contains('/')
        {
            let numerator = Scale::from_name(numerator)?;
            let denominator = Scale::from_name(denominator)?;
            return Some(Scale {
                name: format!("{}/{}", numerator.name, denominator.name).into(),
                factor: numerator.factor / denominator.factor,
                unit: numerator.unit.divide(denominator.unit),
            });
        }
        // U+03BC is the Greek letter mu, which looks identical to the micro sign.
        let name = if name == "us" || name == "\u{3bc}s" { "µs" } else { name };
        Scale::iter_named().find(|scale| scale.name == name).cloned()
    }

    /// The scale in which `value` is between 1 and 999, or else the nearest one.
    pub(crate) fn select_for_value(value: f64, unit: Unit) -> Scale {
        let (scales, suffix) = match unit {
            Unit::TIME => (TIME_SCALES, ""),
            Unit::TIME_PER_BYTE => (TIME_SCALES, "/B"),
            Unit::SIZE => (DECIMAL_SIZE_SCALES, ""),
            Unit::THROUGHPUT => (DECIMAL_SIZE_SCALES, "/s"),
            Unit::RATE => (COUNT_SCALES, "/s"),
            _ => return Scale { name: unit.format_symbol().into(), factor: 1.0, unit },
        };
        // The tolerance keeps a rounding error from selecting the next smaller scale.
        let magnitude = if value == 0.0 { 1.0 } else { value.abs() * (1.0 + 1e-12) };
        let scale = scales.iter().rfind(|scale| magnitude >= scale.factor).unwrap_or(&scales[0]);
        let name =
            if suffix.is_empty() { scale.name.clone() } else { format!("{}{suffix}", scale.name).into() };
        Scale { name, factor: scale.factor, unit }
    }

    /// Like `select_for_value`, but for a size it selects a scale that represents `value` exactly in few digits.
    pub(crate) fn select_for_exact_value(value: f64, unit: Unit) -> Scale {
        let decimal_scale = Scale::select_for_value(value, unit);
        if unit != Unit::SIZE || value == 0.0 || value % decimal_scale.factor == 0.0 {
            return decimal_scale;
        }
        let is_small_multiple =
            |scale: &&Scale| value % scale.factor == 0.0 && value.abs() < scale.factor * MAX_BINARY_MULTIPLE;
        if let Some(binary_scale) = BINARY_SIZE_SCALES.iter().rfind(is_small_multiple) {
            return binary_scale.clone();
        }
        let fits_two_decimals = (value * 100.0) % decimal_scale.factor == 0.0;
        if fits_two_decimals { decimal_scale } else { Scale::select_for_value(1.0, unit) }
    }
}
