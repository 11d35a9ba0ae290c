//! Selects undisturbed batches. No rule here looks at the time that the benchmark itself took.

use super::{Batch, ProbeReading, SamplingConfig, statistics};
use crate::units::Cycles;

/// Readings of an uncontended core agree within this ratio. Contention spreads them over tens of percent.
const CLUSTER_RATIO: f64 = 1.005;
/// A new estimate replaces the baseline only if the baseline exceeds it by this ratio.
const BASELINE_HYSTERESIS: f64 = 1.02;

/// The probe's cost on an uncontended core: the lowest tight cluster that holds a quarter of `readings`.
pub fn estimate_baseline(readings: &[Cycles]) -> Option<Cycles> {
    let sorted = statistics::sort(readings.iter().map(|cycles| cycles.0));
    let size = readings.len().div_ceil(4).max(1);
    let cluster = sorted.windows(size).find(|cluster| cluster[size - 1] <= CLUSTER_RATIO * cluster[0])?;
    Some(Cycles(cluster[size / 2].round()))
}

/// The lower of two baselines. `known` is kept unless `estimate` is clearly lower, so that it rarely changes.
pub(crate) fn update_baseline(known: Option<Cycles>, estimate: Option<Cycles>) -> Option<Cycles> {
    estimate.filter(|&estimate| known.is_none_or(|known| known / estimate > BASELINE_HYSTERESIS)).or(known)
}

/// Whether `reading` matches `baseline`. A lower cost means that its frequency was misread, so it fails too.
pub(crate) fn is_quiet(reading: ProbeReading, baseline: Option<Cycles>, config: &SamplingConfig) -> bool {
    baseline.is_some_and(|baseline| (reading.cycles / baseline).ln().abs() <= config.probe_tolerance.ln())
}

/// Whether other processes held the core for a significant part of `batch`.
pub(super) fn is_preempted(batch: &Batch, config: &SamplingConfig) -> bool {
    batch.preempted_time > config.wake_up_latency + batch.elapsed * config.preemption_tolerance
}

/// The acceptance rule: both probes were quiet, and the batch was not pre-empted.
pub fn is_undisturbed(batch: &Batch, baseline: Option<Cycles>, config: &SamplingConfig) -> bool {
    is_quiet(batch.before, baseline, config)
        && is_quiet(batch.after, baseline, config)
        && !is_preempted(batch, config)
}

/// The undisturbed batches of one process, or nothing if they are too few to represent it.
pub(super) fn select_undisturbed(
    batches: &[Batch],
    baseline: Option<Cycles>,
    config: &SamplingConfig,
) -> Option<Vec<Batch>> {
    let accepted: Vec<Batch> =
        batches.iter().copied().filter(|batch| is_undisturbed(batch, baseline, config)).collect();
    let required = config.process_duration.min(batches.iter().map(|batch| batch.elapsed).sum()) / 2.0;
    (required <= accepted.iter().map(|batch| batch.elapsed).sum()).then_some(accepted)
}

/// For a busy machine: the batches of one process whose probes were closest to that process's best.
pub(super) fn select_least_disturbed(batches: &[Batch], config: &SamplingConfig) -> Vec<Batch> {
    let best = batches.iter().map(|batch| batch.before.cycles.max(batch.after.cycles)).reduce(Cycles::min);
    let selected: Vec<Batch> =
        batches.iter().copied().filter(|batch| is_undisturbed(batch, best, config)).collect();
    if selected.is_empty() { batches.to_vec() } else { selected }
}
