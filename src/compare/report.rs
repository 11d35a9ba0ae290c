//! The result of a comparison. The serialised changes are the rows of `diff --format json`.

use super::pairing::Pair;
use super::verdict::{ComparisonKind, ComparisonRule, Ratio, Verdict};
use crate::caveat::Caveat;
use crate::evaluate::{EvaluatedBook, EvaluatedTiming};
use crate::expression::{Claim, ClaimStatus, SweepPoint, format_entry_key};
use crate::plan::BlockStatus;
use crate::quantity::Quantity;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// The verdicts of one comparison, including those on items that did not change.
#[derive(Default)]
pub struct ComparisonReport {
    /// The name of the machine, or `A → B` for a comparison of two machines.
    pub(crate) machine: String,
    /// The same, as the machine's title.
    pub(crate) title: String,
    pub(crate) kind: ComparisonKind,
    /// Another machine is the published one, so missing records are normal here.
    pub(crate) is_secondary: bool,
    /// Every timing on either side, with the most significant changes first.
    pub timings: Vec<TimingChange>,
    pub(crate) values: Vec<ValueChange>,
    pub(crate) estimates: Vec<ValueChange>,
    pub(crate) claims: Vec<ClaimChange>,
    pub(crate) outputs: Vec<OutputChange>,
    pub(crate) awaiting: Vec<AwaitingBlock>,
    /// The number of blocks that have a fresh record on both sides, or on the only side that has the block.
    pub(crate) compared_block_count: usize,
}

/// A block that has no fresh record.
#[derive(Serialize)]
pub(crate) struct AwaitingBlock {
    /// The name of the machine that lacks the record.
    pub machine: String,
    #[serde(skip)]
    pub machine_title: String,
    /// The block's title, with the reason.
    #[serde(rename = "block")]
    pub description: String,
}

/// The comparison of one case at one sweep point.
#[derive(Serialize)]
pub struct TimingChange {
    pub(crate) chapter: String,
    pub(crate) bench: String,
    pub(crate) case: String,
    #[serde(serialize_with = "serialize_point")]
    pub(crate) params: SweepPoint,
    #[serde(serialize_with = "serialize_value")]
    pub(crate) before: Option<Quantity>,
    #[serde(serialize_with = "serialize_value")]
    pub(crate) after: Option<Quantity>,
    #[serde(flatten, serialize_with = "serialize_ratio")]
    pub(crate) ratio: Option<Ratio>,
    pub(crate) verdict: Verdict,
    /// The changes in the source, files and software that this case uses.
    #[serde(rename = "cause")]
    pub(crate) causes: Vec<String>,
    /// Both sides have the same machine, code and software, so any difference is the machine's own variation.
    #[serde(skip)]
    pub(crate) has_same_inputs: bool,
    pub(crate) caveats_before: Vec<Caveat>,
    /// Those of the new timing, or of the old one if it was removed.
    pub(crate) caveats: Vec<Caveat>,
}

/// The comparison of one model value or estimate.
#[derive(Serialize)]
pub(crate) struct ValueChange {
    pub chapter: String,
    pub name: String,
    #[serde(serialize_with = "serialize_value")]
    pub before: Option<Quantity>,
    #[serde(serialize_with = "serialize_value")]
    pub after: Option<Quantity>,
    #[serde(flatten, serialize_with = "serialize_ratio")]
    pub ratio: Option<Ratio>,
    pub verdict: Verdict,
    /// It differs only through timings that were measured again with the same inputs.
    #[serde(skip)]
    pub has_same_inputs: bool,
}

/// The comparison of the status of one claim.
#[derive(Serialize)]
pub(crate) struct ClaimChange {
    pub chapter: String,
    pub line: usize,
    pub text: String,
    pub before: Option<ClaimStatus>,
    pub after: Option<ClaimStatus>,
    pub verdict: Verdict,
    /// Source text of the claim's condition.
    pub condition: String,
    /// Each operand of the claim's condition, with its value.
    pub operands: Vec<String>,
    pub operands_before: Vec<String>,
}

/// A change in a block's results other than its times.
#[derive(Serialize)]
pub(crate) struct OutputChange {
    pub chapter: String,
    pub block: String,
    /// The change in unified diff format.
    pub diff: String,
    pub verdict: Verdict,
    /// The changes in the block's source, files and software versions.
    #[serde(rename = "cause")]
    pub causes: Vec<String>,
}

fn serialize_point<S: Serializer>(point: &SweepPoint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(point.iter().map(|(name, value)| (name, value.to_json())))
}

fn serialize_value<S: Serializer>(quantity: &Option<Quantity>, serializer: S) -> Result<S::Ok, S::Error> {
    quantity.as_ref().map(|quantity| quantity.value).serialize(serializer)
}

fn serialize_ratio<S: Serializer>(ratio: &Option<Ratio>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_map(None)?;
    fields.serialize_entry("ratio", &ratio.map(|ratio| ratio.value))?;
    fields.serialize_entry("ratio_low", &ratio.map(|ratio| ratio.low))?;
    fields.serialize_entry("ratio_high", &ratio.map(|ratio| ratio.high))?;
    fields.end()
}

