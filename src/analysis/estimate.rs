//! One estimator for calls of every length, its interval, and the stopping rule.

use super::{Batch, RejectionCounts, Sample, SamplingConfig, Workload, filter, statistics};
use crate::units::{Cycles, Hertz, Seconds};

/// What the batches of one timing's processes say about the time of a call.
#[derive(Clone, Debug)]
pub struct TimingEstimate {
    /// One for each process that was used.
    pub samples: Vec<Sample>,
    /// Relative 95 % half-width within which a rerun at the same frequency should fall.
    pub margin: f64,
    /// Set if the samples may include disturbances: the part of `margin` that covers the undisturbed time.
    pub busy_margin: Option<f64>,
    /// What the filter left out.
    pub rejections: RejectionCounts,
    accepted_process_count: usize,
    /// The part of `margin` that more processes would reduce.
    sampling_margin: f64,
}

impl TimingEstimate {
    /// `processes` holds the batches of each process, and must not be empty.
    pub fn from_batches(
        processes: &[Vec<Batch>],
        workload: Workload,
        baseline: Option<Cycles>,
        config: &SamplingConfig,
    ) -> TimingEstimate {
        let mut selected: Vec<Vec<Batch>> = processes
            .iter()
            .filter_map(|batches| filter::select_undisturbed(batches, baseline, config))
            .collect();
        let accepted_process_count = selected.len();
        if accepted_process_count < config.min_processes / 2 {
            selected =
                processes.iter().map(|batches| filter::select_least_disturbed(batches, config)).collect();
        }
        TimingEstimate::from_selection(
            processes,
            &selected,
            accepted_process_count,
            workload,
            baseline,
            config,
        )
    }

    /// `selected` holds the batches of each process that gives a sample.
    pub(super) fn from_selection(
        processes: &[Vec<Batch>],
        selected: &[Vec<Batch>],
        accepted_process_count: usize,
        workload: Workload,
        baseline: Option<Cycles>,
        config: &SamplingConfig,
    ) -> TimingEstimate {
        let all_batches = processes.concat();
        let rejections = RejectionCounts {
            rejected_batches: all_batches.len() - selected.iter().map(Vec::len).sum::<usize>(),
            total_batches: all_batches.len(),
            rejected_processes: processes.len() - selected.len(),
        };
        let samples: Vec<Sample> = selected.iter().map(|batches| Sample::from_batches(batches)).collect();
        let values: Vec<f64> = samples.iter().map(|&sample| workload.get_comparable_value(sample)).collect();
        let sampling_margin = statistics::get_relative_margin(&values);

        // When disturbances are frequent, a long batch contains some even if both of its probes were quiet.
        let is_unverifiable = get_mean(&all_batches, |batch| batch.elapsed.0) > config.long_batch_duration.0
            && rejections.rejected_batches as f64
                > config.max_long_batch_rejection * all_batches.len() as f64;
        let is_busy = accepted_process_count < config.min_processes || is_unverifiable;
        let busy_margin = is_busy.then(|| {
            let cycles =
                Cycles(get_mean(&all_batches, |batch| (batch.before.cycles + batch.after.cycles).0 / 2.0));
            let preemption = get_mean(&all_batches, |batch| batch.preempted_time / batch.elapsed).min(0.9);

            get_busy_margin(baseline.map_or(2.0, |baseline| cycles / baseline)) - (1.0 - preemption).ln()
        });
        let margin = sampling_margin.hypot(config.drift) + busy_margin.unwrap_or(0.0);
        TimingEstimate { samples, margin, busy_margin, rejections, accepted_process_count, sampling_margin }
    }

    /// The stopping rule. `can_wait` says whether time remains to replace rejected processes.
    pub fn needs_more_processes(&self, time_spent: Seconds, can_wait: bool, config: &SamplingConfig) -> bool {
        let accepted_count = self.accepted_process_count;
        let total_count = self.samples.len() + self.rejections.rejected_processes;
        if total_count < config.min_processes {
            return true;
        }
        if accepted_count >= config.max_processes || total_count >= 2 * config.max_processes {
            return false;
        }
        if accepted_count < config.min_processes {
            return can_wait;
        }
        let is_precise =
            accepted_count >= config.target_processes && self.sampling_margin <= config.target_margin;
        // Two outliers among few processes escape trimming, so a wide interval is worth exceeding the budget.
        let is_unsteady =
            self.sampling_margin > config.unsteady_margin && accepted_count < 2 * config.min_processes;
        is_unsteady || !is_precise && time_spent < config.time_budget
    }
}

impl Sample {
    /// Total time over total calls, so that a cost which only some calls pay is included.
    pub(crate) fn from_batches(batches: &[Batch]) -> Sample {
        let time: Seconds = batches.iter().map(|batch| batch.time).sum();
        let iterations: u64 = batches.iter().map(|batch| batch.iterations).sum();
        let frequency = get_mean(batches, |batch| (batch.before.frequency + batch.after.frequency).0 / 2.0);
        // Subtracting the timer's cost from very short calls can leave a negative total.
        Sample { time: (time / iterations as f64).max(Seconds(1e-10)), frequency: Hertz(frequency) }
    }
}

/// The relative half-width to add so that an interval covers the undisturbed time, given the ratio of
/// the probe's cost to its baseline. An interpreter loses more than the probe does, through the caches:
/// up to half of its speed at a ratio of 1.25.
pub fn get_busy_margin(probe_ratio: f64) -> f64 {
    let probe_ratio = probe_ratio.clamp(1.0, 100.0);
    let slowdown = probe_ratio.powi(3).min(2.0).max(probe_ratio);
    slowdown.ln() + 0.15
}

fn get_mean(batches: &[Batch], get_value: impl Fn(&Batch) -> f64) -> f64 {
    batches.iter().map(get_value).sum::<f64>() / batches.len() as f64
}
