//! Jobs to records: runs preflight and sampling, and assembles what they found.

mod agreement;
mod dependencies;

use crate::analysis::{SamplingConfig, statistics};
use crate::book::BlockKind;
use crate::caveat::Caveat;
use crate::diagnostic::Result;
use crate::expression::format_entry_key;
use crate::inputs::Receipts;
use crate::plan::{self, Job, Task};
use crate::preflight::{self, CaseProfile};
use crate::runner::Executor;
use crate::sampling::{self, CaseSampler, InputMode, NoiseMonitor, TimingReadings, TraceEvent};
use crate::store::{Record, Timing};

/// Measures `jobs` with their cases interleaved, and returns a record for each.
/// `report_progress` receives the completed fraction.
pub(crate) fn measure_jobs(
    jobs: &[&Job],
    monitor: &mut NoiseMonitor,
    config: &SamplingConfig,
    report_progress: &dyn Fn(f64),
) -> Result<Vec<Record>> {
    let executor = monitor.executor;
    let tasks: Vec<&Task> = jobs.iter().flat_map(|job| &job.tasks).collect();
    let programs = executor.build_programs(&tasks)?;
    let profiles = preflight::profile_cases(&tasks, &programs)?;
    let task_ranges = jobs.iter().scan(0, |end, job| {
        *end += job.tasks.len();
        Some((job, *end - job.tasks.len()..*end))
    });
    task_ranges.clone().try_for_each(|(job, range)| agreement::check_cases(job, &profiles[range]))?;

    let mut cases = Vec::new();
    for ((task, program), profile) in tasks.iter().zip(&programs).zip(&profiles) {
        let timed_points = profile.points.iter().filter(|_| *task.kind == BlockKind::Bench);
        let points = timed_points.map(|point| TimingReadings::new(point.calibration)).collect();
        cases.push(CaseSampler { program: &**program, restored_names: &profile.restored_names, points });
    }
    sampling::sample_cases(jobs, &mut cases, monitor, config, report_progress)?;

    let mut records = Vec::new();
    for (job, range) in task_ranges {
        let profiles = &profiles[range.clone()];
        let mut record = dependencies::create_record(job, &programs[range.clone()], profiles)?;
        record.measured = executor.get_date();
        for ((task, profile), case) in job.tasks.iter().zip(profiles).zip(&cases[range]) {
            add_timings(&mut record, task, profile, &case.points, monitor, config);
            add_observations(&mut record, task, profile);
            trace_batches(job, task, &case.points, monitor);
        }
        record.baseline = monitor.baseline.filter(|_| record.times.values().any(|timing| !timing.is_busy()));
        records.push(record);
    }
    Ok(records)
}

/// Runs only the preflight of `job`, and returns whether it still has the dependencies of `record`.
pub(crate) fn has_same_dependencies(job: &Job, record: &Record, executor: &dyn Executor) -> Result<bool> {
    let tasks: Vec<&Task> = job.tasks.iter().collect();
    let programs = executor.build_programs(&tasks)?;
    let profiles = preflight::profile_cases(&tasks, &programs)?;
    // If the receipt is there, then something has changed, and the output may be the only sign of its effect.
    let compares_output = job.block.kind == BlockKind::Run
        && Receipts::new(&job.book_root).contains(&plan::compute_receipt_name(job, record));
    let mut observed = dependencies::create_record(job, &programs, &profiles)?;
    for (task, profile) in tasks.iter().zip(&profiles) {
        add_observations(&mut observed, task, profile);
    }
    let has_same_inputs = observed.files == record.files && observed.environment == record.environment;
    Ok(has_same_inputs && (!compares_output || observed.has_same_output(record)))
}

fn add_timings(
    record: &mut Record,
    task: &Task,
    profile: &CaseProfile,
    readings: &[TimingReadings],
    monitor: &NoiseMonitor,
    config: &SamplingConfig,
) {
    for ((point, point_profile), readings) in task.points.iter().zip(&profile.points).zip(readings) {
        let name = format_entry_key(&task.case.name, point);
        let estimate = readings.estimate(monitor, config);
        let workload = readings.calibration.workload;
        let mut timing = Timing::new(&estimate.samples, estimate.margin, workload);
        timing.rejections = Some(estimate.rejections);

        let first_times: Vec<f64> = readings.first_calls.iter().map(|sample| sample.time.0).collect();
        timing.caveats = preflight::list_caveats(profile, point_profile, timing.get_time(), &first_times);
        if estimate.busy_margin.is_some() {
            timing.caveats.push(Caveat::Busy);
        } else if estimate.margin > config.unsteady_margin {
            timing.caveats.push(Caveat::Unsteady);
        }
        timing.caveats.sort_unstable();

        if !first_times.is_empty() && readings.calibration.input_mode != InputMode::Once {
            let margin = statistics::get_relative_margin(&first_times).hypot(config.drift);
            let mut first =
                Timing::new(&readings.first_calls, margin + estimate.busy_margin.unwrap_or(0.0), workload);
            first.caveats.extend(estimate.busy_margin.map(|_| Caveat::Busy));
            record.first.insert(name.clone(), first);
        }
        record.times.insert(name, timing);
    }
}

/// Adds everything that is not a timing: memory, recorded values, output, figures and X-rays.
fn add_observations(record: &mut Record, task: &Task, profile: &CaseProfile) {
    for (point, point_profile) in task.points.iter().zip(&profile.points) {
        record
            .memory
            .extend(point_profile.memory.map(|bytes| (format_entry_key(&task.case.name, point), bytes)));
        for (name, value) in &point_profile.first_call.values {
            record.values.entry(format_entry_key(name, point)).or_insert_with(|| value.clone());
        }
        record.units.extend(point_profile.first_call.units.clone());
    }
    if task.case.options.memory {
        record.memory_kind = task.case.language.get_memory_kind();
    }
    if *task.kind == BlockKind::Run {
        record.output = profile.output.clone();
        record.figures = profile.usage.figures.clone();
    }
    record.xray.extend(profile.xray.clone().map(|xray| (task.case.name.clone(), xray)));
}

fn trace_batches(job: &Job, task: &Task, readings: &[TimingReadings], monitor: &mut NoiseMonitor) {
    let Some(trace) = &mut monitor.trace else { return };
    for (point, readings) in task.points.iter().zip(readings) {
        trace.push(TraceEvent::Timing {
            chapter: job.chapter.path.clone(),
            bench: job.block.name.clone(),
            name: format_entry_key(&task.case.name, point),
            workload: readings.calibration.workload,
            baseline: monitor.baseline,
        });
        for (process, batches) in readings.processes.iter().enumerate() {
            trace.extend(batches.iter().map(|&batch| TraceEvent::Batch { process, batch }));
        }
    }
}