/// The result of `compare` if both versions are present, and `None` if neither is.
fn get_verdict<T>(pair: Pair<T>, compare: impl FnOnce(T, T) -> Verdict) -> Option<Verdict> {
    match (pair.before, pair.after) {
        (Some(old), Some(new)) => Some(compare(old, new)),
        (None, Some(_)) => Some(Verdict::Added),
        (Some(_), None) => Some(Verdict::Removed),
        (None, None) => None,
    }
}

impl TimingChange {
    pub(super) fn new(
        chapter: &str,
        timings: Pair<&EvaluatedTiming>,
        causes: Vec<String>,
        rule: ComparisonRule,
    ) -> Option<TimingChange> {
        let latest = timings.get_latest()?;
        Some(TimingChange {
            chapter: chapter.to_owned(),
            bench: latest.bench.clone(),
            case: latest.case.clone(),
            params: latest.point.clone(),
            before: timings.before.map(|old| old.time.clone()),
            after: timings.after.map(|new| new.time.clone()),
            verdict: get_verdict(timings, |old, new| rule.compare_timings(&old.timing, &new.timing))?,
            ratio: timings.get_both().map(|(old, new)| rule.get_timing_ratio(&old.timing, &new.timing)),
            has_same_inputs: causes.is_empty() && rule.kind != ComparisonKind::BetweenMachines,
            causes,
            caveats_before: timings.before.map_or_default(|old| old.timing.caveats.clone()),
            caveats: latest.timing.caveats.clone(),
        })
    }

    /// The block and case, such as `walk.list`.
    pub(crate) fn get_case_name(&self) -> String {
        if self.case == self.bench { self.bench.clone() } else { format!("{}.{}", self.bench, self.case) }
    }

    /// The block, case and sweep point, such as `walk.list n=10`.
    pub(crate) fn get_name(&self) -> String {
        format_entry_key(&self.get_case_name(), &self.params)
    }

    /// Whether it is `verdict`, and a change in its inputs may be the reason.
    pub(crate) fn is_caused(&self, verdict: Verdict) -> bool {
        self.verdict == verdict && !self.has_same_inputs
    }

    /// The absolute log ratio of the two times, or 0 if the verdict is `same` or one time is absent.
    pub(super) fn get_magnitude(&self) -> f64 {
        self.ratio.filter(|_| self.verdict != Verdict::Same).map_or(0.0, |ratio| ratio.value.ln().abs())
    }
}

impl ValueChange {
    pub(super) fn new(
        chapter: &str,
        name: &str,
        values: Pair<&Quantity>,
        has_same_inputs: bool,
        rule: ComparisonRule,
    ) -> Option<ValueChange> {
        let verdict = get_verdict(values, |old, new| rule.compare_values(old, new))?;
        Some(ValueChange {
            chapter: chapter.to_owned(),
            name: name.to_owned(),
            before: values.before.cloned(),
            after: values.after.cloned(),
            ratio: values.get_both().and_then(|(old, new)| rule.get_value_ratio(old, new)),
            has_same_inputs,
            verdict,
        })
    }
}

impl ClaimChange {
    pub(super) fn new(chapter: &str, claims: Pair<&Claim>) -> Option<ClaimChange> {
        let latest = claims.get_latest()?;
        let statuses = claims.map(|claim| claim.status);
        Some(ClaimChange {
            chapter: chapter.to_owned(),
            line: latest.span.get_line_number(),
            text: latest.text.clone(),
            before: statuses.before,
            after: statuses.after,
            verdict: get_verdict(
                statuses,
                |old, new| if old == new { Verdict::Same } else { Verdict::Changed },
            )?,
            condition: latest.condition.clone(),
            operands: latest.operands.clone(),
            operands_before: claims.before.map_or_default(|old| old.operands.clone()),
        })
    }

    /// Whether the claim has `status`, and had another or did not exist before.
    pub(crate) fn has_become(&self, status: ClaimStatus) -> bool {
        self.after == Some(status) && self.before != self.after
    }
}

impl AwaitingBlock {
    /// The blocks of `book` that have no fresh record.
    pub(crate) fn list_all(book: &EvaluatedBook) -> Vec<AwaitingBlock> {
        let describe_block = |entry: &BlockStatus| {
            Some(AwaitingBlock {
                description: format!("{} ({})", entry.format_title(), entry.describe_staleness()?),
                machine: book.machine_name.clone(),
                machine_title: book.machine.get_title(),
            })
        };
        book.cache_status.blocks.iter().filter_map(describe_block).collect()
    }
}

impl OutputChange {
    pub(super) fn new(entry: &BlockStatus, diff: String, causes: Vec<String>) -> OutputChange {
        OutputChange {
            chapter: entry.chapter.path.clone(),
            block: entry.block.name.clone(),
            diff,
            verdict: Verdict::Changed,
            causes,
        }
    }
}
