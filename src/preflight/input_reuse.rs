//! Whether a call that is repeated on the same input still does the work that its author intends.

use super::point::{InspectedCall, PointRunner};
use super::soak;
use crate::diagnostic::Result;
use crate::runner::{BatchKind, CallEffects};
use crate::units::Seconds;

/// A pre-emption can add up to this much to a single reading.
const MAX_PREEMPTION: Seconds = Seconds(0.02);
/// Consecutive empty results that show an input to be exhausted.
const EMPTY_RESULT_COUNT: usize = 8;

/// How much two costs must differ to count as different. The less of a change can be observed, the more.
struct Threshold {
    ratio: f64,
    min_difference: Seconds,
    /// A preparation leaves the caches cold, so this fraction of its time is added to `min_difference`.
    cold_fraction: f64,
    /// Upper bound on that addition.
    max_cold_time: Seconds,
}

/// For a built-in container that only the first call changed.
const OBSERVED_CHANGE: Threshold = Threshold {
    ratio: 1.4,
    min_difference: Seconds(25e-9),
    cold_fraction: 0.002,
    max_cold_time: Seconds(2e-6),
};
/// The same for an instance or an array, whose first call is slower even if it does the same work.
const OBSERVED_OBJECT_CHANGE: Threshold = Threshold { min_difference: Seconds(2.5e-6), ..OBSERVED_CHANGE };
/// For languages whose variables cannot be observed.
const UNOBSERVABLE_CHANGE: Threshold =
    Threshold { ratio: 2.0, min_difference: Seconds(1e-6), ..OBSERVED_CHANGE };
/// For a change inside a library's object, whose code depends heavily on warm caches.
const HIDDEN_CHANGE: Threshold = Threshold {
    ratio: 4.0,
    min_difference: Seconds(5e-6),
    cold_fraction: 0.05,
    max_cold_time: Seconds(1e-3),
};
/// For a result that the input stores unobservably, as a string stores its hash.
const HIDDEN_CACHE: Threshold = Threshold {
    ratio: 200.0,
    min_difference: Seconds(15e-6),
    cold_fraction: 0.002,
    max_cold_time: Seconds(10e-6),
};

impl Threshold {
    fn is_exceeded(&self, slow: Seconds, fast: Seconds, preparation_time: Seconds) -> bool {
        let cold_time = (preparation_time * self.cold_fraction).min(self.max_cold_time);
        slow > fast * self.ratio && slow - fast > self.min_difference + cold_time
    }
}

fn is_unchanged(call: &CallEffects) -> bool {
    call.changed_names.as_ref().is_some_and(Vec::is_empty)
}

/// Whether `call` is made for its effect on the input. A lookup is not, so the index that its first
/// call builds is no reason for fresh input.
fn is_transformation(call: &CallEffects) -> bool {
    call.rebinds_input || call.is_command && (call.output_names.is_empty() || !is_unchanged(call))
}

/// For each variable that `first` changed, whether `second` changed it too.
fn list_repeated_changes(first: &CallEffects, second: &CallEffects) -> Vec<bool> {
    let is_changed_again = |name| second.changed_names.iter().flatten().any(|other| other == name);
    first.changed_names.iter().flatten().map(is_changed_again).collect()
}

/// Whether the first call does work that later calls find done, as `sort` does.
pub(super) fn is_work_done_once(
    runner: &mut PointRunner,
    first: &InspectedCall,
    second: &InspectedCall,
) -> Result<bool> {
    let effects = &first.effects;
    // A data frame updates bookkeeping on every call, so only its arrays show that it has stopped changing.
    let have_arrays_stopped_changing = effects.rewrites_array && !second.effects.rewrites_array;
    let is_changed_once = list_repeated_changes(effects, &second.effects).contains(&false);
    if is_changed_once || have_arrays_stopped_changing && is_transformation(effects) {
        let threshold = if effects.changes_builtin { OBSERVED_CHANGE } else { OBSERVED_OBJECT_CHANGE };
        return Ok(effects.advances_iterator || differs_on_fresh_input(runner, &threshold)?);
    }
    let threshold = match effects.changed_names {
        None => UNOBSERVABLE_CHANGE,
        Some(_) if have_arrays_stopped_changing || is_transformation(effects) => HIDDEN_CHANGE,
        Some(_) => return Ok(false),
    };
    Ok(is_first_call_slower(runner, first, second, &threshold)?
        && differs_on_fresh_input(runner, &threshold)?)
}

