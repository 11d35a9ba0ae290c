//! Checks that the cases of a block compute and record the same values.

use crate::diagnostic::{Diagnostic, Result, error};
use crate::expression::{SweepPoint, format_entry_key};
use crate::plan::{Job, Task};
use crate::preflight::CaseProfile;
use crate::runner::{CallEffects, CallResult};
use std::collections::HashMap;
use std::fmt::Display;

/// The first call of one case at one point.
struct FirstCall<'a> {
    task: &'a Task<'a>,
    point: &'a SweepPoint,
    inspection: &'a CallEffects,
}

/// Checks the recorded values and, if the block has `agree`, the results. `profiles` has one item for
/// each of the job's tasks.
pub(super) fn check_cases(job: &Job, profiles: &[CaseProfile]) -> Result<()> {
    let mut calls = Vec::new();
    for (task, profile) in job.tasks.iter().zip(profiles) {
        for (point, point_profile) in task.points.iter().zip(&profile.points) {
            calls.push(FirstCall { task, point, inspection: &point_profile.first_call });
        }
    }
    check_recorded_values(&calls)?;
    match &job.block.options.agree {
        Some(agree) => check_results(&calls, agree.tolerance),
        None => Ok(()),
    }
}

/// A recorded name belongs to the block, so it can have only one value at each point.
fn check_recorded_values(calls: &[FirstCall]) -> Result<()> {
    let mut first_values = HashMap::new();
    for call in calls {
        for (name, value) in &call.inspection.values {
            let (first_task, first_value) =
                *first_values.entry(format_entry_key(name, call.point)).or_insert((call.task, value));
            if first_value != value {
                return Err(error(format!("two cases record different values as `{name}`"))
                    .with_labeled_span(&call.task.case.span, "")
                    .with_labeled_span(&first_task.case.span, "")
                    .with_hint("give each case's value a name of its own, or seed any random numbers"));
            }
        }
    }
    Ok(())
}

fn check_results(calls: &[FirstCall], tolerance: f64) -> Result<()> {
    for (index, call) in calls.iter().enumerate() {
        let result = call.get_result()?;
        for earlier in calls[..index].iter().filter(|earlier| call.is_comparable_to(earlier)) {
            let earlier_result = earlier.get_result()?;
            if let Some(difference) = describe_difference(earlier_result, result, tolerance) {
                return Err(diagnose_disagreement(earlier, call)
                    .with_note(difference)
                    .with_labeled_span(&call.task.case.span, format!("gives {}", result.shown))
                    .with_labeled_span(&earlier.task.case.span, format!("gives {}", earlier_result.shown)));
            }
        }
    }
    Ok(())
}

impl FirstCall<'_> {
    fn get_result(&self) -> Result<&CallResult> {
        self.inspection.result.as_ref().ok_or_else(|| {
            error("this case gives no result for `agree` to compare")
                .with_span(&self.task.case.span)
                .with_hint("end it with an expression or `keep(value)`, or in a shell print the result")
        })
    }

    /// Whether `other` is of another case, with equal values for the parameters that both have. A case
    /// with a parameter of its own must therefore agree at each of its values.
    fn is_comparable_to(&self, other: &FirstCall) -> bool {
        self.task.case.name != other.task.case.name
            && self.point.iter().all(|(name, value)| {
                other.point.iter().all(|(other_name, other_value)| name != other_name || value == other_value)
            })
    }
}

fn diagnose_disagreement(earlier: &FirstCall, call: &FirstCall) -> Diagnostic {
    let location = if call.point.is_empty() {
        String::new()
    } else {
        format!(" at {}", format_entry_key("", call.point))
    };
    error(format!("`{}` and `{}` do not agree{location}", earlier.task.case.name, call.task.case.name)).with_hint(
        "each case prepares its own input, so seed any random numbers; allow for rounding with `agree: 1e-9`",
    )
}

/// Describes the first difference between two results, if they have one.
fn describe_difference(left: &CallResult, right: &CallResult, tolerance: f64) -> Option<String> {
    if left.rest != right.rest
        || left.numbers.len() != right.numbers.len()
        || left.floats.len() != right.floats.len()
    {
        return Some("the results differ in shape, or in a part that is not a number".into());
    }
    let has_other_labels = matches!((&left.label_digest, &right.label_digest), (Some(a), Some(b)) if a != b);
    let has_other_digits = tolerance == 0.0 && left.exact_digest != right.exact_digest;
    describe_unequal_pair(&left.numbers, &right.numbers, |a, b| are_numbers_equal(a, b, tolerance))
        .or_else(|| {
            describe_unequal_pair(&left.floats, &right.floats, |&a, &b| are_floats_equal(a, b, tolerance))
        })
        .or_else(|| has_other_digits.then(|| "the numbers differ beyond a 64-bit float's precision".into()))
        .or_else(|| has_other_labels.then(|| "the results have different row labels".into()))
}

fn describe_unequal_pair<T: Display>(
    left: &[T],
    right: &[T],
    are_equal: impl Fn(&T, &T) -> bool,
) -> Option<String> {
    let index = left.iter().zip(right).position(|(left, right)| !are_equal(left, right))?;
    Some(format!("number {} of {} differs: {} and {}", index + 1, left.len(), left[index], right[index]))
}

/// Compares two decimal numbers within the relative `tolerance`.
fn are_numbers_equal(left: &str, right: &str, tolerance: f64) -> bool {
    if left == right {
        return true;
    }
    // Different 64-bit integers can convert to the same float.
    if tolerance == 0.0 && is_integer(left) && is_integer(right) {
        return false;
    }
    let (Ok(left), Ok(right)) = (left.parse::<f64>(), right.parse::<f64>()) else { return false };
    are_floats_equal(left, right, tolerance)
}

/// Any NaN equals any other.
fn are_floats_equal(left: f64, right: f64, tolerance: f64) -> bool {
    let difference = (left - right).abs();
    left == right
        || left.is_nan() && right.is_nan()
        || difference.is_finite() && difference <= tolerance * left.abs().min(right.abs())
}

/// `-0` is how C prints the float that equals `0`.
fn is_integer(text: &str) -> bool {
    text != "-0" && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}
