//! Whether two measurements differ. All sizes are natural logarithms of ratios.

use super::statistics;
use crate::units::Seconds;

/// The ratio of a one-sided to a two-sided 95 % critical value.
const ONE_SIDED_FACTOR: f64 = 0.84;
/// Margins of pairs are widened as for at least this many comparisons, to a false positive rate of 0.5 % each.
const MIN_PAIRED_COMPARISONS: usize = 10;

/// The change from an old measurement to a new one.
#[derive(Clone, Copy)]
pub struct Change {
    /// The observed change.
    pub size: f64,
    /// Its 95 % half-width.
    pub margin: f64,
    /// The change that the clock frequency alone would cause in code that follows the clock.
    pub frequency_effect: f64,
}

/// The limits against which a change is classified.
#[derive(Clone, Copy)]
pub struct Thresholds {
    /// A smaller change is never significant.
    pub min_change: f64,
    /// Measurements are equivalent when they are shown to differ by at most this.
    pub equivalence: f64,
    /// Widens the margin, to correct for multiple comparisons.
    pub margin_factor: f64,
}

impl Thresholds {
    /// For `comparison_count` measurements that were taken at different times.
    pub fn for_separate_runs(comparison_count: usize) -> Thresholds {
        let margin_factor = statistics::get_bonferroni_factor(comparison_count);
        Thresholds { min_change: 0.03, equivalence: 0.15, margin_factor }
    }

    /// For `comparison_count` ratios of paired processes. Memory layout alone can cause a smaller change.
    pub fn for_pairs(comparison_count: usize) -> Thresholds {
        let margin_factor = statistics::get_bonferroni_factor(comparison_count.max(MIN_PAIRED_COMPARISONS));
        Thresholds { min_change: 0.006, equivalence: 0.02, margin_factor }
    }
}

/// The outcome of a comparison.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Significance {
    /// The new measurement is larger.
    Increase,
    /// The new measurement is smaller.
    Decrease,
    /// They are shown to be close.
    Equivalent,
    /// Neither a difference nor equivalence is shown.
    Inconclusive,
}

impl Change {
    /// The trimmed mean of the ratios of paired processes, and its interval. The two processes of a pair
    /// alternated on one core, so frequency and drift cancel.
    pub fn from_pairs(old_times: &[Seconds], new_times: &[Seconds]) -> Change {
        let log_ratios: Vec<f64> =
            old_times.iter().zip(new_times).map(|(&old, &new)| (new / old).ln()).collect();
        let ratios: Vec<f64> = log_ratios.iter().map(|log_ratio| log_ratio.exp()).collect();
        Change {
            size: statistics::get_trimmed_mean(&log_ratios),
            margin: statistics::get_relative_margin(&ratios),
            frequency_effect: 0.0,
        }
    }

    /// Classifies the part of the change that frequency cannot explain. Code follows the clock by
    /// anything from not at all (memory, waiting) to fully, so that part is the smaller of the
    /// changes in seconds and in cycles, or zero if their signs differ.
    pub fn classify(self, thresholds: Thresholds) -> Significance {
        let explained = self.size.clamp(self.frequency_effect.min(0.0), self.frequency_effect.max(0.0));
        let unexplained = self.size - explained;
        if unexplained.abs() > (self.margin * thresholds.margin_factor).max(thresholds.min_change) {
            if unexplained > 0.0 { Significance::Increase } else { Significance::Decrease }
        } else if unexplained.abs() + ONE_SIDED_FACTOR * self.margin <= thresholds.equivalence {
            Significance::Equivalent
        } else {
            Significance::Inconclusive
        }
    }
}
