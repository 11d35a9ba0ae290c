//! The `c` language.

pub(super) mod generate;

use super::compiled::{self, CompiledLanguage, CompilerSearch};
use super::discovery::DiscoveryContext;
use super::generated_source::GeneratedSource;
use super::interface::{Grammar, Language, LanguageOption, SoftwareDescription, Toolchain};
use super::program::{BuildRequest, ProgramKind};
use super::syntax;
use crate::diagnostic::Result;
use crate::source::MappedText;
use generate::Dialect;
use include_dir::{Dir, include_dir};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use tree_sitter::{Node, Tree};

static WORKER_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/c/worker");

const COMPILER_SEARCH: CompilerSearch = CompilerSearch {
    variable: "CC",
    default_commands: &["cc", "gcc", "clang"],
    requirement: "a C compiler, such as gcc or clang",
};

/// In a step that does not link, clang warns of unused arguments, and `flags` may make warnings errors.
const NO_WARNINGS: &str = "-w";

const DIALECT: Dialect = Dialect { boolean_type: "int", string_class: None, moves_quoted_includes: false };

/// C, compiled with gcc or clang.
pub(crate) struct C;

impl Language for C {
    fn get_name(&self) -> &'static str {
        "c"
    }

    fn get_aliases(&self) -> &'static [&'static str] {
        &[]
    }

    fn get_option_prefix(&self) -> &'static str {
        "//|"
    }

    fn supports_option(&self, option: LanguageOption) -> bool {
        matches!(option, LanguageOption::Flags | LanguageOption::Memory)
    }

    fn supports_xray(&self) -> bool {
        true
    }

    fn describe_listing(&self, name: &str) -> String {
        format!("-{name}")
    }

    fn get_grammar(&self) -> Grammar {
        Grammar {
            parser: tree_sitter_c::LANGUAGE.into(),
            highlight_query: tree_sitter_c::HIGHLIGHT_QUERY,
            listing_aliases: &["h"],
        }
    }

    fn get_tool_name(&self) -> &'static str {
        "cc"
    }

    /// The version includes the compiler's name, as in `gcc 12.2.0`.
    fn describe_tool(&self, name: &str, version: &str) -> Option<SoftwareDescription> {
        (name == self.get_tool_name())
            .then(|| SoftwareDescription { is_secondary: true, text: version.into() })
    }

    fn find_toolchain(
        &self,
        context: &DiscoveryContext,
        _: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>> {
        compiled::find_compiler(&C, &COMPILER_SEARCH, context)
    }

    fn get_worker_files(&self) -> &'static Dir<'static> {
        &WORKER_FILES
    }

    fn has_worker_clock(&self) -> bool {
        true
    }

    fn get_clock_functions(&self) -> &'static [&'static str] {
        &["clock_gettime(", "clock(", "gettimeofday(", "timespec_get(", "rdtsc"]
    }
}

impl CompiledLanguage for C {
    fn generate_source(&self, request: &BuildRequest) -> GeneratedSource {
        let mut source = generate::generate_source(request, &DIALECT);
        if let ProgramKind::Xray { .. } = request.kind {
            generate::push_function_reference(&request.body.text, &mut source);
        }
        source
    }

    fn configure_compiler(&self, command: &mut Command, request: &BuildRequest) {
        configure_driver(command, request, "c", "worker.h");
    }

    fn get_worker_unit(&self) -> Option<&'static str> {
        Some("worker.c")
    }

    fn get_link_arguments(&self, _: &BuildRequest) -> Vec<OsString> {
        vec!["-lm".into()]
    }

    fn get_dependency_arguments(&self, output_path: &Path) -> Vec<OsString> {
        vec!["-MM".into(), NO_WARNINGS.into(), format!("-MF{}", output_path.display()).into()]
    }

    fn get_assembly_arguments(&self, optimisation_level: &str) -> Vec<OsString> {
        let mut arguments =
            vec!["-S".into(), "-g".into(), NO_WARNINGS.into(), format!("-{optimisation_level}").into()];
        if cfg!(target_arch = "x86_64") {
            arguments.push("-masm=intel".into());
        }
        arguments
    }

    fn get_stdin_name(&self) -> &'static str {
        "<stdin>"
    }

    /// C has no overloads, so any further definition is in another branch of an `#if`.
    fn find_definitions<'tree>(&self, tree: &'tree Tree, code: &str, name: &str) -> Vec<Node<'tree>> {
        find_named_functions(tree, code, name).take(1).collect()
    }

    /// macOS prefixes every symbol with an underscore.
    fn is_function_symbol(&self, symbol: &str, name: &str) -> bool {
        symbol == name || symbol.strip_prefix('_') == Some(name)
    }

    fn demangle_symbol(&self, _: &str) -> Option<String> {
        None
    }
}

/// Adds the arguments that C and C++ share. `input_language` is the value of `-x`, and `header_name` is the
/// worker's file to include before the source.
pub(super) fn configure_driver(
    command: &mut Command,
    request: &BuildRequest,
    input_language: &str,
    header_name: &str,
) {
    command.args(request.reports_result.then_some("-DBB_AGREE"));
    command.args(request.measures_memory.then_some("-DBB_MEMORY"));
    command.args(["-O2", "-include"]).arg(request.worker_directory.join(header_name));
    // `-x none` lets the extensions of any later files decide their language.
    command.args(["-x", input_language, "-", "-x", "none"]);
}

/// The function definitions, at any depth, that declare the unqualified `name`.
pub(super) fn find_named_functions<'tree>(
    tree: &'tree Tree,
    code: &str,
    name: &str,
) -> impl Iterator<Item = Node<'tree>> {
    let definitions = syntax::find_nodes(tree, &["function_definition"]).into_iter();
    definitions.filter(move |&definition| get_function_name(definition, code) == Some(name))
}

/// Descends through the pointer, parenthesised and function declarators that surround the name.
fn get_function_name<'code>(definition: Node, code: &'code str) -> Option<&'code str> {
    let mut node = definition;
    while node.kind() != "identifier" {
        node = node.child_by_field_name("declarator").or_else(|| node.named_child(0))?;
    }
    Some(syntax::get_node_text(node, code))
}
