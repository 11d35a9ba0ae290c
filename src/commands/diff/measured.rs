//! `diff --measure [REV]`: measures the old and new code of each changed block, in pairs.

use super::changed_blocks::find_changed_blocks;
use super::output::DiffOutput;
use super::range::{Commit, RevisionRange};
use crate::analysis::SamplingConfig;
use crate::commands::baseline_cache;
use crate::commands::events::{BlockOutcome, Event, Observer};
use crate::commands::lock::BookLock;
use crate::commands::options::BuildOptions;
use crate::commands::project::Project;
use crate::compare::{self, AwaitingBlock, ComparisonRule, ComparisonSide};
use crate::diagnostic::{Diagnostic, Diagnostics, Result, wrap_error};
use crate::evaluate::EvaluatedBook;
use crate::files::{self, Checkout, FileTree};
use crate::languages::ToolchainAccess;
use crate::layout::{CHAPTERS_DIRECTORY, MEASUREMENTS_DIRECTORY};
use crate::machine::Machine;
use crate::measure;
use crate::plan::{BlockStatus, Freshness, Toolchains};
use crate::runner::Executor;
use crate::sampling::{self, NoiseMonitor};
use crate::store::{MachineRecords, Record};
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

/// A version of the book, with toolchains that install and build in its own directory.
pub(super) struct MeasuredSide<'a> {
    pub project: &'a Project,
    pub toolchains: Toolchains<'a>,
}

/// The book at a commit, in a directory where its code can run.
struct CheckedOutProject {
    project: Project,
    _checkout: Checkout,
}

/// Measures the old and the new version of one block at a time.
struct PairedSession<'a> {
    old: &'a MeasuredSide<'a>,
    new: &'a MeasuredSide<'a>,
    old_commit: &'a Commit,
    machine: &'a Machine,
    monitor: NoiseMonitor<'a>,
    observer: Observer<'a>,
}

/// Compares the two sides of `range_text`, in one report. No record is stored.
pub fn measure_diff(
    project: &Project,
    range_text: &str,
    options: &BuildOptions,
    executor: &dyn Executor,
    observer: Observer,
) -> Result<DiffOutput, Diagnostics> {
    let _lock = BookLock::acquire(&project.directory, observer)?;
    let range = RevisionRange::resolve(&project.directory.root, range_text)?;
    let old_checkout = check_out_commit(project, &range.old)?;
    let new_checkout = range.new.as_ref().map(|commit| check_out_commit(project, commit)).transpose()?;

    let report_old_message = |message: &str| observer(Event::Message(&format!("Old revision: {message}")));
    let report_new_message = |message: &str| observer(Event::Message(message));
    let old = MeasuredSide::new(&old_checkout.project, &report_old_message);
    let new_project = new_checkout.as_ref().map_or(project, |checkout| &checkout.project);
    let new = MeasuredSide::new(new_project, &report_new_message);
    let machine = new_project.detect_local_machine(&new.toolchains, options.label.as_deref())?;
    let MachineRecords { name, machine, baseline, .. } = new_project.load_machine_records(machine)?;
    let baseline =
        baseline_cache::load_baseline(options.cache_directory.as_deref(), &machine, baseline.cycles);
    let mut monitor = NoiseMonitor::new(executor, baseline, options.max_wait);
    let create_trace_file =
        |path: &PathBuf| File::create(path).map_err(wrap_error(format!("write {}", path.display())));
    let trace_file = options.trace_path.as_ref().map(create_trace_file).transpose()?;
    monitor.trace = trace_file.is_some().then(Vec::new);
    let mut session =
        PairedSession { old: &old, new: &new, old_commit: &range.old, machine: &machine, monitor, observer };

    // Both sides start without records, so that only the blocks measured here are compared.
    let mut old_status = old.project.get_cache_status(&MachineRecords::default());
    let mut new_status = new.project.get_cache_status(&MachineRecords::default());
    let changed_blocks = find_changed_blocks(&old, &new, &machine, has_changed_files(project, &range)?)?;
    let block_count = changed_blocks.len();
    let mut diagnostics = Diagnostics::default();
    for (index, block) in changed_blocks.iter().enumerate() {
        let new_entry = &mut new_status.blocks[block.new_index];
        let old_entry = block.old_index.map(|old_index| &mut old_status.blocks[old_index]);
        let title = new_entry.format_title();
        let start_time = executor.get_time();
        observer(Event::BlockStarted { title: &title, reason: "old and new code", index, block_count });
        let result = session.measure_block(new_entry, old_entry.as_deref());
        let outcome = if result.is_ok() { BlockOutcome::Compared } else { BlockOutcome::Failed };
        observer(Event::BlockFinished { title: &title, outcome, elapsed: executor.get_time() - start_time });
        let Some(records) = diagnostics.collect_error(result) else { continue };
        for (entry, record) in std::iter::once(new_entry).chain(old_entry).zip(records) {
            entry.freshness = Freshness::Fresh;
            entry.record = Some((entry.get_record_id(), record.into()));
        }
    }

    if let Some((file, events)) = trace_file.zip(session.monitor.trace) {
        sampling::write_trace(&events, file).map_err(wrap_error("write the trace"))?;
    }

    let before = EvaluatedBook::new(&old.project.book, &name, &machine, old_status);
    let after = EvaluatedBook::new(&new.project.book, &name, &machine, new_status);
    let mut report = compare::compare_books(
        ComparisonSide { book: &old.project.book, evaluated_book: &before },
        ComparisonSide { book: &new.project.book, evaluated_book: &after },
        ComparisonRule::PAIRED,
    );
    // The unchanged blocks were skipped deliberately. What still awaits measurement is the published machine.
    report.awaiting.clear();
    if let Some(published_name) = new.project.find_published_machine() {
        let records = MachineRecords::load(&new.project.tree, published_name)?;
        report.awaiting = AwaitingBlock::list_all(&new.project.evaluate_book(&records));
    }
    Ok(DiffOutput { reports: vec![report], diagnostics, range_text: range_text.into() })
}

