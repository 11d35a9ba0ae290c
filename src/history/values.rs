//! Follows one machine's model values from commit to commit.

use super::point::{CommitSummary, HistoryPoint};
use super::timings::TimingTracker;
use crate::book::Book;
use crate::compare::{ComparisonRule, Verdict};
use crate::evaluate::EvaluatedBook;
use crate::quantity::{Quantity, Unit};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use std::collections::HashMap;
use std::sync::Arc;

/// The history of one model value, under its present chapter.
#[derive(Serialize)]
pub(crate) struct ValueHistory {
    pub chapter: String,
    pub name: String,
    #[serde(skip)]
    pub unit: Unit,
    pub history: Vec<HistoryPoint>,
}

/// The histories of one machine's model values.
#[derive(Default)]
pub(super) struct ValueTracker {
    /// By chapter path, then by name.
    chapters: HashMap<String, IndexMap<String, TrackedValue>>,
}

#[derive(Default)]
struct TrackedValue {
    /// The last number that it had, and the formula that gave it.
    latest: Option<(Quantity, String)>,
    history: Vec<HistoryPoint>,
}

impl ValueTracker {
    /// Applies one commit, which edited or removed the chapters `changed_paths`. `evaluated` is the result for
    /// `book`, which has the chapters whose values the commit may have changed.
    pub(super) fn apply_commit(
        &mut self,
        commit: &Arc<CommitSummary>,
        changed_paths: &[String],
        book: &Book,
        evaluated: &EvaluatedBook,
        timings: &TimingTracker,
    ) {
        // A value that leaves one chapter continues in another that gains its name.
        let mut removed_values = HashMap::new();
        for path in changed_paths {
            let defined = book.find_chapter(path).map(|index| &evaluated.chapters[index].model_values);
            let Some(values) = self.chapters.get_mut(path) else { continue };
            removed_values.extend(
                values.extract_if(.., |name, _| !defined.is_some_and(|defined| defined.contains_key(name))),
            );
        }
        for (chapter, results) in book.chapters.iter().zip(&evaluated.chapters) {
            let values = self.chapters.entry(chapter.path.clone()).or_default();
            for (name, value) in &results.model_values {
                let tracked = values
                    .entry(name.clone())
                    .or_insert_with(|| removed_values.remove(name).unwrap_or_default());
                let Some(quantity) = value.as_quantity() else { continue };
                let remeasured_points = quantity.origins.iter().filter_map(|origin| {
                    let record_id =
                        format!("{}/{}", book.chapters[origin.chapter_index].get_path_stem(), origin.block);
                    timings.find_point(&record_id, &origin.entry, commit)
                });
                let causes = remeasured_points.flat_map(|point| point.causes.iter().cloned());
                let formula = results.formula_texts.get(name).map_or("", String::as_str);
                tracked.advance(quantity, formula, causes, commit);
            }
        }
    }

    /// Removes and returns the histories of the values in the chapter `path`.
    pub(super) fn take_histories(&mut self, path: &str) -> Vec<ValueHistory> {
        let create_history = |(name, value): (String, TrackedValue)| {
            Some(ValueHistory {
                chapter: path.to_owned(),
                name,
                unit: value.latest?.0.unit,
                history: value.history,
            })
        };
        self.chapters.remove(path).into_iter().flatten().filter_map(create_history).collect()
    }
}

impl TrackedValue {
    /// Adds an entry if `quantity` differs from the latest number. `timing_causes` are those of its timings.
    fn advance(
        &mut self,
        quantity: &Quantity,
        formula: &str,
        timing_causes: impl Iterator<Item = String>,
        commit: &Arc<CommitSummary>,
    ) {
        let previous = self.latest.replace((quantity.clone(), formula.to_owned()));
        let old = previous.as_ref().map(|(old, _)| old);
        if old.is_some_and(|old| old.value == quantity.value) {
            return;
        }
        let has_new_formula = previous.as_ref().is_some_and(|(_, old_formula)| old_formula != formula);
        let causes: IndexSet<String> =
            has_new_formula.then(|| "formula changed".to_owned()).into_iter().chain(timing_causes).collect();
        let rule = ComparisonRule::SEPARATE_RUNS;
        let (low, high) = quantity.get_interval();
        self.history.push(HistoryPoint {
            commit: commit.clone(),
            value: quantity.value,
            low,
            high,
            verdict: old.map_or(Verdict::Added, |old| rule.compare_values(old, quantity)),
            ratio: old.and_then(|old| rule.get_value_ratio(old, quantity)),
            causes: causes.into_iter().collect(),
        });
    }
}
