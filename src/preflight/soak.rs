//! Repeats a call for as long as timeit would, to find costs that recur and state that runs out.

use super::point::{MAX_ITERATIONS, MIN_BATCH_TIME, PointRunner, classify_workload};
use crate::analysis::{Workload, statistics};
use crate::diagnostic::Result;
use crate::runner::BatchKind;
use crate::units::Seconds;

/// A cost that recurs within this duration of calls is found.
pub(super) const SOAK_DURATION: Seconds = Seconds(0.2);
/// A batch is a spike above this ratio to the median. Contention for the core stays below it.
const SPIKE_RATIO: f64 = 2.2;
/// Spikes that add less than this fraction of the time are ignored.
const MIN_SPIKE_FRACTION: f64 = 0.03;
/// The soak is extended until it has seen this many large spikes, or they stop.
const SUFFICIENT_SPIKES: usize = 3;

/// The result of a soak.
pub(super) struct SoakResult {
    /// The median time of a call.
    pub call_duration: Seconds,
    /// Number of calls from one spike to the next, if significant ones recur.
    pub period: Option<u64>,
    pub workload: Workload,
}

struct SoakBatch {
    iterations: u64,
    /// Without the time for which the worker was pre-empted.
    time: Seconds,
}

struct Spike {
    /// Number of calls up to the end of its batch.
    call_index: u64,
    /// Time beyond that of a typical batch.
    excess: Seconds,
}

pub(super) fn run_soak(runner: &mut PointRunner) -> Result<SoakResult> {
    runner.worker.warm_up(BatchKind::REPEATED)?;
    let other_threads_before = runner.worker.get_other_threads_cpu_time();
    let mut batches = Vec::new();
    let mut iterations = 1;
    let mut elapsed = Seconds::ZERO;
    let mut blocking_time = Some(Seconds::ZERO);
    let mut spike_count = 0;
    loop {
        let mut remaining = SOAK_DURATION;
        while remaining > Seconds::ZERO {
            let response = runner.worker.time_batch(BatchKind::REPEATED, iterations)?;
            let run_queue_time = response.usage.map_or(Seconds::ZERO, |usage| usage.run_queue_time);
            // The run-queue time includes waits outside the timed calls, so it can exceed a short batch.
            let time = (response.value - run_queue_time).max(response.value / 8.0);
            batches.push(SoakBatch { iterations, time });
            remaining -= time.max(MIN_BATCH_TIME / 2.0);
            elapsed += response.elapsed;
            let blocked = response.usage.map(|usage| response.elapsed * f64::from(usage.has_blocked));
            blocking_time = blocking_time.zip(blocked).map(|(total, blocked)| total + blocked);
            if response.value < MIN_BATCH_TIME && iterations < MAX_ITERATIONS {
                iterations *= 2;
            }
        }
        let is_large = |spike: &&Spike| spike.excess > SOAK_DURATION * MIN_SPIKE_FRACTION;
        let previous_count =
            std::mem::replace(&mut spike_count, find_spikes(&batches).iter().filter(is_large).count());
        if spike_count <= previous_count || spike_count >= SUFFICIENT_SPIKES {
            break;
        }
    }
    let other_threads_time = runner.worker.get_other_threads_cpu_time() - other_threads_before;
    Ok(SoakResult {
        call_duration: get_median_call_time(&batches),
        period: find_period(&batches),
        workload: blocking_time.map_or(Workload::Unclassified, |time| {
            classify_workload(time / elapsed, other_threads_time / elapsed)
        }),
    })
}

fn get_median_call_time(batches: &[SoakBatch]) -> Seconds {
    Seconds(statistics::get_median(batches.iter().map(|batch| batch.time.0 / batch.iterations as f64)))
}

fn find_spikes(batches: &[SoakBatch]) -> Vec<Spike> {
    let call_time = get_median_call_time(batches);
    let mut spikes = Vec::new();
    let mut call_index = 0;
    for batch in batches {
        call_index += batch.iterations;
        let expected = call_time * batch.iterations as f64;
        if batch.time > expected * SPIKE_RATIO {
            spikes.push(Spike { call_index, excess: batch.time - expected });
        }
    }
    spikes
}

/// The median number of calls between the largest spikes. Their size is taken from the second largest,
/// since a cost that occurs only once does not recur.
fn find_period(batches: &[SoakBatch]) -> Option<u64> {
    let mut spikes = find_spikes(batches);
    let size = Seconds(*statistics::sort(spikes.iter().map(|spike| spike.excess.0)).iter().nth_back(1)?);
    spikes.retain(|spike| spike.excess > size / 2.0);
    let total_time: Seconds = batches.iter().map(|batch| batch.time).sum();
    let recurring_time: Seconds = spikes.iter().map(|spike| spike.excess.min(size)).sum();
    let gaps = spikes.array_windows().map(|[earlier, later]| (later.call_index - earlier.call_index) as f64);
    (recurring_time > total_time * MIN_SPIKE_FRACTION).then(|| statistics::get_median(gaps) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A thousand batches of ten 20 µs calls, with `get_excess` seconds added by batch index.
    fn find_period_with(get_excess: impl Fn(usize) -> f64) -> Option<u64> {
        let batches =
            (1..=1000).map(|index| SoakBatch { iterations: 10, time: Seconds(2e-4 + get_excess(index)) });
        find_period(&batches.collect::<Vec<_>>())
    }

    fn every(interval: usize, excess: f64) -> impl Fn(usize) -> f64 {
        move |index| if index % interval == 0 { excess } else { 0.0 }
    }

    #[test]
    fn the_period_is_that_of_the_largest_recurring_cost() {
        assert_eq!(find_period_with(every(5, 1e-3)), Some(50));
        assert_eq!(find_period_with(|index| every(5, 1e-3)(index) + every(450, 0.4)(index)), Some(4500));
        assert_eq!(find_period_with(|index| every(100, 2e-3)(index) + every(777, 0.05)(index)), Some(1000));
    }

    #[test]
    fn contention_and_single_or_insignificant_spikes_have_no_period() {
        assert_eq!(find_period_with(|index| if index / 50 % 3 == 0 { 2e-4 } else { 0.0 }), None);
        assert_eq!(find_period_with(every(600, 0.4)), None);
        assert_eq!(find_period_with(every(100, 4e-4)), None);
    }
}