/// Whether a call that changes nothing observable is far slower on each new input, as `hash` is.
pub(super) fn is_cached_in_input(
    runner: &mut PointRunner,
    first: &InspectedCall,
    second: &InspectedCall,
) -> Result<bool> {
    let effects = &first.effects;
    if !is_unchanged(effects)
        || effects.imports_module
        || !is_first_call_slower(runner, first, second, &HIDDEN_CACHE)?
    {
        return Ok(false);
    }
    let restored_count = runner.restored_names.len();
    runner.restore_names(&effects.setup_names);
    let differs = differs_on_fresh_input(runner, &HIDDEN_CACHE)?;
    runner.restored_names.truncate(restored_count);
    Ok(differs)
}

/// A cheap test before `differs_on_fresh_input`. It errs towards true, since any one reading may be pre-empted.
fn is_first_call_slower(
    runner: &mut PointRunner,
    first: &InspectedCall,
    second: &InspectedCall,
    threshold: &Threshold,
) -> Result<bool> {
    let repeated =
        if second.time < MAX_PREEMPTION { second.time.min(runner.time_single_call()?) } else { second.time };
    // The only preparation so far may have included imports, so its time allows nothing for cold caches.
    Ok(threshold.is_exceeded(first.time, repeated, Seconds::ZERO))
}

fn differs_on_fresh_input(runner: &mut PointRunner, threshold: &Threshold) -> Result<bool> {
    runner.prepare()?;
    let mut fresh = Seconds(f64::INFINITY);
    let mut repeated = Seconds(f64::INFINITY);
    for _ in 0..3 {
        fresh = fresh.min(runner.time_per_call(BatchKind::Fresh)?.value);
        repeated = repeated.min(runner.time_per_call(BatchKind::REPEATED)?.value);
    }
    Ok(threshold.is_exceeded(fresh.max(repeated), fresh.min(repeated), runner.preparation_time))
}

/// Whether every call changes the input, and its cost with it: `insert(0, x)` does, and `append(x)` does not.
/// Call it after a soak.
pub(super) fn has_cost_drifted(
    runner: &mut PointRunner,
    first: &InspectedCall,
    second: &InspectedCall,
) -> Result<bool> {
    if !list_repeated_changes(&first.effects, &second.effects).contains(&true) {
        return Ok(false);
    }
    let is_slower = |a: Seconds, b: Seconds| a > b * OBSERVED_CHANGE.ratio + Seconds(150e-9);
    // Three consistent results are required, since contention would not come and go with the input.
    let mut directions = Vec::new();
    for index in 0..3 {
        if index > 0 {
            soak::run_soak(runner)?;
        }
        let late = runner.time_single_call()?;
        runner.prepare()?;
        let early = runner.time_single_call()?;
        directions.push(late > early);
        if !is_slower(late.max(early), late.min(early)) || directions[index] != directions[0] {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether calls now return nothing although they do on new input, as reads at the end of a file do.
/// Call it after a soak.
pub(super) fn is_input_exhausted(runner: &mut PointRunner, first: &InspectedCall) -> Result<bool> {
    if first.effects.is_result_empty != Some(false) {
        return Ok(false);
    }
    for _ in 0..EMPTY_RESULT_COUNT {
        if runner.inspect_call()?.effects.is_result_empty != Some(true) {
            return Ok(false);
        }
    }
    // Running the setup for every call is slow, so it is the second choice.
    for names in [&[][..], &first.effects.setup_names] {
        runner.restore_names(names);
        runner.prepare()?;
        if runner.inspect_call()?.effects.is_result_empty == Some(false) {
            return Ok(true);
        }
    }
    Ok(false)
}
