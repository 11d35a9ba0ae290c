//! The `sh` and `bash` languages, which differ only in their toolchain.

mod generate;
mod pipelines;
mod shell;

use super::discovery::DiscoveryContext;
use super::interface::{Grammar, Language, LanguageOption, SoftwareDescription, Toolchain};
use crate::diagnostic::Result;
use crate::memory_kind::MemoryKind;
use crate::source::MappedText;
use include_dir::{Dir, include_dir};
use std::sync::Arc;

static WORKER_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/sh/worker");

#[derive(PartialEq)]
pub(crate) enum ShellLanguage {
    /// The POSIX shell.
    Sh,
    Bash,
}

impl Language for ShellLanguage {
    fn get_name(&self) -> &'static str {
        match self {
            ShellLanguage::Sh => "sh",
            ShellLanguage::Bash => "bash",
        }
    }

    fn get_aliases(&self) -> &'static [&'static str] {
        &[]
    }

    fn get_option_prefix(&self) -> &'static str {
        "#|"
    }

    fn supports_option(&self, option: LanguageOption) -> bool {
        option == LanguageOption::Memory
    }

    fn get_memory_kind(&self) -> MemoryKind {
        MemoryKind::Resident
    }

    fn supports_xray(&self) -> bool {
        false
    }

    fn describe_listing(&self, name: &str) -> String {
        name.to_owned()
    }

    fn get_grammar(&self) -> Grammar {
        Grammar {
            parser: tree_sitter_bash::LANGUAGE.into(),
            highlight_query: tree_sitter_bash::HIGHLIGHT_QUERY,
            listing_aliases: &["shell"],
        }
    }

    fn get_tool_name(&self) -> &'static str {
        self.get_name()
    }

    /// The version of `sh` is the shell's name, such as `dash`.
    fn describe_tool(&self, name: &str, version: &str) -> Option<SoftwareDescription> {
        (*self == ShellLanguage::Sh && name == self.get_tool_name())
            .then(|| SoftwareDescription { is_secondary: true, text: version.into() })
    }

    fn find_toolchain(&self, _: &DiscoveryContext, _: Option<&MappedText>) -> Result<Arc<dyn Toolchain>> {
        Ok(Arc::new(match self {
            ShellLanguage::Sh => shell::find_sh()?,
            ShellLanguage::Bash => shell::find_bash()?,
        }))
    }

    fn get_worker_files(&self) -> &'static Dir<'static> {
        &WORKER_FILES
    }

    fn has_worker_clock(&self) -> bool {
        false
    }

    fn runs_commands(&self) -> bool {
        true
    }

    /// A shell reads a clock by waiting for a command, which preflight observes.
    fn get_clock_functions(&self) -> &'static [&'static str] {
        &[]
    }
}
