//! Follows one machine's records from commit to commit, through renames.

use super::point::{CommitSummary, HistoryPoint};
use crate::book::Book;
use crate::compare::{self, BlockIdentity, ComparisonRule, RecordInputs, Verdict};
use crate::expression::{SweepPoint, format_entry_key};
use crate::plan::CaseKeys;
use crate::store::Record;
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// The history of one case at one sweep point, under its present name.
#[derive(Serialize)]
pub(crate) struct TimingHistory {
    pub chapter: String,
    pub bench: String,
    pub case: String,
    pub params: Map<String, Value>,
    pub history: Vec<HistoryPoint>,
}

/// The histories of one machine's timings.
#[derive(Default)]
pub(super) struct TimingTracker {
    /// By record ID. A removed record stays, so that its history continues if it is measured again.
    blocks: HashMap<String, TrackedBlock>,
}

struct TrackedBlock {
    record: Arc<Record>,
    /// `None` if the commit that added `record` did not have that version of the block.
    case_keys: Option<Arc<CaseKeys>>,
    /// By the timing's key in the record.
    histories: HashMap<String, Vec<HistoryPoint>>,
}

impl TimingTracker {
    /// Applies one commit, which changed or removed `changed_ids` and left `records`.
    pub(super) fn apply_commit(
        &mut self,
        commit: &Arc<CommitSummary>,
        changed_ids: &[String],
        records: &BTreeMap<String, Arc<Record>>,
        book: &Book,
    ) {
        let old_blocks: Vec<_> = changed_ids.iter().filter_map(|id| self.blocks.remove_entry(id)).collect();
        let new_records: Vec<_> = changed_ids.iter().filter_map(|id| records.get_key_value(id)).collect();
        let pairs = compare::pair_identities(
            &Vec::from_iter(old_blocks.iter().map(|(id, block)| get_identity(id, &block.record))),
            &Vec::from_iter(new_records.iter().map(|(id, record)| get_identity(id, record))),
        );
        let mut old_blocks: Vec<_> = old_blocks.into_iter().map(Some).collect();
        for pair in pairs {
            let old = pair.before.and_then(|index| old_blocks[index].take());
            if let Some((id, record)) = pair.after.map(|index| new_records[index]) {
                let block = TrackedBlock::advance(old.map(|(_, block)| block), id, record, commit, book);
                self.blocks.insert(id.clone(), block);
            } else if let Some((id, block)) = old {
                self.blocks.entry(id).or_insert(block);
            }
        }
    }

    /// The entry that `commit` added to the history of the timing `entry_key`, if it measured that again.
    pub(super) fn find_point(
        &self,
        record_id: &str,
        entry_key: &str,
        commit: &CommitSummary,
    ) -> Option<&HistoryPoint> {
        self.blocks
            .get(record_id)?
            .histories
            .get(entry_key)?
            .last()
            .filter(|point| point.commit.id == commit.id)
    }

    /// Removes and returns the histories of the timings in the record `record_id`.
    pub(super) fn take_histories(
        &mut self,
        record_id: &str,
        chapter: &str,
        bench: &str,
    ) -> Vec<TimingHistory> {
        let Some(mut block) = self.blocks.remove(record_id) else { return Vec::new() };
        let create_history = |entry_key: &String| {
            let (case, params) = parse_entry_key(entry_key);
            let is_unnamed = case.is_empty()
                || block.record.times.len() == 1 && *entry_key == format_entry_key("", &SweepPoint::new());
            TimingHistory {
                chapter: chapter.to_owned(),
                bench: bench.to_owned(),
                case: if is_unnamed { bench } else { case }.to_owned(),
                params,
                history: block.histories.remove(entry_key).unwrap_or_default(),
            }
        };
        block.record.times.keys().map(create_history).collect()
    }
}

impl TrackedBlock {
    /// Continues `previous` with `record`, and adds an entry for each timing that differs.
    fn advance(
        mut previous: Option<TrackedBlock>,
        record_id: &str,
        record: &Arc<Record>,
        commit: &Arc<CommitSummary>,
        book: &Book,
    ) -> TrackedBlock {
        let mut histories = previous.as_mut().map_or_default(|block| std::mem::take(&mut block.histories));
        let case_keys = previous
            .as_ref()
            .and_then(|block| block.case_keys.clone())
            .filter(|keys| keys.block_key == record.source)
            .or_else(|| compute_case_keys(book, record_id).map(Arc::new));
        let new_inputs = RecordInputs { record, case_keys: case_keys.as_deref() };
        let old_inputs = previous
            .as_ref()
            .map(|block| RecordInputs { record: &block.record, case_keys: block.case_keys.as_deref() });
        let rule = ComparisonRule::SEPARATE_RUNS.with_comparison_count(record.times.len());
        for (entry_key, timing) in &record.times {
            let old_timing = old_inputs.and_then(|old| old.record.times.get(entry_key));
            if old_timing == Some(timing) {
                continue;
            }
            let value = timing.get_time().0;
            let verdict = old_timing.map_or(Verdict::Added, |old| rule.compare_timings(old, timing));
            histories.entry(entry_key.clone()).or_default().push(HistoryPoint {
                commit: commit.clone(),
                value,
                low: value / timing.margin.exp(),
                high: value * timing.margin.exp(),
                verdict,
                ratio: old_timing
                    .filter(|_| verdict.is_significant())
                    .map(|old| rule.get_timing_ratio(old, timing)),
                causes: old_inputs
                    .map_or_default(|old| compare::list_case_causes(old, new_inputs, entry_key)),
            });
        }
        TrackedBlock { record: record.clone(), case_keys, histories }
    }
}

fn get_identity<'a>(record_id: &str, record: &'a Record) -> BlockIdentity<'a> {
    BlockIdentity { record_id: record_id.to_owned(), source_key: &record.source }
}

fn compute_case_keys(book: &Book, record_id: &str) -> Option<CaseKeys> {
    let (chapter_stem, block_name) = record_id.rsplit_once('/')?;
    let chapter = &book.chapters[book.find_chapter(&format!("{chapter_stem}.md"))?];
    Some(CaseKeys::compute(chapter, chapter.blocks.iter().find(|block| block.name == block_name)?))
}

/// Splits a key such as `list n=10 kind="a b"` into the case's name, which may be empty, and the parameters.
fn parse_entry_key(entry_key: &str) -> (&str, Map<String, Value>) {
    let case = entry_key.split(' ').next().filter(|word| !word.contains('=')).unwrap_or("");
    let mut remainder = &entry_key[case.len()..];
    let mut params = Map::new();
    while let Some((name, text)) = remainder.split_once('=') {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
        let Some(Ok(value)) = values.next() else { break };
        params.insert(name.trim().to_owned(), value);
        remainder = &text[values.byte_offset()..];
    }
    (case, params)
}
