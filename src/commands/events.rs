//! The progress events that a command reports while it runs.

use crate::compare::ComparisonReport;
use crate::diagnostic::{Diagnostics, format_count};
use crate::units::Seconds;
use std::fmt;

/// A callback that receives each event of a command.
pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);

/// Something for the user interface to show.
pub enum Event<'a> {
    /// An informational message.
    Message(&'a str),
    /// The measurement of a block starts.
    BlockStarted {
        /// The chapter and the block's name.
        title: &'a str,
        /// Why the block is measured.
        reason: &'a str,
        /// The block's position among the `block_count` that are measured, from 0.
        index: usize,
        /// The number of blocks that are measured.
        block_count: usize,
    },
    /// Precedes `BlockStarted`, if any machine's records say how long the blocks take.
    TimeEstimated {
        /// For that block and all later ones.
        remaining: Seconds,
        /// That block is the first.
        is_total: bool,
    },
    /// The completed fraction of the current block, from 0 to 1.
    BlockProgressed(f64),
    /// The measurement of the current block ended, successfully or not.
    BlockFinished {
        /// As in `BlockStarted`.
        title: &'a str,
        /// What became of its record.
        outcome: BlockOutcome,
        /// The wall time that it took.
        elapsed: Seconds,
    },
    /// A machine's first build ended.
    MachineAdded {
        /// Its comparison with the reference machine.
        report: &'a ComparisonReport,
        /// The name of the reference machine.
        reference_name: &'a str,
        /// The book has `plot` directives, whose figures must be committed too.
        has_plots: bool,
    },
    /// The errors and warnings of a command, or of one build of the preview.
    DiagnosticsReported(&'a Diagnostics),
}

/// The result of measuring one block.
#[derive(Clone, Copy)]
pub enum BlockOutcome {
    /// A new record with timings was stored.
    Timed {
        /// The number of cases times points.
        timing_count: usize,
    },
    /// A new record without timings was stored.
    Recorded,
    /// No case's `when` condition holds.
    Skipped,
    /// A rerun agreed with the existing record.
    Confirmed,
    /// The existing record was kept, because every rerun was busy.
    Kept,
    /// An untimed run showed that the record's dependencies are unchanged.
    Verified,
    /// The existing record was kept, because it has cases that `when` now rules out.
    Unavailable,
    /// `diff --measure` measured the old and new code.
    Compared,
    /// The block has an error, so its record is unchanged.
    Failed,
}

impl fmt::Display for BlockOutcome {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            BlockOutcome::Timed { timing_count } => output.write_str(&format_count(timing_count, "timing")),
            BlockOutcome::Recorded => output.write_str("recorded"),
            BlockOutcome::Skipped => output.write_str("skipped by `when`"),
            BlockOutcome::Confirmed => output.write_str("confirmed"),
            BlockOutcome::Kept => output.write_str("kept, since the machine was busy"),
            BlockOutcome::Verified => output.write_str("unchanged"),
            BlockOutcome::Unavailable => {
                output.write_str("kept, since `when` now rules out some of it (`--force` replaces it)")
            }
            BlockOutcome::Compared => output.write_str("compared"),
            BlockOutcome::Failed => output.write_str("failed"),
        }
    }
}
