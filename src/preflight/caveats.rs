//! Decides the caveats that describe a case's code. Those that describe the machine come from the estimator.

use super::input_reuse;
use super::point::{InspectedCall, PointRunner};
use super::profile::{CaseProfile, PointProfile};
use crate::caveat::Caveat;
use crate::diagnostic::Result;
use crate::runner::{BatchKind, CallEffects};
use crate::sampling::{Calibration, InputMode};
use crate::units::Seconds;

/// A longer call is certainly not optimised away.
const MAX_TRIVIAL_CALL: Seconds = Seconds(0.1e-3);
/// Number of votes that decides whether code is as fast as an empty statement.
const TRIVIAL_VOTES: u32 = 7;
/// A call on fresh input that is shorter than this is indistinguishable from the timer's own cost.
const MIN_FRESH_CALL_TIME: Seconds = Seconds(1e-9);
/// Later calls are taken for cache hits if the first is this many times slower, and over `MIN_UNCACHED_TIME`.
const CACHE_HIT_RATIO: f64 = 1000.0;
const MIN_UNCACHED_TIME: Seconds = Seconds(1e-3);

/// The caveats that two calls on one input show. With `checks_input`, it may prepare the input again.
pub(super) fn check_repeated_calls(
    runner: &mut PointRunner,
    first: &InspectedCall,
    second: &InspectedCall,
    calibration: Calibration,
    checks_input: bool,
) -> Result<Vec<Caveat>> {
    let mut caveats = Vec::from_iter(second.effects.is_lazy.then_some(Caveat::Lazy));
    if second.effects.is_cache_hit || checks_input && input_reuse::is_cached_in_input(runner, first, second)?
    {
        caveats.push(Caveat::Cached);
    } else if (calibration.call_duration < MAX_TRIVIAL_CALL || second.effects.has_empty_loop)
        && is_trivial(runner)?
    {
        caveats.push(Caveat::Trivial);
    }
    Ok(caveats)
}

/// Whether a call still runs a JIT compiler after those of the calibration.
pub(super) fn check_compilation(
    runner: &mut PointRunner,
    first_call: &CallEffects,
    input_mode: InputMode,
) -> Result<Option<Caveat>> {
    // A compiler that the first call imports is observed only from the second.
    if !first_call.compiles && !first_call.imports_module {
        return Ok(None);
    }
    match input_mode {
        InputMode::Once => return Ok(None),
        InputMode::Fresh => runner.prepare()?,
        InputMode::Shared => {}
    }
    Ok(runner.inspect_call()?.effects.compiles.then_some(Caveat::Compiling))
}

/// All caveats of the code at `point`, once its calls have been measured to take `time`. `first_times` has
/// the seconds of each process's first call.
pub(crate) fn list_caveats(
    profile: &CaseProfile,
    point: &PointProfile,
    time: Seconds,
    first_times: &[f64],
) -> Vec<Caveat> {
    let mut caveats = point.caveats.clone();
    caveats.extend(point.first_call.is_lazy.then_some(Caveat::Lazy));
    if point.calibration.input_mode == InputMode::Fresh {
        caveats.push(Caveat::Fresh);
        // `is_trivial` needs repeated calls on one input.
        caveats.extend((time < MIN_FRESH_CALL_TIME).then_some(Caveat::Trivial));
    }
    let min_uncached_time = MIN_UNCACHED_TIME.max(time * CACHE_HIT_RATIO);
    let is_first_far_slower =
        !first_times.is_empty() && first_times.iter().all(|&seconds| seconds > min_uncached_time.0);
    let is_first_explained =
        profile.points.iter().any(|point| point.first_call.imports_module || point.first_call.compiles);
    if is_first_far_slower && !is_first_explained && caveats.is_empty() {
        caveats.push(Caveat::Cached);
    }
    caveats.sort_unstable();
    caveats.dedup();
    caveats
}

/// Votes on pairs of readings of the code and an empty statement, so that noise affects both equally.
fn is_trivial(runner: &mut PointRunner) -> Result<bool> {
    let mut trivial_votes = 0;
    let mut other_votes = 0;
    while trivial_votes.max(other_votes) < TRIVIAL_VOTES {
        let empty = runner.time_per_call(BatchKind::Empty)?.value;
        let code = runner.time_per_call(BatchKind::REPEATED)?.value;
        if code < empty * 1.3 + Seconds(0.4e-9) {
            trivial_votes += 1;
        } else {
            other_votes += if code > empty * 5.0 { 4 } else { 1 };
        }
    }
    Ok(trivial_votes > other_votes)
}
