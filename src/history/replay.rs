//! Applies commits in order to a parsed book and to each machine's records.

use super::point::CommitSummary;
use super::timings::{TimingHistory, TimingTracker};
use super::values::{ValueHistory, ValueTracker};
use crate::book::{Book, Chapter, Directive};
use crate::diagnostic::{Diagnostics, Result, format_count, warning};
use crate::evaluate::EvaluatedBook;
use crate::files::{self, FileChange, FileTree, LoggedCommit, Revision};
use crate::layout::{CHAPTERS_DIRECTORY, MEASUREMENTS_DIRECTORY, NON_CHAPTER_DIRECTORIES};
use crate::plan::{CacheStatus, Freshness};
use crate::store::MachineRecords;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::Arc;

/// The histories of the timings and values that one machine has at the last commit.
pub(crate) struct MachineHistory {
    pub name: String,
    pub title: String,
    pub timings: Vec<TimingHistory>,
    pub values: Vec<ValueHistory>,
}

/// The book as of the last commit that was applied.
struct Replay {
    tree: FileTree,
    /// Has no files, so that matching records to blocks reads no data file.
    empty_tree: FileTree,
    /// Each chapter in the last version that could be parsed.
    book: Book,
    /// The commit and path of each file that could not be parsed.
    unreadable_files: Vec<String>,
}

#[derive(Default)]
struct MachineState {
    records: MachineRecords,
    timings: TimingTracker,
    values: ValueTracker,
}

/// Returns a history for each of `machine_names`, from the commits that `list_commits` gave.
pub(crate) fn replay_commits(
    book_directory: &Path,
    commits: Vec<LoggedCommit>,
    machine_names: &[&str],
    diagnostics: &mut Diagnostics,
) -> Result<Vec<MachineHistory>> {
    let mut replay = Replay {
        tree: FileTree::Git(Revision::open_empty(book_directory)?),
        empty_tree: FileTree::Git(Revision::open_empty(book_directory)?),
        book: Book::from_chapters(Vec::new()),
        unreadable_files: Vec::new(),
    };
    let create_state = |&name: &&str| MachineState {
        records: MachineRecords { name: name.to_owned(), ..MachineRecords::default() },
        ..MachineState::default()
    };
    let mut machines: Vec<MachineState> = machine_names.iter().map(create_state).collect();
    for LoggedCommit { id, date, subject, changes } in commits {
        let commit = Arc::new(CommitSummary { id, date, subject });
        if let FileTree::Git(revision) = &mut replay.tree {
            revision.apply_changes(&changes);
        }
        let changed_paths = replay.update_chapters(&commit, &changes);
        for machine in &mut machines {
            let changed_ids = replay.update_records(&commit, &changes, &mut machine.records);
            machine.timings.apply_commit(&commit, &changed_ids, &machine.records.records, &replay.book);
            replay.update_values(&commit, &changed_paths, &changed_ids, machine);
        }
    }
    if let [first_file, ..] = &replay.unreadable_files[..] {
        let count = format_count(replay.unreadable_files.len(), "version");
        let message = format!("the history leaves out {count} of files that cannot be parsed");
        diagnostics.push(warning(message).with_note(format!("the first is {first_file}")));
    }
    Ok(machines.into_iter().map(|machine| replay.collect_histories(machine)).collect())
}

impl Replay {
    /// Parses the chapters among `changes`, and returns their paths relative to `chapters/`.
    fn update_chapters(&mut self, commit: &CommitSummary, changes: &[FileChange]) -> Vec<String> {
        let mut changed_paths = Vec::new();
        let mut new_chapters = Vec::new();
        for change in changes {
            let Some(path) = get_chapter_path(&change.path) else { continue };
            if change.object_id.is_some() {
                let text = self.tree.read_text(&change.path).map_err(Diagnostics::from);
                let Ok(chapter) = text.and_then(|text| Chapter::parse(path, &text)) else {
                    self.unreadable_files.push(format!("{}:{}", commit.id, change.path));
                    continue;
                };
                new_chapters.extend((!chapter.is_draft).then(|| remove_prose(chapter)));
            }
            changed_paths.push(path.to_owned());
        }
        if !changed_paths.is_empty() {
            let changed: HashSet<&String> = changed_paths.iter().collect();
            new_chapters
                .extend(self.book.chapters.drain(..).filter(|chapter| !changed.contains(&chapter.path)));
            self.book = Book::from_chapters(new_chapters);
        }
        changed_paths
    }

