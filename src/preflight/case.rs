//! Profiles each point of one case in one preflight process.

use super::point::{InspectedCall, MIN_BATCH_TIME, PointRunner};
use super::profile::{CaseProfile, PointProfile};
use super::soak::{self, SOAK_DURATION};
use super::{caveats, input_reuse};
use crate::analysis::Workload;
use crate::book::{BlockKind, OnceMode};
use crate::caveat::Caveat;
use crate::diagnostic::Result;
use crate::plan::Task;
use crate::runner::{BatchKind, ProcessRole, Program, Worker};
use crate::sampling::{Calibration, InputMode};
use crate::units::Seconds;

/// Above this duration, a batch that spans two full collections would take too long.
const MAX_CALL_FOR_COLLECTION_PERIOD: Seconds = Seconds(0.5);

pub(super) fn profile_case(
    task: &Task,
    program: &dyn Program,
    worker: &mut dyn Worker,
) -> Result<CaseProfile> {
    worker.wait_until_ready()?;
    let mut profile = CaseProfile::default();
    match task.kind {
        BlockKind::Xray(_) => profile.xray = Some(worker.get_xray()?),
        BlockKind::Bench | BlockKind::Run => {
            for point_index in 0..task.points.len() {
                let restored_names = &mut profile.restored_names;
                let preparation_time = Seconds(f64::INFINITY);
                let mut runner = PointRunner { worker, point_index, restored_names, preparation_time };
                profile.points.push(profile_point(task, program, &mut runner)?);
            }
        }
    }
    profile.usage = worker.report_usage()?;
    profile.output = worker.finish()?;
    if profile.output.is_empty() && profile.usage.figures.is_empty() {
        profile.output.extend(profile.points.iter().map(|point| point.first_call.final_value.as_str()));
    }
    if !profile.points.iter().any(|point| point.calibration.input_mode == InputMode::Fresh) {
        profile.restored_names.clear();
    }
    Ok(profile)
}

fn profile_point(task: &Task, program: &dyn Program, runner: &mut PointRunner) -> Result<PointProfile> {
    let options = &task.case.options;
    runner.prepare()?;
    let first = runner.inspect_call()?;
    runner.restore_names(first.effects.changed_names.iter().flatten().chain(&first.effects.output_names));

    let mut caveats = Vec::new();
    let mut calibration = if *task.kind != BlockKind::Bench || options.once != OnceMode::No {
        Calibration {
            input_mode: InputMode::Once,
            call_duration: first.time,
            period: 1,
            workload: first.workload,
        }
    } else {
        match calibrate_shared_input(runner, &first, options.fresh, &mut caveats)? {
            Some(calibration) => calibration,
            None => calibrate_fresh_input(runner)?,
        }
    };
    if first.effects.polls_clock.unwrap_or_else(|| mentions_clock(task)) {
        calibration.workload = Workload::Waiting;
    }
    caveats.extend(caveats::check_compilation(runner, &first.effects, calibration.input_mode)?);
    let memory = options.memory.then(|| measure_memory(task, program, runner)).transpose()?;
    Ok(PointProfile { first_call: first.effects, caveats, calibration, memory })
}

/// Whether the code names a clock function, and so may poll it.
fn mentions_clock(task: &Task) -> bool {
    let clock_functions = task.case.language.get_clock_functions();
    task.list_code().any(|code| clock_functions.iter().any(|name| code.contains(name)))
}

/// Returns nothing if every call needs fresh input. `fresh_option` is the author's choice, if any.
fn calibrate_shared_input(
    runner: &mut PointRunner,
    first: &InspectedCall,
    fresh_option: Option<bool>,
    caveats: &mut Vec<Caveat>,
) -> Result<Option<Calibration>> {
    match fresh_option {
        Some(true) => Ok(None),
        Some(false) => repeat_calls(runner, first, false, caveats),
        // If a later call fails and the preparation still works, earlier calls exhausted the input.
        None => repeat_calls(runner, first, true, caveats)
            .or_else(|error| runner.prepare().map(|()| None).or(Err(error))),
    }
}

/// Repeats the call on one input. With `checks_input`, returns nothing if that changes the work done.
fn repeat_calls(
    runner: &mut PointRunner,
    first: &InspectedCall,
    checks_input: bool,
    caveats: &mut Vec<Caveat>,
) -> Result<Option<Calibration>> {
    let second = runner.inspect_call()?;
    if checks_input && input_reuse::is_work_done_once(runner, first, &second)? {
        return Ok(None);
    }
    let mut calibration = Calibration {
        input_mode: InputMode::Shared,
        call_duration: second.time,
        period: 1,
        workload: second.workload,
    };
    // A soak of fewer than three calls could show no recurring cost.
    if second.time < SOAK_DURATION / 3.0 {
        let soak = soak::run_soak(runner)?;
        calibration.call_duration = soak.call_duration;
        calibration.period = soak.period.unwrap_or(1);
        calibration.workload = soak.workload;
        if checks_input && input_reuse::is_input_exhausted(runner, first)? {
            return Ok(None);
        }
    }
    if checks_input && input_reuse::has_cost_drifted(runner, first, &second)? {
        return Ok(None);
    }
    // A collection can be too cheap beside its call to show as a spike, so the collector's counters are read.
    if second.effects.triggers_collection && calibration.call_duration < MAX_CALL_FOR_COLLECTION_PERIOD {
        let step = (MIN_BATCH_TIME / calibration.call_duration).ceil() as u64;
        let collection_period = runner.worker.measure_collection_period(step)?;
        // It replaces the soak's rougher estimate, unless that is of another, rarer cost.
        calibration.period =
            collection_period.filter(|&period| 2 * period > calibration.period).unwrap_or(calibration.period);
    }
    caveats.extend(caveats::check_repeated_calls(runner, first, &second, calibration, checks_input)?);
    Ok(Some(calibration))
}

fn calibrate_fresh_input(runner: &mut PointRunner) -> Result<Calibration> {
    // A single call shows the workload without that of its preparation, or of a first compilation.
    runner.prepare()?;
    let workload = runner.inspect_call()?.workload;
    let call_duration = runner.time_per_call(BatchKind::Fresh)?.elapsed;
    Ok(Calibration { input_mode: InputMode::Fresh, call_duration, period: 1, workload })
}

fn measure_memory(task: &Task, program: &dyn Program, runner: &mut PointRunner) -> Result<u64> {
    if task.case.options.once == OnceMode::No && task.case.language.get_memory_kind().is_allocated() {
        runner.prepare()?;
        return runner.worker.measure_memory();
    }
    // `once` is about a process's first call, which the preflight process has already made. Its
    // earlier calls would also count towards a resident size.
    let mut worker = program.start(ProcessRole::Timer)?;
    worker.wait_until_ready()?;
    worker.prepare(runner.point_index, runner.restored_names)?;
    let bytes = worker.measure_memory()?;
    worker.finish()?;
    Ok(bytes)
}
