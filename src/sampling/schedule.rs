//! Runs rounds of fresh processes, shuffled and interleaved, until no timing needs more.

use super::group::{CaseGroup, group_cases};
use super::process::{BatchRunner, TimedProcess};
use super::{Calibration, NoiseMonitor};
use crate::analysis::{Batch, Sample, SamplingConfig, TimingEstimate};
use crate::diagnostic::Result;
use crate::plan::Job;
use crate::runner::{ProcessRole, Program, Worker};
use crate::units::Seconds;

/// Upper bound on the processes that are alive at once.
const MAX_CONCURRENT_PROCESSES: usize = 8;

/// Everything read so far for one point of one case.
pub(crate) struct TimingReadings {
    pub calibration: Calibration,
    /// The batches of each process.
    pub processes: Vec<Vec<Batch>>,
    /// The first call of each process that began with this point.
    pub first_calls: Vec<Sample>,
    pub(super) time_spent: Seconds,
    /// Set after a paired comparison, whose two sides must have samples from the same pairs of processes.
    pub(super) paired_estimate: Option<TimingEstimate>,
}

impl TimingReadings {
    pub(crate) fn new(calibration: Calibration) -> TimingReadings {
        TimingReadings {
            calibration,
            processes: Vec::new(),
            first_calls: Vec::new(),
            time_spent: Seconds::ZERO,
            paired_estimate: None,
        }
    }

    pub(crate) fn estimate(&self, monitor: &NoiseMonitor, config: &SamplingConfig) -> TimingEstimate {
        self.paired_estimate.clone().unwrap_or_else(|| {
            TimingEstimate::from_batches(&self.processes, self.calibration.workload, monitor.baseline, config)
        })
    }
}

/// One case of a block, with the readings of each of its points.
pub(crate) struct CaseSampler<'a> {
    pub program: &'a dyn Program,
    /// Variables of the setup that each preparation must create again.
    pub restored_names: &'a [String],
    pub points: Vec<TimingReadings>,
}

/// The work of one process for each case of a group.
struct Assignment<'a> {
    group: &'a CaseGroup,
    /// The indices, in the group, of the points to time in order.
    point_indices: Vec<usize>,
}

/// Fills in the readings of `cases`, which has an item for each task of `jobs`. Two jobs are the new and the
/// old version of a block, and are timed in pairs. `report_progress` receives the estimated completed fraction.
pub(crate) fn sample_cases(
    jobs: &[&Job],
    cases: &mut [CaseSampler],
    monitor: &mut NoiseMonitor,
    config: &SamplingConfig,
    report_progress: &dyn Fn(f64),
) -> Result<()> {
    let timing_count = cases.iter().map(|case| case.points.len()).sum();
    if timing_count == 0 {
        return Ok(());
    }
    let groups = group_cases(jobs, timing_count, config);
    groups.iter().for_each(|group| group.align_calibrations(cases));
    monitor.begin_block();
    let random = &mut fastrand::Rng::with_seed(monitor.executor.get_time().0.to_bits());
    for round in 1.. {
        let mut assignments = Vec::new();
        for group in &groups {
            let planned = group.plan_round(cases, monitor, random);
            assignments.extend(planned.into_iter().map(|point_indices| Assignment { group, point_indices }));
        }
        if assignments.is_empty() {
            break;
        }
        random.shuffle(&mut assignments);
        for concurrent in assignments.chunks(MAX_CONCURRENT_PROCESSES / jobs.len()) {
            run_assignments(cases, concurrent, monitor, random, config)?;
        }
        report_progress(1.0 - 0.85f64.powi(round));
    }
    groups.iter().for_each(|group| group.store_paired_estimates(cases, monitor));
    Ok(())
}

/// Starts the processes of all `assignments` concurrently, then runs them in turns, one point at a time.
fn run_assignments(
    cases: &mut [CaseSampler],
    assignments: &[Assignment],
    monitor: &mut NoiseMonitor,
    random: &mut fastrand::Rng,
    config: &SamplingConfig,
) -> Result<()> {
    let executor = monitor.executor;
    let start = executor.get_time();
    let mut workers = Vec::new();
    for assignment in assignments {
        // Neither side of a pair is always the first to start or to run.
        let mut members: Vec<_> = assignment.group.members.iter().collect();
        random.shuffle(&mut members);
        let started = members
            .into_iter()
            .map(|member| Ok((member, cases[member.case_index].program.start(ProcessRole::Timer)?)));
        workers.push(started.collect::<Result<Vec<(_, Box<dyn Worker>)>>>()?);
    }
    workers.iter_mut().flatten().try_for_each(|(_, worker)| worker.wait_until_ready())?;
    let point_counts = assignments.iter().map(|assignment| assignment.point_indices.len());
    let start_up_share = (executor.get_time() - start) / point_counts.clone().sum::<usize>() as f64;

    for step_index in 0..point_counts.max().unwrap_or(0) {
        for (assignment, members) in assignments.iter().zip(&mut workers) {
            let Some(&group_point_index) = assignment.point_indices.get(step_index) else { continue };
            let start = executor.get_time();
            let remaining_wait = monitor.get_remaining_wait();
            let (mut case_indices, mut processes) = (Vec::new(), Vec::new());
            for (member, worker) in members.iter_mut() {
                case_indices.push(member.case_index);
                let point_index = member.point_indices[group_point_index];
                processes.push(cases[member.case_index].create_process(&mut **worker, point_index));
            }
            BatchRunner { monitor, random, config }.run(&mut processes)?;
            let waited = remaining_wait - monitor.get_remaining_wait();
            let time_spent = executor.get_time() - start - waited + start_up_share;
            for (case_index, process) in case_indices.into_iter().zip(processes) {
                let point = &mut cases[case_index].points[process.point_index];
                point.time_spent += time_spent;
                if step_index == 0 {
                    let time = process.first_call.unwrap_or(process.batches[0].time);
                    point.first_calls.push(Sample { time, ..Sample::from_batches(&process.batches) });
                }
                point.processes.push(process.batches);
                if step_index + 1 == assignment.point_indices.len() {
                    process.worker.finish()?;
                }
            }
        }
    }
    Ok(())
}

impl<'a> CaseSampler<'a> {
    fn create_process<'w>(&self, worker: &'w mut dyn Worker, point_index: usize) -> TimedProcess<'w>
    where
        'a: 'w,
    {
        TimedProcess {
            worker,
            point_index,
            restored_names: self.restored_names,
            calibration: self.points[point_index].calibration,
            first_call: None,
            batches: Vec::new(),
        }
    }
}