    /// Reads the files of `records` among `changes`, and returns the IDs of the records that changed.
    fn update_records(
        &mut self,
        commit: &CommitSummary,
        changes: &[FileChange],
        records: &mut MachineRecords,
    ) -> Vec<String> {
        let prefix = format!("{MEASUREMENTS_DIRECTORY}/{}/", records.name);
        let mut changed_ids = Vec::new();
        for change in changes.iter().filter(|change| change.path.starts_with(&prefix)) {
            match records.reload_file(&self.tree, &change.path) {
                Ok(record_id) => changed_ids.extend(record_id),
                Err(_) => self.unreadable_files.push(format!("{}:{}", commit.id, change.path)),
            }
        }
        changed_ids
    }

    /// Evaluates, as a book of their own, the chapters whose values may have changed and those that they use.
    fn update_values(
        &mut self,
        commit: &Arc<CommitSummary>,
        changed_paths: &[String],
        changed_ids: &[String],
        machine: &mut MachineState,
    ) {
        if changed_paths.is_empty() && changed_ids.is_empty() {
            return;
        }
        let record_directories =
            changed_ids.iter().map(|record_id| format!("{}.md", files::get_parent_directory(record_id)));
        let selected = select_chapters(&self.book, changed_paths.iter().cloned().chain(record_directories));
        let mut indices = 0..;
        let chapters = self
            .book
            .chapters
            .extract_if(.., |_| indices.next().is_some_and(|index| selected.contains(&index)));
        let book = Book::from_chapters(chapters.collect());
        if book.check_uses().is_ok() {
            let MachineRecords { name, machine: hardware, .. } = &machine.records;
            let evaluated =
                EvaluatedBook::new(&book, name, hardware, self.match_records(&book, &machine.records));
            machine.values.apply_commit(commit, changed_paths, &book, &evaluated, &machine.timings);
        }
        self.book = Book::from_chapters(self.book.chapters.drain(..).chain(book.chapters).collect());
    }

    /// A record counts if it is of the block's source. A changed data file shows when it is measured again.
    fn match_records<'a>(&self, book: &'a Book, records: &MachineRecords) -> CacheStatus<'a> {
        let mut cache_status = CacheStatus::new(book, &self.empty_tree, records);
        for entry in &mut cache_status.blocks {
            if entry.get_stored_record().is_some_and(|record| record.source == entry.source_key) {
                entry.freshness = Freshness::Fresh;
            }
        }
        cache_status
    }

    /// Names each history as the last commit's chapters do, even if its record has not been moved yet.
    fn collect_histories(&mut self, mut machine: MachineState) -> MachineHistory {
        self.book.chapters.sort_by(|left, right| left.path.cmp(&right.path));
        self.book = Book::from_chapters(std::mem::take(&mut self.book.chapters));
        let mut timings = Vec::new();
        for entry in self.match_records(&self.book, &machine.records).blocks {
            let Some((record_id, _)) = &entry.record else { continue };
            timings.extend(machine.timings.take_histories(record_id, &entry.chapter.path, &entry.block.name));
        }
        let values = self
            .book
            .chapters
            .iter()
            .flat_map(|chapter| machine.values.take_histories(&chapter.path))
            .collect();
        MachineHistory {
            title: machine.records.machine.get_title(),
            name: machine.records.name,
            timings,
            values,
        }
    }
}

/// `path` relative to `chapters/`, if it is that of a chapter.
fn get_chapter_path(path: &str) -> Option<&str> {
    let is_included = |name: &str| !name.starts_with('.') && !NON_CHAPTER_DIRECTORIES.contains(&name);
    let path = path.strip_prefix(CHAPTERS_DIRECTORY)?.strip_prefix('/')?;
    (path.to_lowercase().ends_with(".md") && path.split('/').all(is_included)).then_some(path)
}

/// Keeps only what a model value can depend on, since evaluating the prose and charts would take most of the time.
fn remove_prose(mut chapter: Chapter) -> Chapter {
    chapter.placeholders.clear();
    chapter.footnotes.clear();
    chapter.body.retain(|node| {
        matches!(node.as_directive(), Some(Directive::Model { .. } | Directive::Estimates(_)))
    });
    chapter
}

/// The indices of each chapter that has values and depends on one of `changed_paths`, and of those that it uses.
fn select_chapters(book: &Book, changed_paths: impl Iterator<Item = String>) -> BTreeSet<usize> {
    let changed: BTreeSet<usize> = changed_paths.filter_map(|path| book.find_chapter(&path)).collect();
    let mut selected = BTreeSet::new();
    for index in (0..book.chapters.len()).filter(|&index| !book.chapters[index].body.is_empty()) {
        let mut dependencies = BTreeSet::new();
        let mut pending = vec![index];
        while let Some(index) = pending.pop() {
            if dependencies.insert(index) {
                pending.extend(book.list_used_chapters(&book.chapters[index]));
            }
        }
        if !dependencies.is_disjoint(&changed) {
            selected.append(&mut dependencies);
        }
    }
    selected
}
