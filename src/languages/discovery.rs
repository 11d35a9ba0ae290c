//! The input to `Language::find_toolchain`, and the helpers that its implementations share.

use super::rust::CrateDeclaration;
use crate::diagnostic::{Diagnostic, error};
use crate::files::RootDirectory;
use crate::source::MappedText;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The side effects that toolchain discovery may have.
pub(crate) enum ToolchainAccess<'a> {
    /// Run no program that the book names or contains, and write nothing.
    ReadOnly,
    /// Run any program, and install the book's dependencies. The callback announces each slow step.
    Install(&'a (dyn Fn(&str) + Sync)),
}

/// The book for which toolchains are found, and its settings from book.yaml.
pub(crate) struct DiscoveryContext<'a> {
    pub book_root: RootDirectory,
    /// The directory of the chapters and of their dependency files, relative to `book_root`.
    pub chapters_directory: &'static str,
    /// The command of the interpreter for cases that name none.
    pub default_interpreter: Option<MappedText>,
    /// The commands of the interpreters that a case can select by name.
    pub named_interpreters: BTreeMap<String, MappedText>,
    /// The Rust crates that the book depends on.
    pub crates: Vec<CrateDeclaration>,
    pub access: ToolchainAccess<'a>,
    /// False under `--force`.
    pub trusts_caches: bool,
}

impl DiscoveryContext<'_> {
    /// The absolute path of `chapters_directory`.
    pub(super) fn get_chapters_path(&self) -> PathBuf {
        self.book_root.root.join(self.chapters_directory)
    }

    pub(crate) fn is_read_only(&self) -> bool {
        matches!(self.access, ToolchainAccess::ReadOnly)
    }
}

/// The value of the environment variable `name`, unless it is unset or blank.
pub(super) fn read_variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// The error for a `command` that is not installed. `requirement` completes the hint "install …".
pub(super) fn diagnose_missing_tool(command: &str, requirement: &str) -> Diagnostic {
    add_installation_hints(error(format!("cannot find `{command}`")), requirement)
}

pub(super) fn add_installation_hints(diagnostic: Diagnostic, requirement: &str) -> Diagnostic {
    diagnostic
        .with_hint(format!("install {requirement}"))
        .with_hint("or run `build --frozen`, which renders the committed records and needs no tools")
}
