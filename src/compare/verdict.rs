//! The rules that decide whether two timings or values differ significantly.

use crate::analysis::comparison::{Change, Significance, Thresholds};
use crate::quantity::{Quantity, Unit};
use crate::store::Timing;
use serde::Serialize;

/// The result of comparing two versions of an item. Reports list the verdicts in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Slower,
    Faster,
    /// For values that are not times.
    Higher,
    Lower,
    /// For claims and output.
    Changed,
    Unsure,
    Added,
    Removed,
    Same,
}

impl Verdict {
    /// Whether the verdict makes `diff --exit-code` fail.
    pub(crate) fn is_change(self) -> bool {
        !matches!(self, Verdict::Same | Verdict::Unsure)
    }

    /// Whether the item exists on both sides and differs significantly between them.
    pub(crate) fn is_significant(self) -> bool {
        self.is_change() && !matches!(self, Verdict::Added | Verdict::Removed)
    }
}

/// The new measurement over the old one, with a 95 % interval.
#[derive(Clone, Copy)]
pub(crate) struct Ratio {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// How two sets of measurements relate.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum ComparisonKind {
    /// Runs on one machine at different times. A difference in clock frequency is incidental.
    #[default]
    SeparateRuns,
    /// Old and new processes that alternated on one core.
    Paired,
    /// Two machines, whose frequencies are part of the difference.
    BetweenMachines,
}

/// Decides what counts as a change.
#[derive(Clone, Copy)]
pub(crate) struct ComparisonRule {
    pub kind: ComparisonKind,
    comparison_count: usize,
}

impl ComparisonRule {
    pub(crate) const SEPARATE_RUNS: ComparisonRule =
        ComparisonRule { kind: ComparisonKind::SeparateRuns, comparison_count: 1 };
    pub(crate) const PAIRED: ComparisonRule =
        ComparisonRule { kind: ComparisonKind::Paired, comparison_count: 1 };
    pub(crate) const BETWEEN_MACHINES: ComparisonRule =
        ComparisonRule { kind: ComparisonKind::BetweenMachines, comparison_count: 1 };

    /// Corrects for `comparison_count` comparisons, of which one is likely to look significant by chance.
    pub(crate) fn with_comparison_count(self, comparison_count: usize) -> ComparisonRule {
        ComparisonRule { comparison_count, ..self }
    }

    pub(crate) fn compare_timings(self, old: &Timing, new: &Timing) -> Verdict {
        let thresholds = match self.kind {
            ComparisonKind::Paired => Thresholds::for_pairs(self.comparison_count),
            ComparisonKind::SeparateRuns | ComparisonKind::BetweenMachines => {
                Thresholds::for_separate_runs(self.comparison_count)
            }
        };
        get_verdict(self.get_timing_change(old, new).classify(thresholds), Unit::TIME)
    }

    /// A formula's interval includes the drift between runs even after a paired comparison.
    pub(crate) fn compare_values(self, old: &Quantity, new: &Quantity) -> Verdict {
        if old.unit != new.unit {
            return Verdict::Changed;
        }
        if old.value == new.value {
            return Verdict::Same;
        }
        let change = self.get_value_change(old, new);
        let mut thresholds = Thresholds::for_separate_runs(self.comparison_count);
        // An exact value has no noise in which a small change could hide.
        if change.margin == 0.0 {
            thresholds.min_change = 0.0;
        }
        get_verdict(change.classify(thresholds), new.unit)
    }

    pub(crate) fn get_timing_ratio(self, old: &Timing, new: &Timing) -> Ratio {
        Ratio::from(self.get_timing_change(old, new))
    }

    /// `None` unless the two values have the same unit and sign.
    pub(crate) fn get_value_ratio(self, old: &Quantity, new: &Quantity) -> Option<Ratio> {
        let size = (new.value / old.value).ln();
        (old.unit == new.unit && size.is_finite())
            .then(|| Ratio::from(Change { size, ..self.get_value_change(old, new) }))
    }

    fn get_timing_change(self, old: &Timing, new: &Timing) -> Change {
        // An identical timing is one measurement, and not two that agree.
        if old == new {
            return Change { size: 0.0, margin: 0.0, frequency_effect: 0.0 };
        }
        if self.kind == ComparisonKind::Paired {
            return Change::from_pairs(&old.times, &new.times);
        }
        let frequencies = old.get_frequency().zip(new.get_frequency());
        self.select_frequency_effect(Change {
            size: (new.get_time() / old.get_time()).ln(),
            margin: old.margin.hypot(new.margin),
            frequency_effect: frequencies.map_or(0.0, |(old, new)| (old / new).ln()),
        })
    }

    /// A value can be zero or negative, so the change is relative to the mean magnitude and not a logarithm.
    fn get_value_change(self, old: &Quantity, new: &Quantity) -> Change {
        let magnitude = (old.value.abs() + new.value.abs()) / 2.0;
        let [old_margin, new_margin] =
            [old, new].map(Quantity::get_interval).map(|(low, high)| (high - low) / 2.0);
        self.select_frequency_effect(Change {
            size: (new.value - old.value) / magnitude,
            margin: old_margin.hypot(new_margin) / magnitude,
            frequency_effect: old.value * (old.get_frequency_factor(new.frequency) - 1.0) / magnitude,
        })
    }

    fn select_frequency_effect(self, change: Change) -> Change {
        match self.kind {
            ComparisonKind::SeparateRuns | ComparisonKind::Paired => change,
            ComparisonKind::BetweenMachines => Change { frequency_effect: 0.0, ..change },
        }
    }
}

fn get_verdict(significance: Significance, unit: Unit) -> Verdict {
    match (significance, unit.seconds == 1) {
        (Significance::Increase, true) => Verdict::Slower,
        (Significance::Decrease, true) => Verdict::Faster,
        (Significance::Increase, false) => Verdict::Higher,
        (Significance::Decrease, false) => Verdict::Lower,
        (Significance::Equivalent, _) => Verdict::Same,
        (Significance::Inconclusive, _) => Verdict::Unsure,
    }
}

/// The interval covers the ratio both as it was read and as it would be at one frequency.
impl From<Change> for Ratio {
    fn from(Change { size, margin, frequency_effect }: Change) -> Ratio {
        Ratio {
            value: size.exp(),
            low: (size - frequency_effect.max(0.0) - margin).exp(),
            high: (size - frequency_effect.min(0.0) + margin).exp(),
        }
    }
}
