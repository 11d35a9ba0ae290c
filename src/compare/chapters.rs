//! Compares what two versions of a chapter derive from their timings: values, estimates and claims.

use super::pairing::{Pair, pair_by_key};
use super::report::{ClaimChange, ComparisonReport, ValueChange};
use super::verdict::{ComparisonKind, ComparisonRule, Verdict};
use crate::book::{Chapter, Estimate, TextSegment, extract_plain_text, split_at_markers};
use crate::evaluate::EvaluatedChapter;
use crate::expression::{Claim, ClaimStatus, Value};
use crate::quantity::Quantity;
use std::collections::HashMap;

/// One version of a chapter.
#[derive(Clone, Copy)]
pub(super) struct ChapterSide<'a> {
    /// The path under which changes are reported. For a renamed chapter this is the new path.
    pub path: &'a str,
    pub chapter: &'a Chapter,
    pub evaluated: &'a EvaluatedChapter,
}

struct NamedValue<'a> {
    name: String,
    value: &'a Value,
}

/// What the comparison of the blocks found, on which that of the chapters depends.
pub(super) struct ChapterContext {
    pub rule: ComparisonRule,
    pub has_unmeasured_blocks: bool,
    /// For each timing that was measured again, by new chapter index, block and key: whether its inputs are the same.
    pub remeasured_timings: HashMap<(usize, String, String), bool>,
}

impl ChapterContext {
    /// Whether some of the timings behind `quantity` were measured again, all of them with the same inputs.
    fn is_rerun(&self, quantity: &Quantity) -> bool {
        let ids = quantity
            .origins
            .iter()
            .map(|origin| (origin.chapter_index, origin.block.clone(), origin.entry.clone()));
        ids.filter_map(|id| self.remeasured_timings.get(&id).copied()).reduce(bool::min) == Some(true)
    }

    /// Whether the item lacks its measurements on a side where that leaves nothing to compare.
    fn is_pending<T>(&self, pair: Pair<T>, is_missing: impl Fn(T) -> bool) -> bool {
        let before = pair.before.filter(|_| self.rule.kind == ComparisonKind::BetweenMachines);
        self.has_unmeasured_blocks && pair.after.into_iter().chain(before).any(is_missing)
    }
}

/// Adds the changes in one chapter to `report`. A value that awaits measurement is omitted, and not called removed.
pub(super) fn compare_chapter(
    chapter: Pair<ChapterSide>,
    context: &ChapterContext,
    report: &mut ComparisonReport,
) {
    let Some(ChapterSide { path, .. }) = chapter.get_latest() else { return };
    let has_same_formulas = chapter.get_both().is_some_and(|(old, new)| {
        let new_formulas = &new.evaluated.formula_texts;
        old.evaluated
            .formula_texts
            .iter()
            .all(|(name, old)| new_formulas.get(name).is_none_or(|new| old == new))
    });
    let is_unmeasured =
        |named: &NamedValue| matches!(named.value, Value::Missing(absence) if absence.is_expected);
    let compare_values = |values: Pair<Vec<NamedValue>>| -> Vec<ValueChange> {
        let old_values = values.before.iter().flatten().map(|named| (&named.name, named));
        let new_values = values.after.iter().flatten().map(|named| (&named.name, named));
        pair_by_key(old_values, new_values)
            .into_iter()
            .filter(|&pair| !context.is_pending(pair, is_unmeasured))
            .filter_map(|pair| {
                let quantities = pair.and_then(|named| named.value.as_quantity());
                let has_same_inputs =
                    has_same_formulas && quantities.after.is_some_and(|new| context.is_rerun(new));
                ValueChange::new(path, &pair.get_latest()?.name, quantities, has_same_inputs, context.rule)
            })
            .collect()
    };
    report.values.extend(compare_values(chapter.map(list_model_values)));
    report.estimates.extend(compare_values(chapter.map(list_estimates)));

    for claims in pair_by_key(iter_claims(chapter.before), iter_claims(chapter.after)) {
        let Some(mut change) = ClaimChange::new(path, claims) else { continue };
        if context.is_pending(claims, |claim| claim.status == ClaimStatus::NotApplicable) {
            // Only between revisions does a missing record say something about the claim.
            if context.rule.kind != ComparisonKind::SeparateRuns && change.after != Some(ClaimStatus::False) {
                continue;
            }
            if change.verdict != Verdict::Same {
                change.verdict = Verdict::Unsure;
            }
        }
        report.claims.push(change);
    }
}

/// The chapter's claims, each with its text as the key.
fn iter_claims(side: Option<ChapterSide<'_>>) -> impl Iterator<Item = (&String, &Claim)> {
    side.into_iter().flat_map(|side| &side.evaluated.claims).map(|claim| (&claim.text, &**claim))
}

fn list_model_values(side: ChapterSide<'_>) -> Vec<NamedValue<'_>> {
    side.evaluated.model_values.iter().map(|(name, value)| NamedValue { name: name.clone(), value }).collect()
}

/// Names each value as `table.row.predicted` or `table.row.measured`.
fn list_estimates(side: ChapterSide<'_>) -> Vec<NamedValue<'_>> {
    side.evaluated
        .iter_estimate_values(side.chapter)
        .map(|(table, row, column, value)| NamedValue {
            name: format!("{table}.{}.{column}", get_row_name(row)),
            value,
        })
        .collect()
}

/// The row's name, or else its quoted task with `…` for each expression, whose value a rerun would change.
fn get_row_name(row: &Estimate) -> String {
    if let Some(name) = &row.name {
        return name.clone();
    }
    let task = extract_plain_text(&row.task);
    let texts =
        split_at_markers(&task).map(|piece| if let TextSegment::Text(text) = piece { text } else { "…" });
    format!("\"{}\"", texts.collect::<String>())
}
