//! The estimator and the stopping rule for an old and a new version whose processes alternate batch by batch.

use super::comparison::Change;
use super::{Batch, SamplingConfig, TimingEstimate, Workload, filter};
use crate::units::{Cycles, Seconds};

/// A large change needs no narrow interval: the target margin grows by this fraction of the change.
const RELATIVE_MARGIN: f64 = 0.1;

/// What pairs of processes say about the old and the new time of a call, and about their ratio.
pub struct PairedEstimate {
    /// The old side, then the new. Their samples are from the same pairs, in the same order.
    pub sides: [TimingEstimate; 2],
    /// From the old side to the new.
    pub change: Change,
    pair_count: usize,
}

impl PairedEstimate {
    /// `processes` holds the batches of each old process, then of each new one. The batches at the same
    /// indices on the two sides ran one after the other.
    ///
    /// Contention slows both sides of a pair alike. So if it affects most pairs, the probe is ignored, and the
    /// times are marked busy. Pre-emption hits one side, and is ignored only as a last resort.
    pub fn from_batches(
        processes: [&[Vec<Batch>]; 2],
        workloads: [Workload; 2],
        baseline: Option<Cycles>,
        config: &SamplingConfig,
    ) -> PairedEstimate {
        let pair_count = processes[0].len();
        let select_pairs = |is_accepted: &dyn Fn(&Batch) -> bool| {
            let pairs: Vec<[Vec<Batch>; 2]> = std::iter::zip(processes[0], processes[1])
                .filter_map(|(old, new)| select_turns(old, new, is_accepted, config))
                .collect();
            (2 * pairs.len() >= pair_count).then_some(pairs)
        };
        let undisturbed = select_pairs(&|batch| filter::is_undisturbed(batch, baseline, config));
        let accepted_count = undisturbed.as_ref().map_or(0, Vec::len);
        let pairs = undisturbed.or_else(|| select_pairs(&|batch| !filter::is_preempted(batch, config)));
        let sides = [0, 1].map(|side| {
            let selected = match &pairs {
                Some(pairs) => pairs.iter().map(|pair| pair[side].clone()).collect(),
                None => processes[side].to_vec(),
            };
            let workload = workloads[side];
            TimingEstimate::from_selection(
                processes[side],
                &selected,
                accepted_count,
                workload,
                baseline,
                config,
            )
        });
        let [old_times, new_times]: [Vec<Seconds>; 2] =
            sides.each_ref().map(|side| side.samples.iter().map(|sample| sample.time).collect());
        PairedEstimate { change: Change::from_pairs(&old_times, &new_times), sides, pair_count }
    }

    /// The stopping rule. It waits for a narrow interval, and not for significance, which would invite chance.
    pub fn needs_more_processes(&self, time_spent: Seconds, config: &SamplingConfig) -> bool {
        let sample_count = self.sides[0].samples.len();
        if sample_count < config.min_processes {
            return true;
        }
        let target_margin = config.target_margin + RELATIVE_MARGIN * self.change.size.abs();
        let is_precise = sample_count >= config.target_processes && self.change.margin <= target_margin;
        !is_precise && time_spent < config.time_budget && self.pair_count < config.max_processes
    }
}

/// The turns of one pair in which both batches are accepted, or nothing if they are too few.
fn select_turns(
    old: &[Batch],
    new: &[Batch],
    is_accepted: impl Fn(&Batch) -> bool,
    config: &SamplingConfig,
) -> Option<[Vec<Batch>; 2]> {
    let (accepted_old, accepted_new): (Vec<Batch>, Vec<Batch>) =
        old.iter().zip(new).filter(|&(old, new)| is_accepted(old) && is_accepted(new)).unzip();
    let get_mean_duration = |old: &[Batch], new: &[Batch]| {
        old.iter().chain(new).map(|batch| batch.elapsed).sum::<Seconds>() / 2.0
    };
    let required = config.process_duration.min(get_mean_duration(old, new)) / 2.0;
    (required <= get_mean_duration(&accepted_old, &accepted_new)).then_some([accepted_old, accepted_new])
}
