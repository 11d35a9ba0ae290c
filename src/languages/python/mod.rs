//! The `python` language.

mod build_products;
mod install;
mod interpreter;
mod packages;
pub(super) mod plot;
mod program;
mod requirements;
mod selection;
mod venv;

pub(crate) use selection::find_base_python_series;

use super::discovery::DiscoveryContext;
use super::interface::{Grammar, Language, LanguageOption, SoftwareDescription, Toolchain};
use super::program::ProcessContext;
use crate::diagnostic::Result;
use crate::source::MappedText;
use include_dir::{Dir, include_dir};
use std::process::Command;
use std::sync::Arc;

static WORKER_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/python/worker");

/// Python, in the book's virtual environment if it has one.
pub(crate) struct Python;

impl Language for Python {
    fn get_name(&self) -> &'static str {
        "python"
    }

    fn get_aliases(&self) -> &'static [&'static str] {
        &["python3", "py"]
    }

    fn get_option_prefix(&self) -> &'static str {
        "#|"
    }

    fn supports_option(&self, option: LanguageOption) -> bool {
        matches!(option, LanguageOption::Interpreter | LanguageOption::Memory)
    }

    fn supports_xray(&self) -> bool {
        true
    }

    fn describe_listing(&self, name: &str) -> String {
        if name == "plain" { "Bytecode".into() } else { format!("After {name}()") }
    }

    fn get_grammar(&self) -> Grammar {
        Grammar {
            parser: tree_sitter_python::LANGUAGE.into(),
            highlight_query: tree_sitter_python::HIGHLIGHTS_QUERY,
            listing_aliases: &[],
        }
    }

    fn get_tool_name(&self) -> &'static str {
        "python"
    }

    /// `name` is `python`, or `python (old)` for the interpreter that book.yaml calls `old`.
    fn describe_tool(&self, name: &str, version: &str) -> Option<SoftwareDescription> {
        let qualifier = name.strip_prefix(self.get_tool_name())?;
        (qualifier.is_empty() || qualifier.starts_with(' ')).then(|| SoftwareDescription {
            is_secondary: false,
            text: format!("Python{qualifier} {version}"),
        })
    }

    fn find_toolchain(
        &self,
        context: &DiscoveryContext,
        interpreter_name: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>> {
        Ok(Arc::new(selection::select_interpreter(context, interpreter_name)?))
    }

    fn has_packages(&self) -> bool {
        true
    }

    fn get_worker_files(&self) -> &'static Dir<'static> {
        &WORKER_FILES
    }

    fn has_worker_clock(&self) -> bool {
        true
    }

    /// The preflight worker observes clock readings with a profile function.
    fn get_clock_functions(&self) -> &'static [&'static str] {
        &[]
    }

    fn set_environment(&self, command: &mut Command, process: &ProcessContext) {
        command.env("NUMBA_CACHE_DIR", process.jit_cache_directory);
        command.env("MPLBACKEND", "agg");
        command.env("PYTHONIOENCODING", "utf-8");
        // Hash collisions differ between the processes of a timing, and are the same in a rerun.
        command.env("PYTHONHASHSEED", process.process_number.to_string());
        command.env("PYTHONUNBUFFERED", if process.shows_output { "1" } else { "" });
    }
}
