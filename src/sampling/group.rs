//! Groups the cases that are timed together, and decides which of their points need more processes.

use super::{CaseSampler, InputMode, NoiseMonitor, TimingReadings};
use crate::analysis::{PairedEstimate, SamplingConfig};
use crate::book::BlockKind;
use crate::expression::format_entry_key;
use crate::plan::{Job, Task};
use indexmap::IndexMap;

/// In a sweep of up to this many points, every point is the first call of some process.
const MAX_FIRST_CALL_POINTS: usize = 16;

/// One case, or the old and the new version of a case, in that order, at the points that both have.
pub(super) struct CaseGroup {
    pub members: Vec<GroupMember>,
    config: SamplingConfig,
}

/// One case of a group.
pub(super) struct GroupMember {
    pub case_index: usize,
    /// The case's index of each point of the group.
    pub point_indices: Vec<usize>,
}

/// Groups the tasks of `jobs`, indexed in order. Timings with the same name in two jobs form a pair.
pub(super) fn group_cases(jobs: &[&Job], timing_count: usize, config: &SamplingConfig) -> Vec<CaseGroup> {
    let tasks: Vec<&Task> = jobs.iter().flat_map(|job| &job.tasks).collect();
    // For each timing, its case index and point index in each job that has it, with the last job first.
    let mut indices_by_name: IndexMap<String, Vec<(usize, usize)>> = IndexMap::new();
    for (case_index, task) in tasks.iter().enumerate().filter(|(_, task)| *task.kind == BlockKind::Bench) {
        for (point_index, point) in task.points.iter().enumerate() {
            let name = format_entry_key(&task.case.name, point);
            indices_by_name.entry(name).or_default().insert(0, (case_index, point_index));
        }
    }
    let mut members_by_cases: IndexMap<Vec<usize>, Vec<GroupMember>> = IndexMap::new();
    for indices in indices_by_name.into_values() {
        let case_indices: Vec<usize> = indices.iter().map(|&(case_index, _)| case_index).collect();
        let members = members_by_cases.entry(case_indices).or_insert_with_key(|case_indices| {
            case_indices
                .iter()
                .map(|&case_index| GroupMember { case_index, point_indices: Vec::new() })
                .collect()
        });
        for (member, (_, point_index)) in members.iter_mut().zip(indices) {
            member.point_indices.push(point_index);
        }
    }
    let create_group = |members: Vec<GroupMember>| {
        let config =
            if members.len() == 2 { SamplingConfig::COMPARE } else { config.scale_budget(timing_count) };
        CaseGroup { members, config }
    };
    members_by_cases.into_values().map(create_group).collect()
}

impl GroupMember {
    fn get_readings<'a>(&self, cases: &'a [CaseSampler], index: usize) -> &'a TimingReadings {
        &cases[self.case_index].points[self.point_indices[index]]
    }
}

impl CaseGroup {
    /// The indices of the group's points for each process, or pair of processes, of the next round.
    pub(super) fn plan_round(
        &self,
        cases: &[CaseSampler],
        monitor: &NoiseMonitor,
        random: &mut fastrand::Rng,
    ) -> Vec<Vec<usize>> {
        let all = 0..self.members[0].point_indices.len();
        let point_count = all.len();
        let mut pending: Vec<usize> =
            all.clone().filter(|&index| self.needs_more_processes(cases, index, monitor)).collect();
        let mut points = self.members.iter().flat_map(|member| &cases[member.case_index].points);
        if points.any(|point| point.calibration.input_mode == InputMode::Once) {
            return pending.into_iter().map(|index| vec![index]).collect();
        }
        random.shuffle(&mut pending);
        let get_first_call_count =
            |&index: &usize| self.members[0].get_readings(cases, index).first_calls.len();
        let mut unstarted =
            all.filter(|index| get_first_call_count(index) == 0 && point_count <= MAX_FIRST_CALL_POINTS);
        // Prefers a pending point, since any other adds work.
        let least_started = pending.iter().copied().min_by_key(get_first_call_count);
        let first_point_index = least_started
            .filter(|index| get_first_call_count(index) == 0)
            .or(unstarted.next())
            .or(least_started);
        pending.retain(|&index| Some(index) != first_point_index);
        first_point_index
            .map(|first_point_index| [vec![first_point_index], pending].concat())
            .into_iter()
            .collect()
    }

    /// If the group is a pair, aligns the calibrations of its two sides.
    pub(super) fn align_calibrations(&self, cases: &mut [CaseSampler]) {
        let [old, new] = &self.members[..] else { return };
        for (&old_index, &new_index) in old.point_indices.iter().zip(&new.point_indices) {
            let old_calibration = cases[old.case_index].points[old_index].calibration;
            let new_calibration = cases[new.case_index].points[new_index].calibration;
            cases[old.case_index].points[old_index].calibration = old_calibration.align_with(new_calibration);
            cases[new.case_index].points[new_index].calibration = new_calibration.align_with(old_calibration);
        }
    }

    /// If the group is a pair, gives each of its readings the estimate from the processes that both sides share.
    pub(super) fn store_paired_estimates(&self, cases: &mut [CaseSampler], monitor: &NoiseMonitor) {
        for index in 0..self.members[0].point_indices.len() {
            let Some(estimate) = self.estimate_pair(cases, index, monitor) else { return };
            for (member, side) in self.members.iter().zip(estimate.sides) {
                cases[member.case_index].points[member.point_indices[index]].paired_estimate = Some(side);
            }
        }
    }

    fn needs_more_processes(&self, cases: &[CaseSampler], index: usize, monitor: &NoiseMonitor) -> bool {
        let readings = self.members[0].get_readings(cases, index);
        if readings.processes.is_empty() {
            return true;
        }
        let (time_spent, config) = (readings.time_spent, &self.config);
        match self.estimate_pair(cases, index, monitor) {
            Some(estimate) => estimate.needs_more_processes(time_spent, config),
            None => readings.estimate(monitor, config).needs_more_processes(
                time_spent,
                monitor.can_wait(),
                config,
            ),
        }
    }

    /// `None` if the group is a single case.
    fn estimate_pair(
        &self,
        cases: &[CaseSampler],
        index: usize,
        monitor: &NoiseMonitor,
    ) -> Option<PairedEstimate> {
        let [old, new] = &self.members[..] else { return None };
        let sides = [old, new].map(|member| member.get_readings(cases, index));
        let workloads = sides.map(|side| side.calibration.workload);
        let processes = sides.map(|side| &side.processes[..]);
        Some(PairedEstimate::from_batches(processes, workloads, monitor.baseline, &self.config))
    }
}
