//! The project: a parsed book, with its files and the machines that have records for it.

use super::machine_query;
use crate::book::Book;
use crate::diagnostic::{Diagnostics, Result, error};
use crate::evaluate::EvaluatedBook;
use crate::files::{FileTree, RootDirectory};
use crate::inputs::{ReceiptStatus, Receipts};
use crate::languages::ToolchainAccess;
use crate::layout::CHAPTERS_DIRECTORY;
use crate::machine::Machine;
use crate::plan::Toolchains;
use crate::plan::{self, BlockStatus, CacheStatus, Freshness, Job};
use crate::runner::ProcessExecutor;
use crate::store::{self, MachineRecords};
use rayon::prelude::*;
use std::path::Path;

/// A book that a command works on.
pub struct Project {
    /// The directory that contains `chapters/`.
    pub(crate) directory: RootDirectory,
    /// The source of the book's files: `directory`, or a git revision.
    pub(crate) tree: FileTree,
    pub(crate) book: Book,
    /// The sorted names of the machines that have records.
    pub(crate) machine_names: Vec<String>,
}

impl Project {
    /// Creates the executor that runs this book's code in real processes.
    pub fn create_executor(&self) -> ProcessExecutor {
        ProcessExecutor::new(&self.directory)
    }

    /// Resolves `path`, and checks that it contains a book.
    pub(crate) fn resolve_directory(path: &Path) -> Result<RootDirectory> {
        let directory = RootDirectory::new(path)?;
        if directory.resolve_path(CHAPTERS_DIRECTORY)?.is_dir() {
            return Ok(directory);
        }
        Err(error(format!(
            "{} is not a book: it has no {CHAPTERS_DIRECTORY}/ directory",
            directory.root.display()
        ))
        .with_hint("pass the book's directory to `--book`, or create a book with `benchbook init`"))
    }

    /// Loads the book at `path` from disk, without drafts.
    pub fn open(path: &Path) -> Result<Project, Diagnostics> {
        let directory = Project::resolve_directory(path)?;
        Project::load(FileTree::Disk(directory.clone()), directory, false)
    }

    /// Parses the book in `tree`.
    pub(super) fn load(
        tree: FileTree,
        directory: RootDirectory,
        include_drafts: bool,
    ) -> Result<Project, Diagnostics> {
        let book = Book::load(&tree, include_drafts)?;
        let machine_names = store::list_machine_names(&tree)?;
        Ok(Project { directory, tree, book, machine_names })
    }

    /// Loads the records of every machine, in the order of `machine_names`.
    pub(crate) fn load_all_records(&self) -> Result<Vec<MachineRecords>, Diagnostics> {
        self.machine_names.par_iter().map(|name| MachineRecords::load(&self.tree, name)).collect()
    }

    /// Loads the records of `machine`, which are empty if it has none yet.
    pub(super) fn load_machine_records(&self, machine: Machine) -> Result<MachineRecords, Diagnostics> {
        let name = machine.get_name();
        if !self.machine_names.contains(&name) {
            return Ok(MachineRecords::empty(machine));
        }
        MachineRecords::load(&self.tree, &name)
    }

