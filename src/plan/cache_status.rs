//! Matches one machine's records to a book's blocks. It needs no toolchain, so it works on any host.

use super::key;
use crate::book::{Block, Book, Chapter};
use crate::files::{self, FileTree};
use crate::inputs::SourceDigests;
use crate::layout::CHAPTERS_DIRECTORY;
use crate::store::{MachineRecords, Record, SourceKey};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

/// Whether a block's record is valid for its present source.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Freshness {
    Fresh,
    /// With a description of each change.
    Stale(Vec<String>),
    Missing,
}

/// One block and the record that was matched to it.
#[derive(Clone)]
pub(crate) struct BlockStatus<'a> {
    /// The index of `chapter` in the book.
    pub chapter_index: usize,
    pub chapter: &'a Chapter,
    pub block: &'a Block,
    pub source_key: SourceKey,
    pub freshness: Freshness,
    /// The record is fresh as far as can be told, but only a run can show what the code uses on this machine.
    pub needs_observation: bool,
    /// The ID under which the record is stored, and the record.
    pub record: Option<(String, Arc<Record>)>,
}

impl BlockStatus<'_> {
    /// The ID under which the block's record should be stored.
    pub(crate) fn get_record_id(&self) -> String {
        format!("{}/{}", self.chapter.get_path_stem(), self.block.name)
    }

    /// The block's name in messages, such as `intro.md: walk`.
    pub(crate) fn format_title(&self) -> String {
        format!("{}: {}", self.chapter.path, self.block.name)
    }

    /// The block's record, whether fresh or stale.
    pub(crate) fn get_stored_record(&self) -> Option<&Record> {
        self.record.as_ref().map(|(_, record)| &**record)
    }

    pub(crate) fn get_fresh_record(&self) -> Option<&Record> {
        self.get_stored_record().filter(|_| self.freshness == Freshness::Fresh)
    }

    /// Why the block must be measured, unless its record is fresh.
    pub(crate) fn describe_staleness(&self) -> Option<String> {
        match &self.freshness {
            Freshness::Fresh => None,
            Freshness::Stale(changes) => Some(changes.join(", ")),
            Freshness::Missing => Some("no record yet".into()),
        }
    }
}

/// The status of every block of a book, for one machine.
#[derive(Clone)]
pub(crate) struct CacheStatus<'a> {
    /// In the order of the book.
    pub blocks: Vec<BlockStatus<'a>>,
    /// The IDs of the records that match no block.
    pub unused_record_ids: Vec<String>,
}

impl<'a> CacheStatus<'a> {
    /// Compares the records with the book's source and with the files in `tree`.
    pub(crate) fn new(book: &'a Book, tree: &FileTree, machine_records: &MachineRecords) -> CacheStatus<'a> {
        let mut statuses = Vec::new();
        for (chapter_index, block) in book.iter_blocks() {
            let chapter = &book.chapters[chapter_index];
            statuses.push(BlockStatus {
                chapter_index,
                chapter,
                block,
                source_key: key::compute_source_key(chapter, block),
                freshness: Freshness::Missing,
                needs_observation: false,
                record: None,
            });
        }
        let mut digests = SourceDigests::new(tree);
        let unused_record_ids = assign_records(&mut statuses, book, machine_records, &mut digests);
        for status in &mut statuses {
            if let Some((_, record)) = &mut status.record
                && let Some(contention) = record.get_contention(machine_records.baseline)
            {
                *record = record.mark_busy(contention).into();
            }
            status.freshness = check_freshness(status, &mut digests);
        }
        CacheStatus { blocks: statuses, unused_record_ids }
    }

    /// The present and the correct ID of each record whose block has been renamed or moved.
    pub(crate) fn list_record_moves(&self) -> Vec<(String, String)> {
        let mut moves = Vec::new();
        for status in &self.blocks {
            if let Some((stored_id, _)) = &status.record
                && *stored_id != status.get_record_id()
            {
                moves.push((stored_id.clone(), status.get_record_id()));
            }
        }
        moves
    }

    /// The blocks whose record is stale or missing.
    pub(crate) fn list_unmeasured_blocks(&self) -> impl Iterator<Item = &BlockStatus<'a>> {
        self.blocks.iter().filter(|status| status.freshness != Freshness::Fresh)
    }

    /// The software of which the fresh records have several versions, as after an interrupted upgrade.
    /// An item reads `numpy 2.4.5 and 2.4.6`.
    pub(crate) fn list_version_conflicts(&self) -> Vec<String> {
        let mut versions_by_name: BTreeMap<&String, BTreeSet<&str>> = BTreeMap::new();
        for record in self.blocks.iter().filter_map(BlockStatus::get_fresh_record) {
            for (name, version) in &record.versions {
                versions_by_name.entry(name).or_default().insert(version);
            }
        }
        versions_by_name
            .into_iter()
            .filter(|(_, versions)| versions.len() > 1)
            .map(|(name, versions)| format!("{name} {}", Vec::from_iter(versions).join(" and ")))
            .collect()
    }

