//! The input and output of `Toolchain::build_program`, and the input of `Language::set_environment`.

use super::generated_source::GeneratedSource;
use crate::diagnostic::{Result, wrap_error};
use crate::files::RootDirectory;
use crate::inputs::Inputs;
use crate::source::{MappedText, Span};
use crate::store::Xray;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The directive that a program is built for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ProgramKind<'a> {
    Bench,
    Run,
    /// The request's `body` is the name of the function to list.
    Xray {
        /// Functions that an interpreter calls to specialise it, with a listing after each.
        warmup_functions: &'a [String],
        /// Optimisation levels such as `O2`, with a compiler's listing for each.
        optimisation_levels: &'a [String],
    },
}

/// One case of a block, and the directories in which to build it.
pub(crate) struct BuildRequest<'a> {
    pub kind: ProgramKind<'a>,
    /// The location of the case, for errors that have no line of their own.
    pub span: &'a Span,
    /// The code of the `setup` blocks that apply, in order.
    pub setups: Vec<&'a MappedText>,
    pub prepare: &'a MappedText,
    pub body: &'a MappedText,
    pub cleanup: &'a MappedText,
    /// The parameter values at each sweep point. Every point has the same names.
    pub points: Vec<Map<String, Value>>,
    /// The `flags` option.
    pub flags: &'a [String],
    /// The `env` option.
    pub environment: &'a BTreeMap<String, String>,
    /// A process may make more than one call, since the case does not have the `once` option.
    pub repeats_calls: bool,
    /// The worker must report each call's result, for the `agree` option.
    pub reports_result: bool,
    /// The worker must measure memory, for the `memory` option.
    pub measures_memory: bool,
    /// The book that contains the case.
    pub book_root: &'a RootDirectory,
    /// The directory in which the code runs, relative to `book_root`.
    pub chapter_directory: &'a str,
    /// The book that holds the caches. It differs from `book_root` when another revision is measured.
    pub cache_root: &'a RootDirectory,
    /// Several machines may share `cache_root`, and a compiler may target its own processor.
    pub machine_name: &'a str,
    /// False under `--force`.
    pub trusts_caches: bool,
    /// An empty directory that exists for as long as the program does.
    pub build_directory: &'a Path,
    /// The directory that holds `Language::get_worker_files`. Its name changes with their contents.
    pub worker_directory: &'a Path,
    /// Replaces this machine's paths in a tool's output.
    pub redact_paths: &'a dyn Fn(&str) -> String,
}

impl BuildRequest<'_> {
    /// The absolute path of `chapter_directory`.
    pub(super) fn get_working_directory(&self) -> PathBuf {
        self.book_root.join_path(self.chapter_directory)
    }

    /// Writes the file `name` in `build_directory`, and returns its path.
    pub(super) fn write_file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.build_directory.join(name);
        std::fs::write(&path, text).map_err(wrap_error(format!("write {}", path.display())))?;
        Ok(path)
    }

    /// Whether this is a `run` block that defines its own entry point, on a line that starts with `prefix`.
    pub(super) fn defines_main(&self, prefix: &str) -> bool {
        self.kind == ProgramKind::Run && self.body.text.lines().any(|line| line.starts_with(prefix))
    }
}

/// A case that is ready to run.
#[derive(Default)]
pub(crate) struct BuiltProgram {
    /// The executable that starts a worker, and its arguments. Empty if there is a `static_xray`.
    pub command: Vec<OsString>,
    /// Maps the line numbers in the process's error output to those of the chapter.
    pub source: GeneratedSource,
    /// A file whose lines have the chapter's numbers, so that messages can name the chapter in its place.
    pub chapter_alias: Option<PathBuf>,
    /// What the compiler used.
    pub build_inputs: Inputs,
    /// The X-ray, if the compiler produced it and no process is needed.
    pub static_xray: Option<Xray>,
}

/// A worker process that is about to start.
pub(crate) struct ProcessContext<'a> {
    /// Counts the processes of one program, from 1.
    pub process_number: u32,
    /// Where a just-in-time compiler may cache code. It starts empty, except with `once: primed`.
    pub jit_cache_directory: &'a Path,
    /// What the process prints is published.
    pub shows_output: bool,
}