    /// Matches records to blocks by their source and files. The host's software versions are not checked.
    pub(super) fn get_cache_status(&self, machine_records: &MachineRecords) -> CacheStatus<'_> {
        CacheStatus::new(&self.book, &self.tree, machine_records)
    }

    /// Matches the local machine's records to blocks. A record is also stale if its environment changed.
    pub(super) fn get_local_cache_status(
        &self,
        machine_records: &MachineRecords,
        toolchains: &Toolchains,
    ) -> CacheStatus<'_> {
        let mut cache_status = self.get_cache_status(machine_records);
        let mut receipts = Receipts::new(&self.directory);
        for entry in &mut cache_status.blocks {
            let job = self.create_job(entry, &machine_records.machine, toolchains);
            let Some(record) = entry.get_fresh_record() else { continue };
            let Ok(job) = job else {
                entry.needs_observation = toolchains.awaits_installation(entry.block);
                continue;
            };
            // A case that cannot run here now, as under a Python that lacks a package, keeps its timings.
            if job.skips_more_than(record) {
                entry.needs_observation = true;
                continue;
            }
            let ReceiptStatus { changes, needs_observation } =
                plan::check_environment(&job, record, &mut receipts);
            entry.needs_observation = needs_observation && changes.is_empty();
            if !changes.is_empty() {
                entry.freshness = Freshness::Stale(changes);
            }
        }
        cache_status
    }

    /// Evaluates the book with one machine's records. The host's software versions are not checked.
    pub(crate) fn evaluate_book(&self, machine_records: &MachineRecords) -> EvaluatedBook<'_> {
        let cache_status = self.get_cache_status(machine_records);
        EvaluatedBook::new(&self.book, &machine_records.name, &machine_records.machine, cache_status)
    }

    /// Evaluates the book with the local machine's records, omitting those whose software versions changed.
    pub(super) fn evaluate_local_book(
        &self,
        machine_records: &MachineRecords,
        toolchains: &Toolchains,
    ) -> EvaluatedBook<'_> {
        let cache_status = self.get_local_cache_status(machine_records, toolchains);
        EvaluatedBook::new(&self.book, &machine_records.name, &machine_records.machine, cache_status)
    }

    /// The only machine that `query` fits.
    pub(super) fn resolve_machine_name(&self, query: &str) -> Result<&str> {
        let matches = machine_query::find_matches(&self.machine_names, query);
        match matches[..] {
            [name] => Ok(name),
            [] => Err(error(format!("no machine named `{query}` has records"))
                .with_suggestion(query, &self.machine_names)),
            _ => {
                Err(error(format!("`{query}` matches {} machines", matches.len()))
                    .with_suggestion("", matches))
            }
        }
    }

    /// The machine that `query` names, else the one in book.yaml, else the only one. `None` if there are none.
    pub(super) fn resolve_published_machine(&self, query: Option<&str>) -> Result<Option<&str>> {
        if let Some(query) = query {
            return self.resolve_machine_name(query).map(Some);
        }
        if let Some(configured) = &self.book.config.machine {
            let name = self.resolve_machine_name(&configured.text);
            return name.map(Some).map_err(|diagnostic| diagnostic.with_span(&configured.get_span()));
        }
        match &self.machine_names[..] {
            [] => Ok(None),
            [name] => Ok(Some(name)),
            _ => Err(error("several machines have records, and none is the published one")
                .with_suggestion("", &self.machine_names)
                .with_hint("add `machine: NAME` to chapters/book.yaml, or pass `--machine`")),
        }
    }

    /// The published machine when `--machine` is not given, or `None` if it cannot be determined.
    pub(super) fn find_published_machine(&self) -> Option<&str> {
        self.resolve_published_machine(None).ok().flatten()
    }

    pub(super) fn create_toolchains<'a>(&self, access: ToolchainAccess<'a>) -> Toolchains<'a> {
        Toolchains::new(&self.directory, &self.book.config, access)
    }

    /// Describes the host, with the book's Python interpreter and `label`.
    pub(super) fn detect_local_machine(
        &self,
        toolchains: &Toolchains,
        label: Option<&str>,
    ) -> Result<Machine> {
        Ok(Machine {
            python: toolchains.find_machine_interpreter(&self.book)?,
            label: label.filter(|label| !label.is_empty()).map(str::to_owned),
            ..Machine::detect_hardware()
        })
    }

    /// The name of the local machine, if it has records.
    pub(super) fn find_local_machine(&self, toolchains: &Toolchains, label: Option<&str>) -> Option<&str> {
        let mut names = self.machine_names.iter().map(String::as_str);
        if let Ok(machine) = self.detect_local_machine(toolchains, label) {
            let local_name = machine.get_name();
            return names.find(|&name| name == local_name);
        }
        // The interpreter is missing or may not be run, so only the hardware and the label are matched.
        let machine = Machine { label: label.map(str::to_owned), ..Machine::detect_hardware() };
        let matches: Vec<&str> = names.filter(|name| machine.matches_apart_from_python(name)).collect();
        if let [name] = matches[..] { Some(name) } else { None }
    }

    pub(super) fn create_job<'a>(
        &self,
        entry: &BlockStatus<'a>,
        machine: &Machine,
        toolchains: &Toolchains,
    ) -> Result<Job<'a>> {
        Job::new(entry, &self.directory, machine, toolchains)
    }
}
