//! Resolves a block's conditions, sweeps and toolchains for this machine.

use super::cache_status::BlockStatus;
use super::toolchains::{self, Toolchains};
use crate::book::{Block, BlockKind, Case, Chapter, Setup};
use crate::diagnostic::{Result, error};
use crate::expression::{self, Formula, SweepPoint};
use crate::files::{self, RootDirectory};
use crate::languages::Toolchain;
use crate::layout::CHAPTERS_DIRECTORY;
use crate::limits;
use crate::machine::Machine;
use crate::store::{Record, SourceKey};
use std::path::PathBuf;
use std::sync::Arc;

/// The timeout of a case that has no `timeout` option.
const DEFAULT_TIMEOUT_SECONDS: f64 = 60.0;

/// One block to measure. It produces one record.
pub(crate) struct Job<'a> {
    pub chapter: &'a Chapter,
    pub block: &'a Block,
    pub source_key: SourceKey,
    pub book_root: RootDirectory,
    /// The directory in which the code runs, relative to `book_root`.
    pub chapter_directory: String,
    /// One for each case whose `when` conditions hold.
    pub tasks: Vec<Task<'a>>,
    /// The names of the cases and setups whose `when` conditions do not hold.
    pub skipped: Vec<String>,
}

/// One case of a job, with everything that is needed to build and run it.
pub struct Task<'a> {
    pub(crate) case: &'a Case,
    pub(crate) kind: &'a BlockKind,
    pub(crate) toolchain: Arc<dyn Toolchain>,
    /// The earlier setups in the case's language whose `when` conditions hold.
    pub(crate) setups: Vec<&'a Setup>,
    pub(crate) points: Vec<SweepPoint>,
    pub(crate) book_root: RootDirectory,
    /// The directory in which the code runs, relative to `book_root`.
    pub(crate) chapter_directory: String,
    pub(crate) machine_name: String,
    /// False under `--force`.
    pub(crate) trusts_caches: bool,
    /// The blocks that precede this one in its chapter.
    earlier_blocks: &'a [Block],
}

impl<'a> Job<'a> {
    pub(crate) fn new(
        status: &BlockStatus<'a>,
        book_root: &RootDirectory,
        machine: &Machine,
        toolchains: &Toolchains,
    ) -> Result<Job<'a>> {
        let BlockStatus { chapter, block, .. } = *status;
        let mut job = Job {
            chapter,
            block,
            source_key: status.source_key.clone(),
            book_root: book_root.clone(),
            chapter_directory: files::join_paths(CHAPTERS_DIRECTORY, chapter.get_directory()),
            tasks: Vec::new(),
            skipped: Vec::new(),
        };
        let block_index = chapter.blocks.element_offset(block).unwrap_or(0);
        for case in &block.cases {
            if case.language.has_packages()
                && let Ok(toolchain) = toolchains.find_toolchain(case.language, None)
            {
                toolchain.check_installation()?;
            }
            let conditions = ConditionContext { case, machine, toolchains };
            if !conditions.are_satisfied(&case.options.when)? {
                job.skipped.push(case.get_record_key());
                continue;
            }
            let setups = job.select_setups(&conditions)?;
            let toolchain = toolchains
                .find_toolchain(case.language, case.options.python.as_ref())
                .map_err(|diagnostic| diagnostic.with_span(&block.span))?;
            job.tasks.push(Task {
                case,
                kind: &block.kind,
                toolchain,
                setups,
                points: case.options.sweep.list_points(machine)?,
                book_root: book_root.clone(),
                chapter_directory: job.chapter_directory.clone(),
                machine_name: machine.get_name(),
                trusts_caches: toolchains.trusts_caches(),
                earlier_blocks: &chapter.blocks[..block_index],
            });
        }
        let timing_count: usize = job.tasks.iter().map(|task| task.points.len()).sum();
        if timing_count > limits::MAX_TIMINGS_PER_BLOCK {
            let message = format!(
                "this block has {timing_count} timings, more than the limit of {}",
                limits::MAX_TIMINGS_PER_BLOCK
            );
            return Err(error(message).with_span(&block.span));
        }
        Ok(job)
    }

    /// Whether this machine's software now rules out something that `record` has, and allows nothing new.
    pub(crate) fn skips_more_than(&self, record: &Record) -> bool {
        self.skipped.len() > record.skipped.len()
            && record.skipped.iter().all(|name| self.skipped.contains(name))
    }

    /// Returns the setups that apply to a case, and adds the others of its language to `skipped`.
    fn select_setups(&mut self, conditions: &ConditionContext) -> Result<Vec<&'a Setup>> {
        let language = conditions.case.language;
        let earlier_setups = &self.chapter.setups[..self.block.setup_count];
        let mut selected = Vec::new();
        for (index, setup) in earlier_setups.iter().filter(|setup| setup.language == language).enumerate() {
            if conditions.are_satisfied(&setup.options.when)? {
                selected.push(setup);
                continue;
            }
            let name = format!("{} setup {}", language.get_name(), index + 1);
            if !self.skipped.contains(&name) {
                self.skipped.push(name);
            }
        }
        Ok(selected)
    }
}

/// What the `when` conditions of a case, and of its setups, are evaluated against.
struct ConditionContext<'a, 'access> {
    case: &'a Case,
    machine: &'a Machine,
    toolchains: &'a Toolchains<'access>,
}

impl ConditionContext<'_, '_> {
    fn are_satisfied(&self, conditions: &[Formula]) -> Result<bool> {
        let find_version = |name: &str| self.toolchains.find_version(name, self.case);
        for condition in conditions {
            if !expression::evaluate_condition(condition, self.machine, &find_version)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Task<'_> {
    /// The name of the case, which is empty if the block has no `case`.
    pub fn get_case_name(&self) -> &str {
        &self.case.name
    }

    /// The code that is timed.
    pub fn get_timed_code(&self) -> &str {
        &self.case.body.text
    }

    /// The numeric parameters of each point of the sweep.
    pub fn list_numeric_parameters(&self) -> Vec<Vec<f64>> {
        self.points
            .iter()
            .map(|point| point.iter().filter_map(|(_, value)| value.as_number()).collect())
            .collect()
    }

    /// The time limit for one preparation or call.
    pub(crate) fn get_timeout_seconds(&self) -> f64 {
        self.case.options.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)
    }

    /// The text of its setups, preparation, body and cleanup.
    pub(crate) fn list_code(&self) -> impl Iterator<Item = &str> {
        let case_code = [&self.case.prepare, &self.case.body, &self.case.cleanup];
        self.setups.iter().map(|setup| &setup.code).chain(case_code).map(|code| code.text.as_str())
    }

    /// The first earlier block of the chapter whose code mentions the variable `name`.
    pub(crate) fn find_earlier_block_using(&self, name: &str) -> Option<&Block> {
        let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
        self.earlier_blocks
            .iter()
            .find(|block| block.displayed_code.split(is_separator).any(|word| word == name))
    }

    /// The absolute path of `chapter_directory`.
    pub(crate) fn get_working_directory(&self) -> PathBuf {
        self.book_root.join_path(&self.chapter_directory)
    }

    /// The name in book.yaml of its interpreter, unless it uses the default.
    pub(super) fn get_interpreter_name(&self) -> Option<&str> {
        let name =
            toolchains::resolve_interpreter_name(self.case.language, self.case.options.python.as_ref())?;
        Some(&name.text)
    }
}
