//! Compares the records of one block: their output, and whether a rerun confirms one.

use super::verdict::{ComparisonRule, Verdict};
use crate::caveat::Caveat;
use crate::files;
use crate::memory_kind::MemoryKind;
use crate::store::{Record, Timing};
use std::time::Duration;

/// Two readings of peak memory agree if they differ by at most this percentage plus `MEMORY_TOLERANCE_BYTES`.
const MEMORY_TOLERANCE_PERCENT: u64 = 5;
const MEMORY_TOLERANCE_BYTES: u64 = 256;
/// Replaces `MEMORY_TOLERANCE_BYTES` for a resident size, which varies with the layout of the address space.
const RESIDENT_TOLERANCE_BYTES: u64 = 512 << 10;
/// After this time the diff algorithm returns a correct diff that may not be minimal.
const DIFF_TIMEOUT: Duration = Duration::from_secs(1);

/// A unified diff of all results other than times, or `None` if they are equal.
pub(super) fn diff_output(old: &Record, new: &Record) -> Option<String> {
    if old.has_same_output(new) && old.memory == new.memory {
        return None;
    }
    let old_text = format_output(old);
    let new_text = format_output(new);
    let diff = similar::TextDiff::configure().timeout(DIFF_TIMEOUT).diff_lines(&old_text, &new_text);
    Some(diff.unified_diff().context_radius(1).to_string())
}

/// All results other than times, as lines of text.
fn format_output(record: &Record) -> String {
    let mut lines: Vec<String> = record.output.lines().map(str::to_owned).collect();
    lines.extend(record.skipped.iter().map(|name| format!("skipped: {name}")));
    lines.extend(record.values.iter().map(|(name, value)| format!("{name} = {value}")));
    lines.extend(record.units.iter().map(|(name, unit)| format!("{name} is in {unit}")));
    lines.extend(record.memory.iter().map(|(name, bytes)| format!("memory of {name} = {bytes} B")));
    for (function, xray) in &record.xray {
        lines.extend(xray.source.lines().map(str::to_owned));
        for (name, listing) in &xray.listings {
            for instruction in &listing.instructions {
                lines.push(format!("{function} {name}: {}", instruction.text));
            }
        }
        lines.extend(xray.steps.iter().map(|step| format!("{function} step: {}", step.variables)));
    }
    lines.extend(record.figures.iter().map(|figure| format!("figure {}", files::compute_digest(figure))));
    lines.join("\n") + "\n"
}

/// Whether `reruns` confirm `old`. Every rerun must have its inputs and output, and each of its timings
/// and memory readings must agree with at least one rerun.
pub(crate) fn is_confirmed(old: &Record, reruns: &[Record]) -> bool {
    let is_comparable = |new: &Record| {
        old.has_same_output(new)
            && Record::list_changed_inputs(old, new, None).is_empty()
            && old.times.keys().eq(new.times.keys())
    };
    if !reruns.iter().all(is_comparable) {
        return false;
    }
    let rule = ComparisonRule::SEPARATE_RUNS.with_comparison_count(old.times.len());
    let are_times_confirmed = old
        .times
        .iter()
        .all(|(key, old_timing)| reruns.iter().any(|new| is_same_timing(old_timing, &new.times[key], rule)));
    let is_memory_confirmed = old.memory.iter().all(|(key, &old_bytes)| {
        let mut readings = reruns.iter().filter_map(|new| new.memory.get(key));
        readings.any(|&new_bytes| is_same_memory(old_bytes, new_bytes, old.memory_kind))
    });
    are_times_confirmed && is_memory_confirmed
}

fn is_same_timing(old: &Timing, new: &Timing, rule: ComparisonRule) -> bool {
    // `unsteady` varies by chance between runs, so it is ignored.
    let is_repeatable = |caveat: &&Caveat| **caveat != Caveat::Unsteady;
    rule.compare_timings(old, new) == Verdict::Same
        && old.caveats.iter().filter(is_repeatable).eq(new.caveats.iter().filter(is_repeatable))
}

fn is_same_memory(old_bytes: u64, new_bytes: u64, kind: MemoryKind) -> bool {
    let tolerance_bytes = match kind {
        MemoryKind::Allocated => MEMORY_TOLERANCE_BYTES,
        MemoryKind::Resident => RESIDENT_TOLERANCE_BYTES,
    };
    old_bytes.abs_diff(new_bytes)
        <= old_bytes.saturating_mul(MEMORY_TOLERANCE_PERCENT) / 100 + tolerance_bytes
}
