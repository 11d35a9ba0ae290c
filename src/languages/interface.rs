//! The traits that each language implements.

use super::discovery::DiscoveryContext;
use super::program::{BuildRequest, BuiltProgram, ProcessContext};
use crate::diagnostic::Result;
use crate::inputs::Inputs;
use crate::memory_kind::MemoryKind;
use crate::source::MappedText;
use include_dir::Dir;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::process::Command;
use std::sync::Arc;

/// The file in `BENCHBOOK_TMP` to which an inspected call prints, if the language runs commands.
pub(crate) const COMMAND_OUTPUT_FILE: &str = ".output";

/// A language in which blocks can be written. Only `find_toolchain` needs anything to be installed.
///
/// A method's default, where it has one, means that the language lacks the feature.
pub(crate) trait Language: Sync {
    // Parsing and rendering.

    /// Its name in fences, cache keys and messages.
    fn get_name(&self) -> &'static str;
    /// Other names that a directive's fence may use.
    fn get_aliases(&self) -> &'static [&'static str];
    /// What starts an option line.
    fn get_option_prefix(&self) -> &'static str;
    /// Whether a case may set `option`.
    fn supports_option(&self, option: LanguageOption) -> bool;
    /// What `LanguageOption::Memory` measures.
    fn get_memory_kind(&self) -> MemoryKind {
        MemoryKind::Allocated
    }
    /// Whether an `xray` directive can show its functions.
    fn supports_xray(&self) -> bool;
    /// The column heading of the X-ray listing that is stored as `name`.
    fn describe_listing(&self, name: &str) -> String;
    /// How to highlight its code.
    fn get_grammar(&self) -> Grammar;

    // The toolchain.

    /// The name of its compiler or interpreter in a record's `with` and in `when` conditions.
    fn get_tool_name(&self) -> &'static str;
    /// How the stamp shows the entry `name: version` of a record's `with`, if that is this language's tool
    /// and `NAME VERSION` does not suit it.
    fn describe_tool(&self, _name: &str, _version: &str) -> Option<SoftwareDescription> {
        None
    }
    /// Finds its compiler or interpreter. `interpreter_name` is a key of `context.named_interpreters`, and
    /// is passed only to a language that supports `LanguageOption::Interpreter`.
    fn find_toolchain(
        &self,
        context: &DiscoveryContext,
        interpreter_name: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>>;

    /// Whether its toolchain has installed packages, which `when` conditions can name.
    fn has_packages(&self) -> bool {
        false
    }

    // The worker.

    /// The worker's source files, which are unpacked into `BuildRequest::worker_directory`.
    fn get_worker_files(&self) -> &'static Dir<'static>;
    /// Whether the worker times batches itself. Otherwise they are timed from request to response.
    fn has_worker_clock(&self) -> bool;
    /// Whether its code is a list of commands. A case's result is then what it prints, and a case must
    /// wait for every process that it starts.
    fn runs_commands(&self) -> bool {
        false
    }
    /// Whether its runtime optimises code only after very many calls, so that the worker must warm it up.
    fn has_tiered_compiler(&self) -> bool {
        false
    }
    /// Substrings which show that code may poll a clock, for a worker that cannot observe that.
    fn get_clock_functions(&self) -> &'static [&'static str];

    /// Sets the environment variables that this language's runtime reads. It is called for the worker
    /// processes of every language, since any of them may start this runtime as a child.
    fn set_environment(&self, _command: &mut Command, _process: &ProcessContext) {}
}

/// A compiler or interpreter that is installed on this machine, with its packages.
pub(crate) trait Toolchain: Send + Sync {
    /// Its version, as a record's `with` stores it.
    fn get_version(&self) -> &str;
    /// Its executable, then any arguments that the user gave it.
    fn get_command(&self) -> Vec<String>;
    /// Generates the source of one case and, where needed, compiles it.
    fn build_program(&self, request: &BuildRequest) -> Result<BuiltProgram>;

    /// Its implementation and minor version, such as `cpython 3.11`, if a machine's name includes them.
    fn get_series(&self) -> Option<String> {
        None
    }

    /// Fails if the book's dependencies could not be installed, which a `when` condition must not
    /// mistake for their absence.
    fn check_installation(&self) -> Result<()> {
        Ok(())
    }

    /// The version of the package `name`, if that is installed.
    fn get_package_version(&self, _name: &str) -> Option<&str> {
        None
    }

    /// Whether the entry `key` of a record's `with` can be one of its packages, and not another language's.
    fn accepts_package_key(&self, _key: &str) -> bool {
        true
    }

    /// Why a build would install the package `name` again, which read-only access has prevented.
    fn get_outdated_cause(&self, _name: &str) -> Option<&str> {
        None
    }

    /// The names of the packages that a case used, given the top-level modules that its worker reported.
    /// If one was built from the author's source, this adds that source to `inputs`.
    fn resolve_packages(&self, _modules: &[String], _inputs: &mut Inputs) -> Vec<String> {
        Vec::new()
    }
}

/// The options that only some languages have.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LanguageOption {
    Flags,
    #[strum(serialize = "python")]
    Interpreter,
    Memory,
}

/// A tree-sitter grammar, with what syntax highlighting needs.
pub(crate) struct Grammar {
    pub parser: tree_sitter::Language,
    pub highlight_query: &'static str,
    /// Names of listings that it highlights, besides the language's own name and aliases.
    pub listing_aliases: &'static [&'static str],
}

/// An item of the stamp's list of software. They sort in the order in which they are shown.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SoftwareDescription {
    pub(super) is_secondary: bool,
    pub text: String,
}

impl PartialEq for dyn Language {
    fn eq(&self, other: &Self) -> bool {
        self.get_name() == other.get_name()
    }
}

impl Eq for dyn Language {}

impl Hash for dyn Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.get_name().hash(state);
    }
}

impl fmt::Debug for dyn Language {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        output.write_str(self.get_name())
    }
}
