//! A task that has been built on this machine, and the command that starts one of its processes.

use super::ProcessRole;
use super::redaction::PathRedactor;
use crate::book::{BlockKind, OnceMode};
use crate::diagnostic::{Result, wrap_error};
use crate::expression::SweepPoint;
use crate::files::RootDirectory;
use crate::inputs::InputRecorder;
use crate::languages::{BuildRequest, BuiltProgram, LANGUAGES, ProcessContext, ProgramKind};
use crate::layout::LOCAL_DIRECTORY;
use crate::plan::Task;
use crate::platform::Cores;
use serde_json::{Map, Value};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use tempfile::TempDir;

/// glibc raises its threshold for using `mmap` once a large block is freed, which changes the cost of
/// NumPy's temporaries ninefold. This is the value that a long-running program reaches.
const MALLOC_MMAP_THRESHOLD_BYTES: u64 = 32 << 20;
/// glibc keeps its threshold for returning memory to the system at this multiple of the other.
const MALLOC_TRIM_THRESHOLD_BYTES: u64 = 2 * MALLOC_MMAP_THRESHOLD_BYTES;

/// The subdirectory of a process's private directory that its code gets as `BENCHBOOK_TMP`.
pub(super) const SCRATCH_DIRECTORY: &str = "tmp";

/// The `Program` of `ProcessExecutor`.
pub(super) struct LocalProgram<'a> {
    pub task: &'a Task<'a>,
    pub cores: &'a Cores,
    pub built: BuiltProgram,
    /// Holds the generated files, and the private directory of each process.
    pub build_directory: TempDir,
    /// The book from which benchbook was started. It differs from the task's when another revision is measured.
    pub cache_root: &'a RootDirectory,
    pub recorder: InputRecorder,
    is_observed: AtomicBool,
    process_count: AtomicU32,
}

impl<'a> LocalProgram<'a> {
    /// Builds `task` with its toolchain, in a new temporary directory below `cache_root`.
    pub(crate) fn build(
        task: &'a Task<'a>,
        cores: &'a Cores,
        cache_root: &'a RootDirectory,
        worker_directory: &Path,
    ) -> Result<LocalProgram<'a>> {
        let parent = cache_root.resolve_path(&format!("{LOCAL_DIRECTORY}/tmp"))?;
        let build_directory = std::fs::create_dir_all(&parent)
            .and_then(|()| TempDir::with_prefix_in("", parent))
            .map_err(wrap_error(format!("create a directory in {LOCAL_DIRECTORY}/tmp")))?;
        let case = task.case;
        let built = task.toolchain.build_program(&BuildRequest {
            kind: convert_kind(task.kind),
            span: &case.span,
            setups: task.setups.iter().map(|setup| &setup.code).collect(),
            prepare: &case.prepare,
            body: &case.body,
            cleanup: &case.cleanup,
            points: task.points.iter().map(convert_point).collect(),
            flags: &case.options.flags,
            environment: &case.options.env,
            repeats_calls: case.options.once == OnceMode::No,
            reports_result: case.options.agree.is_some(),
            measures_memory: case.options.memory,
            book_root: &task.book_root,
            chapter_directory: &task.chapter_directory,
            cache_root,
            machine_name: &task.machine_name,
            trusts_caches: task.trusts_caches,
            build_directory: build_directory.path(),
            worker_directory,
            redact_paths: &|text| {
                PathRedactor::new(&task.book_root, build_directory.path()).redact_paths(text)
            },
        })?;
        Ok(LocalProgram {
            task,
            cores,
            built,
            build_directory,
            cache_root,
            recorder: InputRecorder::default(),
            is_observed: AtomicBool::new(false),
            process_count: AtomicU32::new(0),
        })
    }

    /// The recorder for the next process, if that is the program's first preflight process.
    pub(crate) fn claim_recorder(&self, role: ProcessRole) -> Option<&InputRecorder> {
        let is_first = role == ProcessRole::Preflight && !self.is_observed.swap(true, Ordering::Relaxed);
        is_first.then_some(&self.recorder)
    }

    /// The command for the next process, whose own files go in `private_directory`.
    pub(crate) fn create_command(&self, role: ProcessRole, private_directory: &Path) -> Command {
        let options = &self.task.case.options;
        let shows_output = *self.task.kind == BlockKind::Run;
        let role_name = match role {
            _ if shows_output => "run",
            ProcessRole::Preflight => "preflight",
            ProcessRole::Timer => "timer",
        };
        let mut command = Command::new(&self.built.command[0]);
        command.args(&self.built.command[1..]).current_dir(self.task.get_working_directory());
        command.env("MALLOC_MMAP_THRESHOLD_", MALLOC_MMAP_THRESHOLD_BYTES.to_string());
        command.env("MALLOC_TRIM_THRESHOLD_", MALLOC_TRIM_THRESHOLD_BYTES.to_string());
        command.env("BENCHBOOK_TMP", private_directory.join(SCRATCH_DIRECTORY));
        command.env("BENCHBOOK_ROLE", role_name);

        // With `once: primed`, every process shares the cache that preflight fills.
        let is_primed = options.once == OnceMode::Primed;
        let jit_cache_parent = if is_primed { self.build_directory.path() } else { private_directory };
        let process = ProcessContext {
            process_number: self.process_count.fetch_add(1, Ordering::Relaxed) + 1,
            jit_cache_directory: &jit_cache_parent.join("jit"),
            shows_output,
        };
        for language in LANGUAGES {
            language.set_environment(&mut command, &process);
        }

        for (name, value) in &options.env {
            if value.is_empty() {
                command.env_remove(name);
            } else {
                command.env(name, value);
            }
        }
        command
    }

    /// The redactor for the output of the process that owns `private_directory`.
    pub(crate) fn create_redactor(&self, private_directory: &Path) -> PathRedactor {
        let mut redactor = PathRedactor::new(&self.task.book_root, self.build_directory.path());
        if let Some(alias) = &self.built.chapter_alias {
            redactor.prepend_rule(alias, &self.task.case.span.source.path);
        }
        redactor.prepend_rule(&private_directory.join(SCRATCH_DIRECTORY), "$BENCHBOOK_TMP");
        redactor
    }
}

fn convert_kind(kind: &BlockKind) -> ProgramKind<'_> {
    match kind {
        BlockKind::Bench => ProgramKind::Bench,
        BlockKind::Run => ProgramKind::Run,
        BlockKind::Xray(spec) => {
            ProgramKind::Xray { warmup_functions: &spec.warm, optimisation_levels: &spec.levels }
        }
    }
}

fn convert_point(point: &SweepPoint) -> Map<String, Value> {
    point.iter().map(|(name, value)| (name.clone(), value.to_json())).collect()
}
