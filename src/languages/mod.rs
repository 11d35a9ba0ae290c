//! Everything that is particular to one programming language, with one directory for each.
//!
//! A directory implements `Language` and `Toolchain`, and holds the language's worker: the part of a
//! process that prepares input and times calls, as `runner::protocol` describes. The other files are
//! shared. Nothing here imports `book`, `plan` or `runner`: input arrives as a `DiscoveryContext` or a
//! `BuildRequest`.

mod c;
mod cpp;
mod js;
mod python;
mod rust;
mod sh;

mod compiled;
mod discovery;
mod functions;
mod generated_source;
mod installer;
mod interface;
mod parameters;
mod program;
mod syntax;

pub(crate) use discovery::{DiscoveryContext, ToolchainAccess};
pub(crate) use functions::{SourceItem, split_items};
pub(crate) use interface::{
    COMMAND_OUTPUT_FILE, Grammar, Language, LanguageOption, SoftwareDescription, Toolchain,
};
pub(crate) use program::{BuildRequest, BuiltProgram, ProcessContext, ProgramKind};
pub(crate) use python::find_base_python_series;
pub(crate) use python::plot::{
    PLOT_ANIMATION_FILE, PLOT_DATA_FILE, PLOT_IMAGE_FILE, generate_plot_statements,
};
pub(crate) use rust::{CRATE_GRAPH_PREFIX, CrateDeclaration};

/// The languages of `setup`, `bench` and `run` blocks. A new one is registered here.
pub(crate) static LANGUAGES: &[&dyn Language] = &[
    &python::Python,
    &c::C,
    &cpp::Cpp,
    &rust::Rust,
    &js::JavaScript,
    &sh::ShellLanguage::Sh,
    &sh::ShellLanguage::Bash,
];

/// The one language whose version is part of a machine's name.
pub(crate) static MACHINE_NAME_LANGUAGE: &dyn Language = &python::Python;

/// The language of `plot` blocks.
pub(crate) static PLOT_LANGUAGE: &dyn Language = &python::Python;

/// The language that a directive's fence calls `name`, in any letter case.
pub(crate) fn find_language(name: &str) -> Option<&'static dyn Language> {
    let name = name.to_lowercase();
    LANGUAGES
        .iter()
        .copied()
        .find(|language| language.get_name() == name || language.get_aliases().contains(&&*name))
}

/// How the stamp shows the entry `name: version` of a record's `with`, and whether it comes first.
pub(crate) fn describe_software(name: &str, version: &str) -> SoftwareDescription {
    if let Some(description) = LANGUAGES.iter().find_map(|language| language.describe_tool(name, version)) {
        return description;
    }
    let is_thread_count = name.ends_with("_THREADS");
    let separator = if is_thread_count { '=' } else { ' ' };
    SoftwareDescription { is_secondary: true, text: format!("{name}{separator}{version}") }
}
