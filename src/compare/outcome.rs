//! What a report means for a reviewer: the order of its changes, and the outcomes that can fail a command.

use super::report::{ClaimChange, ComparisonReport};
use super::verdict::Verdict;
use crate::expression::ClaimStatus;

/// An outcome that `diff --fail-on` can name. The doc comments are the text of `--help`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Outcome {
    /// A timing is slower, and its code, files or software changed
    Slower,
    /// A claim became false
    FalseClaim,
    /// The published machine has a block that awaits measurement
    Stale,
}

impl ComparisonReport {
    /// Sorts by verdict. Within one verdict, larger changes in time and false claims come first.
    pub(super) fn sort(&mut self) {
        self.timings.sort_by(|left, right| {
            left.verdict.cmp(&right.verdict).then(right.get_magnitude().total_cmp(&left.get_magnitude()))
        });
        self.values.sort_by_key(|change| change.verdict);
        self.estimates.sort_by_key(|change| change.verdict);
        self.claims.sort_by_key(|change| (change.after != Some(ClaimStatus::False), change.verdict));
    }

    /// Whether any verdict is other than `same` or `unsure`.
    pub(crate) fn has_changes(&self) -> bool {
        self.timings.iter().any(|change| change.verdict.is_change())
            || self.values.iter().chain(&self.estimates).any(|change| change.verdict.is_change())
            || self.claims.iter().any(|change| change.verdict.is_change())
            || !self.outputs.is_empty()
    }

    pub(crate) fn has_outcome(&self, outcome: Outcome) -> bool {
        match outcome {
            Outcome::Slower => self.timings.iter().any(|change| change.is_caused(Verdict::Slower)),
            Outcome::FalseClaim => self.iter_newly_false_claims().next().is_some(),
            Outcome::Stale => !self.is_secondary && !self.awaiting.is_empty(),
        }
    }

    /// The prose describes the published machine, so elsewhere only a claim that used to hold counts.
    pub(crate) fn iter_newly_false_claims(&self) -> impl Iterator<Item = &ClaimChange> {
        self.claims.iter().filter(|change| {
            change.has_become(ClaimStatus::False)
                && (!self.is_secondary || change.before == Some(ClaimStatus::Holds))
        })
    }
}
