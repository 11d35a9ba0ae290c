//! Describes the clock frequency at which timings were measured.

use crate::quantity::ClockFrequency;
use std::collections::BTreeSet;

/// The range of frequencies in `clocks`, such as `at 3.21 to 3.24 GHz`, and whether any times were scaled.
pub(crate) fn describe_clocks(clocks: impl IntoIterator<Item = ClockFrequency>) -> Option<String> {
    let clocks: BTreeSet<ClockFrequency> = clocks.into_iter().collect();
    let mut frequencies = clocks.iter().filter_map(|clock| match clock {
        ClockFrequency::Measured { megahertz } => Some(format!("{:.2}", f64::from(*megahertz) / 1000.0)),
        ClockFrequency::Scaled | ClockFrequency::Unknown => None,
    });
    let range = frequencies.next().map(|lowest| match frequencies.next_back() {
        Some(highest) if highest != lowest => format!("at {lowest} to {highest} GHz"),
        _ => format!("at {lowest} GHz"),
    });
    if !clocks.contains(&ClockFrequency::Scaled) {
        return range;
    }
    Some(match range {
        Some(range) => format!("{range}, with some times scaled to a reference clock frequency"),
        None => "with times scaled to a reference clock frequency".into(),
    })
}
