//! An axis with ticks, as a coordinate type for plotters.

use super::axis_range::AxisRange;
use super::geometry::Orientation;
use super::text::estimate_width;
use super::ticks::{Tick, generate_ticks};
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use std::ops::Range;

const MIN_TICK_COUNT: usize = 2;
const MAX_TICK_COUNT: usize = 9;
/// The minimum gap between adjacent labels on a horizontal axis.
const MIN_LABEL_GAP: i32 = 14;
/// The minimum distance between adjacent ticks on a vertical axis.
const MIN_VERTICAL_SPACING: i32 = 30;

/// Maps the values of one axis to coordinates, and supplies its ticks.
#[derive(Clone)]
pub(crate) struct AxisScale {
    range: AxisRange,
    ticks: Vec<Tick>,
}

impl AxisScale {
    /// An axis of `length` pixels, with as many ticks as fit. If no two labels fit, it has only one.
    pub(crate) fn new(range: AxisRange, length: i32, orientation: Orientation) -> AxisScale {
        let are_separated = |[first, second]: &[Tick; 2]| {
            let min_distance = match orientation {
                Orientation::Horizontal => {
                    (estimate_width(&first.label) + estimate_width(&second.label)) / 2 + MIN_LABEL_GAP
                }
                Orientation::Vertical => MIN_VERTICAL_SPACING,
            };
            let distance =
                (range.get_fraction(second.value) - range.get_fraction(first.value)) * f64::from(length);
            distance >= f64::from(min_distance)
        };
        for target_count in (MIN_TICK_COUNT..=MAX_TICK_COUNT).rev() {
            let ticks = generate_ticks(&range, target_count);
            if ticks.array_windows().all(are_separated) {
                return AxisScale { range, ticks };
            }
        }
        let mut ticks = generate_ticks(&range, MIN_TICK_COUNT);
        ticks.truncate(1);
        AxisScale { range, ticks }
    }

    pub(crate) fn without_ticks(range: AxisRange) -> AxisScale {
        AxisScale { range, ticks: Vec::new() }
    }

    pub(crate) fn get_max_label_width(&self) -> i32 {
        self.ticks.iter().map(|tick| estimate_width(&tick.label)).max().unwrap_or(0)
    }
}

impl Ranged for AxisScale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (self.range.get_fraction(*value) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        // Light points are plotters' minor grid lines, which charts do not have.
        if hint.weight().allow_light_points() {
            return Vec::new();
        }
        self.ticks.iter().map(|tick| tick.value).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.low..self.range.high
    }
}

impl ValueFormatter<f64> for AxisScale {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks.iter().find(|tick| tick.value == *value).map_or_default(|tick| tick.label.clone())
    }
}
