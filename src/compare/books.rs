//! Compares two evaluated books, block by block and then chapter by chapter.

use super::causes::{self, RecordInputs};
use super::chapters::{self, ChapterContext, ChapterSide};
use super::pairing::{Pair, pair_blocks, pair_by_key};
use super::records;
use super::report::{AwaitingBlock, ComparisonReport, OutputChange, TimingChange};
use super::verdict::{ComparisonKind, ComparisonRule};
use crate::book::Book;
use crate::evaluate::{EvaluatedBook, EvaluatedTiming};
use crate::plan::{BlockStatus, CaseKeys};
use std::collections::HashMap;

/// One side of a comparison: a book, and its evaluation with one machine's records.
#[derive(Clone, Copy)]
pub(crate) struct ComparisonSide<'a> {
    pub book: &'a Book,
    pub evaluated_book: &'a EvaluatedBook<'a>,
}

impl<'a> ComparisonSide<'a> {
    fn iter_chapters(self) -> impl Iterator<Item = ChapterSide<'a>> {
        let chapters = self.book.chapters.iter().zip(&self.evaluated_book.chapters);
        chapters.map(|(chapter, evaluated)| ChapterSide { path: &chapter.path, chapter, evaluated })
    }

    /// The timings of `block`, each with its key in the record.
    fn iter_timings(
        self,
        block: Option<&'a BlockStatus>,
    ) -> impl Iterator<Item = (&'a String, &'a EvaluatedTiming)> {
        let timings = block.into_iter().flat_map(move |entry| {
            let chapter_timings = self.evaluated_book.chapters[entry.chapter_index].iter_timings();
            chapter_timings.filter(|timing| timing.bench == entry.block.name)
        });
        timings.map(|timing| (&timing.entry, timing))
    }
}

/// Reports every difference between two evaluated books, with significant changes first.
pub(crate) fn compare_books(
    before: ComparisonSide,
    after: ComparisonSide,
    rule: ComparisonRule,
) -> ComparisonReport {
    let old_status = &before.evaluated_book.cache_status;
    let new_status = &after.evaluated_book.cache_status;
    let block_pairs = pair_blocks(old_status, new_status).into_iter().map(|indices| Pair {
        before: indices.before.map(|index| &old_status.blocks[index]),
        after: indices.after.map(|index| &new_status.blocks[index]),
    });
    // A revision that lacks a record gains a timing, but a machine that lacks one has nothing to compare.
    let is_between_machines = rule.kind == ComparisonKind::BetweenMachines;
    let is_unmeasured =
        |entry: Option<&BlockStatus>| entry.is_some_and(|entry| entry.get_fresh_record().is_none());
    let (unmeasured_blocks, blocks): (Vec<_>, Vec<_>) = block_pairs
        .partition(|pair| is_unmeasured(pair.after) || is_between_machines && is_unmeasured(pair.before));
    let mut report = ComparisonReport {
        machine: after.evaluated_book.machine_name.clone(),
        title: after.evaluated_book.machine.get_title(),
        kind: rule.kind,
        awaiting: AwaitingBlock::list_all(after.evaluated_book),
        compared_block_count: blocks.iter().filter(|pair| pair.after.is_some()).count(),
        ..ComparisonReport::default()
    };

    let timings_by_block: Vec<_> = blocks
        .iter()
        .map(|block| pair_by_key(before.iter_timings(block.before), after.iter_timings(block.after)))
        .collect();
    // An identical timing was not measured again, so it cannot be a false positive and is not counted.
    let common_timings = timings_by_block.iter().flatten().filter_map(|pair| pair.get_both());
    let rule =
        rule.with_comparison_count(common_timings.filter(|(old, new)| old.timing != new.timing).count());
    let mut context = ChapterContext {
        rule,
        has_unmeasured_blocks: !unmeasured_blocks.is_empty(),
        remeasured_timings: HashMap::new(),
    };
    for (&block, timings) in blocks.iter().zip(timings_by_block) {
        compare_block(block, timings, &mut context, &mut report);
    }
    for chapter in pair_chapters(before, after, blocks.iter().chain(&unmeasured_blocks)) {
        chapters::compare_chapter(chapter, &context, &mut report);
    }
    report.sort();
    report
}

/// Adds the changes in one block's timings and output to `report`, and its remeasured timings to `context`.
fn compare_block(
    block: Pair<&BlockStatus>,
    timings: Vec<Pair<&EvaluatedTiming>>,
    context: &mut ChapterContext,
    report: &mut ComparisonReport,
) {
    let Some(entry) = block.get_latest() else { return };
    let records = block.and_then(BlockStatus::get_fresh_record).get_both();
    // Case keys cost a parse of the setup, and matter only if the source changed.
    let has_new_source = records.is_some_and(|(old, new)| old.source != new.source);
    let keys = block.and_then(|entry| has_new_source.then(|| CaseKeys::compute(entry.chapter, entry.block)));
    let inputs = records.map(|(old, new)| {
        [(old, &keys.before), (new, &keys.after)]
            .map(|(record, keys)| RecordInputs { record, case_keys: keys.as_ref() })
    });
    for timing in timings {
        let Some(latest) = timing.get_latest() else { continue };
        let causes = inputs.map_or_default(|[old, new]| causes::list_case_causes(old, new, &latest.entry));
        let Some(change) = TimingChange::new(&entry.chapter.path, timing, causes, context.rule) else {
            continue;
        };
        if timing.get_both().is_some_and(|(old, new)| old.timing != new.timing) {
            let id = (entry.chapter_index, latest.bench.clone(), latest.entry.clone());
            context.remeasured_timings.insert(id, change.has_same_inputs);
        }
        report.timings.push(change);
    }
    if let Some([old, new]) = inputs
        && let Some(diff) = records::diff_output(old.record, new.record)
    {
        report.outputs.push(OutputChange::new(
            entry,
            diff,
            causes::list_block_causes(old.record, new.record),
        ));
    }
}

/// Pairs chapters by path. A chapter whose path no longer exists is paired with the one that has its blocks.
fn pair_chapters<'a, 'b>(
    before: ComparisonSide<'a>,
    after: ComparisonSide<'a>,
    blocks: impl Iterator<Item = &'b Pair<&'b BlockStatus<'b>>>,
) -> Vec<Pair<ChapterSide<'a>>> {
    let new_index_by_old: HashMap<usize, usize> =
        blocks.filter_map(|block| block.map(|entry| entry.chapter_index).get_both()).collect();
    let old_chapters = before.iter_chapters().enumerate().map(|(old_index, side)| {
        let current_path = match new_index_by_old.get(&old_index) {
            Some(&new_index) if after.book.find_chapter(&side.chapter.path).is_none() => {
                &after.book.chapters[new_index].path
            }
            _ => &side.chapter.path,
        };
        (current_path.as_str(), ChapterSide { path: current_path, ..side })
    });
    pair_by_key(old_chapters, after.iter_chapters().map(|side| (side.path, side)))
}