impl<'a> MeasuredSide<'a> {
    fn new(project: &'a Project, report_message: &'a (dyn Fn(&str) + Sync)) -> MeasuredSide<'a> {
        MeasuredSide {
            project,
            toolchains: project.create_toolchains(ToolchainAccess::Install(report_message)),
        }
    }
}

impl PairedSession<'_> {
    /// Returns the record of the new version, followed by that of the old one if there is one.
    fn measure_block(
        &mut self,
        new_entry: &BlockStatus,
        old_entry: Option<&BlockStatus>,
    ) -> Result<Vec<Record>> {
        let mut jobs = vec![self.new.project.create_job(new_entry, self.machine, &self.new.toolchains)?];
        if let Some(entry) = old_entry {
            let result = self.old.project.create_job(entry, self.machine, &self.old.toolchains);
            jobs.push(result.map_err(|diagnostic| self.old_commit.annotate(diagnostic))?);
        }
        let report_progress = |fraction| (self.observer)(Event::BlockProgressed(fraction));
        let jobs: Vec<_> = jobs.iter().collect();
        measure::measure_jobs(&jobs, &mut self.monitor, &SamplingConfig::PUBLISH, &report_progress).map_err(
            |diagnostic| {
                if is_in_other_file(&diagnostic, new_entry) {
                    self.old_commit.annotate(diagnostic)
                } else {
                    diagnostic
                }
            },
        )
    }
}

fn check_out_commit(project: &Project, commit: &Commit) -> Result<CheckedOutProject, Diagnostics> {
    let checkout = Checkout::create(&project.directory.root, &commit.id)?;
    let directory = checkout.book_directory.clone();
    let project = Project::load(FileTree::Disk(directory.clone()), directory, false)
        .map_err(|diagnostics| commit.annotate_all(diagnostics))?;
    Ok(CheckedOutProject { project, _checkout: checkout })
}

/// Whether the sides differ in any file of the repository other than chapters and records.
fn has_changed_files(project: &Project, range: &RevisionRange) -> Result<bool> {
    let excluded_patterns = [format!("{CHAPTERS_DIRECTORY}/*.md"), MEASUREMENTS_DIRECTORY.to_owned()];
    let new_id = range.new.as_ref().map(|commit| commit.id.as_str());
    files::has_changed_files(&project.directory.root, &range.old.id, new_id, &excluded_patterns)
}

/// Whether the diagnostic's primary span is in a source other than the chapter of `entry`.
fn is_in_other_file(diagnostic: &Diagnostic, entry: &BlockStatus) -> bool {
    diagnostic
        .labeled_spans
        .first()
        .is_some_and(|(span, _)| !Arc::ptr_eq(&span.source, &entry.block.span.source))
}
