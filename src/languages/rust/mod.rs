//! The `rust` language.

mod cargo;
mod crates;
mod generate;
mod graph;
mod manifest;

pub(crate) use crates::GRAPH_PREFIX as CRATE_GRAPH_PREFIX;
pub(crate) use manifest::CrateDeclaration;

use super::compiled::{self, CompiledLanguage, CompilerSearch};
use super::discovery::DiscoveryContext;
use super::generated_source::GeneratedSource;
use super::interface::{Grammar, Language, LanguageOption, SoftwareDescription, Toolchain};
use super::program::BuildRequest;
use super::syntax;
use crate::diagnostic::Result;
use crate::source::MappedText;
use include_dir::{Dir, include_dir};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use tree_sitter::{Node, Tree};

static WORKER_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/rust/worker");

const COMPILER_SEARCH: CompilerSearch =
    CompilerSearch { variable: "RUSTC", default_commands: &["rustc"], requirement: "Rust, from rustup.rs" };
/// The name that rustc gives to a crate that it reads from standard input.
const CRATE_NAME: &str = "rust_out";

/// Rust, compiled with rustc.
pub(crate) struct Rust;

impl Language for Rust {
    fn get_name(&self) -> &'static str {
        "rust"
    }

    fn get_aliases(&self) -> &'static [&'static str] {
        &["rs"]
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
            parser: tree_sitter_rust::LANGUAGE.into(),
            highlight_query: tree_sitter_rust::HIGHLIGHTS_QUERY,
            listing_aliases: &[],
        }
    }

    fn get_tool_name(&self) -> &'static str {
        "rustc"
    }

    fn describe_tool(&self, name: &str, version: &str) -> Option<SoftwareDescription> {
        let crate_name = name.strip_prefix(crates::VERSION_PREFIX)?;
        Some(SoftwareDescription { is_secondary: true, text: format!("{crate_name} {version}") })
    }

    fn find_toolchain(
        &self,
        context: &DiscoveryContext,
        _: Option<&MappedText>,
    ) -> Result<Arc<dyn Toolchain>> {
        Ok(crates::add_crates(context, compiled::find_compiler(&Rust, &COMPILER_SEARCH, context)?))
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

    /// Includes the C library's clocks, which Rust can call directly.
    fn get_clock_functions(&self) -> &'static [&'static str] {
        &["Instant::", "SystemTime::", "rdtsc", "clock_gettime(", "clock(", "gettimeofday(", "timespec_get("]
    }
}

impl CompiledLanguage for Rust {
    fn generate_source(&self, request: &BuildRequest) -> GeneratedSource {
        generate::generate_source(request)
    }

    fn configure_compiler(&self, command: &mut Command, request: &BuildRequest) {
        command.env("BENCHBOOK_WORKER", request.worker_directory.join("worker.rs"));
        command.args(request.reports_result.then_some("--cfg=bb_agree"));
        command.args(request.measures_memory.then_some("--cfg=bb_memory"));
        command.args(["-", "--edition=2024", "-Copt-level=3", "-Ccodegen-units=1"]);
        command.args(["-Awarnings", "--error-format=short"]);
    }

    /// The generated source includes the worker.
    fn get_worker_unit(&self) -> Option<&'static str> {
        None
    }

    fn get_link_arguments(&self, _: &BuildRequest) -> Vec<OsString> {
        Vec::new()
    }

    fn get_dependency_arguments(&self, output_path: &Path) -> Vec<OsString> {
        vec!["--crate-type=lib".into(), format!("--emit=dep-info={}", output_path.display()).into()]
    }

    fn get_assembly_arguments(&self, optimisation_level: &str) -> Vec<OsString> {
        let mut arguments: Vec<OsString> =
            ["--crate-type=lib", "--emit=asm", "-Cdebuginfo=1", "-Cpanic=abort"].map(OsString::from).into();
        arguments.push(format!("-Copt-level={}", optimisation_level.trim_prefix('O')).into());
        if cfg!(target_arch = "x86_64") {
            arguments.push("-Cllvm-args=-x86-asm-syntax=intel".into());
        }
        arguments
    }

    fn get_stdin_name(&self) -> &'static str {
        "<anon>"
    }

    /// Searches the top level only, since a method or a function in a module may have the same name.
    fn find_definitions<'tree>(&self, tree: &'tree Tree, code: &str, name: &str) -> Vec<Node<'tree>> {
        let has_name = |item: Node| {
            item.child_by_field_name("name").is_some_and(|node| syntax::get_node_text(node, code) == name)
        };
        let mut cursor = tree.walk();
        let items = tree.root_node().children(&mut cursor);
        items.filter(|&item| item.kind() == "function_item" && has_name(item)).take(1).collect()
    }

    /// Both of rustc's mangling schemes write each segment of a path after its length. The symbol of a
    /// closure or of a nested item contains the same path, so what surrounds it is checked too.
    fn is_function_symbol(&self, symbol: &str, name: &str) -> bool {
        let is_unmangled = symbol == name || symbol.strip_prefix('_') == Some(name);
        let mangled_path = format!("{}{CRATE_NAME}{}{name}", CRATE_NAME.len(), name.len());
        let is_mangled = symbol.split_once(&mangled_path).is_some_and(|(prefix, suffix)| {
            let prefix = prefix.trim_start_matches('_');
            prefix == "ZN" && suffix.starts_with("17h") || prefix.starts_with("RNvC")
        });
        is_unmangled || is_mangled
    }

    fn demangle_symbol(&self, _: &str) -> Option<String> {
        None
    }
}
