//! The `cpp` language. It extends the worker and the source generator of `c`.

mod functions;

use super::c::generate::{self, Dialect, StringClass};
use super::c::{self, C};
use super::compiled::{self, CompiledLanguage, CompilerSearch};
use super::discovery::DiscoveryContext;
use super::generated_source::GeneratedSource;
use super::interface::{Grammar, Language, LanguageOption, SoftwareDescription, Toolchain};
use super::program::{BuildRequest, ProgramKind};
use super::syntax;
use crate::diagnostic::Result;
use crate::source::MappedText;
use include_dir::{Dir, include_dir};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};
use tree_sitter::{Node, Tree};

static EXTENSION_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/cpp/worker");
static WORKER_FILES: LazyLock<Dir> = LazyLock::new(|| {
    Dir::new("", [C.get_worker_files().entries(), EXTENSION_FILES.entries()].concat().leak())
});
/// The grammar's own query has only what C++ adds to C.
static HIGHLIGHT_QUERY: LazyLock<String> =
    LazyLock::new(|| [tree_sitter_c::HIGHLIGHT_QUERY, tree_sitter_cpp::HIGHLIGHT_QUERY].concat());

const COMPILER_SEARCH: CompilerSearch = CompilerSearch {
    variable: "CXX",
    default_commands: &["c++", "g++", "clang++"],
    requirement: "a C++ compiler, such as g++ or clang++",
};

const DIALECT: Dialect = Dialect {
    boolean_type: "bool",
    string_class: Some(StringClass { name: "std::string", header: "string" }),
    moves_quoted_includes: true,
};

/// C++, compiled with g++ or clang++.
pub(crate) struct Cpp;

impl Language for Cpp {
    fn get_name(&self) -> &'static str {
        "cpp"
    }

    fn get_aliases(&self) -> &'static [&'static str] {
        &["c++"]
    }

    fn get_option_prefix(&self) -> &'static str {
        C.get_option_prefix()
    }

    fn supports_option(&self, option: LanguageOption) -> bool {
        C.supports_option(option)
    }

    fn supports_xray(&self) -> bool {
        true
    }

    fn describe_listing(&self, name: &str) -> String {
        C.describe_listing(name)
    }

    fn get_grammar(&self) -> Grammar {
        Grammar {
            parser: tree_sitter_cpp::LANGUAGE.into(),
            highlight_query: &HIGHLIGHT_QUERY,
            listing_aliases: &["cc", "cxx", "hpp"],
        }
    }

    fn get_tool_name(&self) -> &'static str {
        "cxx"
    }

    /// The version includes the name of the compiler's C driver, as in `gcc 12.2.0`.
    fn describe_tool(&self, name: &str, version: &str) -> Option<SoftwareDescription> {
        (name == self.get_tool_name()).then(|| SoftwareDescription {
            is_secondary: true,
            text: version.replace("gcc", "g++").replace("clang", "clang++"),
        })
    }

    fn find_toolchain(
        &self,
        context: &DiscoveryContext,
        _: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>> {
        compiled::find_compiler(&Cpp, &COMPILER_SEARCH, context)
    }

    fn get_worker_files(&self) -> &'static Dir<'static> {
        &WORKER_FILES
    }

    fn has_worker_clock(&self) -> bool {
        true
    }

    fn get_clock_functions(&self) -> &'static [&'static str] {
        &["::now(", "clock_gettime(", "clock(", "gettimeofday(", "timespec_get(", "rdtsc"]
    }
}

impl CompiledLanguage for Cpp {
    fn generate_source(&self, request: &BuildRequest) -> GeneratedSource {
        let mut source = generate::generate_source(request, &DIALECT);
        if let ProgramKind::Xray { .. } = request.kind {
            let name = &request.body.text;
            let tree = syntax::parse_code(&self.get_grammar().parser, &source.text);
            // A template or an overloaded name has no address.
            if let [definition] = self.find_definitions(&tree, &source.text, name)[..]
                && !functions::is_template(definition)
            {
                generate::push_function_reference(name, &mut source);
            }
        }
        source
    }

    /// The standard is set, since compilers default to anything from C++98 to C++20.
    fn configure_compiler(&self, command: &mut Command, request: &BuildRequest) {
        command.args(["-std=gnu++20", "-pthread"]);
        command.args((request.kind == ProgramKind::Run).then_some("-DBB_RUN"));
        c::configure_driver(command, request, "c++", "worker.hpp");
    }

    fn get_worker_unit(&self) -> Option<&'static str> {
        Some("worker.cpp")
    }

    fn get_link_arguments(&self, _: &BuildRequest) -> Vec<OsString> {
        Vec::new()
    }

    fn get_dependency_arguments(&self, output_path: &Path) -> Vec<OsString> {
        C.get_dependency_arguments(output_path)
    }

    fn get_assembly_arguments(&self, optimisation_level: &str) -> Vec<OsString> {
        C.get_assembly_arguments(optimisation_level)
    }

    fn get_stdin_name(&self) -> &'static str {
        C.get_stdin_name()
    }

    fn find_definitions<'tree>(&self, tree: &'tree Tree, code: &str, name: &str) -> Vec<Node<'tree>> {
        functions::find_definitions(tree, code, name)
    }

    fn is_function_symbol(&self, symbol: &str, name: &str) -> bool {
        C.is_function_symbol(symbol, name) || functions::is_mangled_name(symbol, name)
    }

    fn demangle_symbol(&self, symbol: &str) -> Option<String> {
        functions::demangle_symbol(symbol)
    }
}
