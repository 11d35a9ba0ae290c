//! An untimed first run of each case: what it uses, what it returns, and how it must be timed.

mod case;
mod caveats;
mod input_reuse;
mod point;
mod profile;
mod soak;

pub(crate) use caveats::list_caveats;
pub(crate) use profile::CaseProfile;

use crate::book::BlockKind;
use crate::diagnostic::Result;
use crate::plan::Task;
use crate::runner::{ProcessRole, Program, TracingEffect, Worker};

/// Preflight processes that start concurrently, so that their imports overlap.
const MAX_CONCURRENT_PROCESSES: usize = 4;

/// Profiles each task with its program, in order.
pub(crate) fn profile_cases(tasks: &[&Task], programs: &[Box<dyn Program + '_>]) -> Result<Vec<CaseProfile>> {
    let mut profiles = Vec::new();
    let cases: Vec<_> = tasks.iter().zip(programs).collect();
    for group in cases.chunks(MAX_CONCURRENT_PROCESSES) {
        let mut workers = Vec::new();
        for (_, program) in group {
            let needs_process = program.get_static_xray().is_none();
            workers.push(needs_process.then(|| program.start(ProcessRole::Preflight)).transpose()?);
        }
        for (&(task, program), worker) in group.iter().zip(workers) {
            profiles.push(match worker {
                Some(worker) => profile_traced_case(task, &**program, worker)?,
                None => CaseProfile { xray: program.get_static_xray(), ..CaseProfile::default() },
            });
        }
    }
    Ok(profiles)
}

/// Profiles a case in `worker`, which is traced, and then in an untraced process if that changed the outcome.
fn profile_traced_case(
    task: &Task,
    program: &dyn Program,
    mut worker: Box<dyn Worker + '_>,
) -> Result<CaseProfile> {
    let result = case::profile_case(task, program, &mut *worker);
    let effect = worker.get_tracing_effect();
    let needs_rerun = match effect {
        TracingEffect::None => false,
        TracingEffect::SlowedCalls => result.is_ok() && *task.kind == BlockKind::Bench,
        TracingEffect::Conflict => true,
    };
    drop(worker);
    if !needs_rerun {
        return result;
    }
    let profile = case::profile_case(task, program, &mut *program.start(ProcessRole::Preflight)?)?;
    Ok(CaseProfile { has_tracer_conflict: effect == TracingEffect::Conflict, ..profile })
}