    /// A summary of the stale records, missing records and version conflicts, if there are any.
    pub(crate) fn describe_incompleteness(&self) -> Option<String> {
        let block_count = self.blocks.len();
        let missing_count =
            self.list_unmeasured_blocks().filter(|status| status.freshness == Freshness::Missing).count();
        let stale_count = self.list_unmeasured_blocks().count() - missing_count;
        let mut problems = Vec::new();
        if stale_count > 0 {
            problems.push(format!("{stale_count} of {block_count} blocks stale"));
        }
        if missing_count > 0 {
            problems.push(format!("{missing_count} of {block_count} blocks missing"));
        }
        problems.extend(self.list_version_conflicts().iter().map(|conflict| format!("mixes {conflict}")));
        (!problems.is_empty()).then(|| problems.join(", "))
    }
}

/// A way to match a record to a block.
#[derive(Clone, Copy)]
enum MatchRule {
    /// The record is fresh, and has the block's ID.
    IdAndInputs,
    /// The block has been renamed or moved.
    InputsOnly,
    /// A file that the block uses has been edited.
    IdAndKey,
    KeyOnly,
    /// The block has been edited.
    IdOnly,
}

/// Gives each block at most one record, and returns the IDs of those that no block or draft can use.
fn assign_records(
    statuses: &mut [BlockStatus],
    book: &Book,
    machine_records: &MachineRecords,
    digests: &mut SourceDigests,
) -> Vec<String> {
    use MatchRule::{IdAndInputs, IdAndKey, IdOnly, InputsOnly, KeyOnly};

    let draft_stems: HashSet<&str> = book.drafts.iter().map(Chapter::get_path_stem).collect();
    let mut unassigned: BTreeMap<&String, &Arc<Record>> = machine_records.records.iter().collect();
    unassigned.retain(|record_id, _| !draft_stems.contains(files::get_parent_directory(record_id)));
    let mut ids_by_key: HashMap<&SourceKey, Vec<&String>> = HashMap::new();
    for (&record_id, &record) in &unassigned {
        ids_by_key.entry(&record.source).or_default().push(record_id);
    }

    // Each rule is applied to every block before the next, so that a weaker match never displaces a stronger.
    for rule in [IdAndInputs, InputsOnly, IdAndKey, KeyOnly, IdOnly] {
        for status in statuses.iter_mut().filter(|status| status.record.is_none()) {
            let own_id = status.get_record_id();
            let ids_with_key = ids_by_key.get(&status.source_key).into_iter().flatten().copied();
            let mut available_ids = ids_with_key.filter(|record_id| unassigned.contains_key(record_id));
            let mut has_same_files = |record_id: &String| {
                describe_file_changes(status.chapter, unassigned[record_id], digests).is_empty()
            };
            let record_id = match rule {
                IdAndInputs => {
                    available_ids.find(|&record_id| *record_id == own_id && has_same_files(record_id))
                }
                InputsOnly => available_ids.find(|record_id| has_same_files(record_id)),
                IdAndKey => available_ids.find(|&record_id| *record_id == own_id),
                KeyOnly => available_ids.next(),
                IdOnly => Some(&own_id),
            };
            if let Some(record_id) = record_id
                && let Some(record) = unassigned.remove(record_id)
            {
                status.record = Some((record_id.clone(), record.clone()));
            }
        }
    }
    // A draft may have been renamed too.
    for draft in &book.drafts {
        for block in &draft.blocks {
            for record_id in ids_by_key.get(&key::compute_source_key(draft, block)).into_iter().flatten() {
                unassigned.remove(record_id);
            }
        }
    }
    unassigned.into_keys().cloned().collect()
}

fn check_freshness(status: &BlockStatus, digests: &mut SourceDigests) -> Freshness {
    let Some(record) = status.get_stored_record() else { return Freshness::Missing };
    let mut changes = record.source.describe_changes(&status.source_key);
    changes.extend(describe_file_changes(status.chapter, record, digests));
    if changes.is_empty() { Freshness::Fresh } else { Freshness::Stale(changes) }
}

fn describe_file_changes(chapter: &Chapter, record: &Record, digests: &mut SourceDigests) -> Vec<String> {
    if record.files.is_empty() {
        return Vec::new();
    }
    digests.describe_changes(&files::join_paths(CHAPTERS_DIRECTORY, chapter.get_directory()), &record.files)
}
