//! Estimates how long measuring will take, from how long each block took before, on any machine.

use crate::plan::BlockStatus;
use crate::store::{MachineRecords, Record};
use crate::units::Seconds;

/// The estimate for a block that has no timings, or that no machine has measured.
const DEFAULT_DURATION: Seconds = Seconds(1.0);
/// The fraction of a measurement's duration that its preflight takes.
const OBSERVATION_FRACTION: f64 = 0.25;

/// The time that the rest of a list of blocks will take.
pub(super) struct TimeEstimate {
    /// For each block.
    expected_durations: Vec<Seconds>,
    /// Whether any machine has measured any of the blocks.
    has_evidence: bool,
}

impl TimeEstimate {
    /// Each block comes with whether it is measured, and not only observed again.
    pub(super) fn new<'a>(
        blocks: impl Iterator<Item = (&'a BlockStatus<'a>, bool)>,
        other_machines: &[MachineRecords],
    ) -> TimeEstimate {
        let mut has_evidence = false;
        let estimate_duration = |(entry, is_measured): (&BlockStatus, bool)| {
            let record_id = entry.get_record_id();
            let other_records = other_machines.iter().filter_map(|machine| machine.records.get(&record_id));
            let mut records =
                entry.get_stored_record().into_iter().chain(other_records.map(|record| &**record));
            let duration = records
                .find_map(|record: &Record| record.duration_seconds)
                .map(|seconds| Seconds(seconds.into()));
            has_evidence |= duration.is_some();
            duration.unwrap_or(DEFAULT_DURATION) * if is_measured { 1.0 } else { OBSERVATION_FRACTION }
        };
        let expected_durations = blocks.map(estimate_duration).collect();
        TimeEstimate { expected_durations, has_evidence }
    }

    /// The time from the start of the block at `index` to the end, given the time that those before it took.
    pub(super) fn get_remaining_time(&self, index: usize, elapsed: Seconds) -> Option<Seconds> {
        let sum = |durations: &[Seconds]| Seconds(durations.iter().map(|duration| duration.0).sum());
        let (finished, remaining) = self.expected_durations.split_at(index);
        // Adding a tenth of the total to both keeps the first blocks from deciding this machine's speed alone.
        let prior = sum(&self.expected_durations) * 0.1;
        self.has_evidence.then(|| sum(remaining) * ((elapsed + prior) / (sum(finished) + prior)))
    }
}
