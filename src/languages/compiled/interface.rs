//! What differs between compiled languages.

use crate::languages::generated_source::GeneratedSource;
use crate::languages::interface::Language;
use crate::languages::program::BuildRequest;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use tree_sitter::{Node, Tree};

/// A language's source generator and compiler arguments. No method has a default, so that no language
/// gets another's arguments.
pub(crate) trait CompiledLanguage: Language {
    /// Wraps the case in the code that connects it to the worker.
    fn generate_source(&self, request: &BuildRequest) -> GeneratedSource;
    /// Adds what every compilation needs, including the argument to read the source from standard input.
    fn configure_compiler(&self, command: &mut Command, request: &BuildRequest);
    /// The worker's source file, if it is a translation unit of its own that is linked with each case.
    fn get_worker_unit(&self) -> Option<&'static str>;
    /// The further arguments, apart from `-o` and the worker's unit, to produce an executable.
    fn get_link_arguments(&self, request: &BuildRequest) -> Vec<OsString>;
    /// The further arguments to list the included files in `output_path`, as a Makefile rule.
    fn get_dependency_arguments(&self, output_path: &Path) -> Vec<OsString>;
    /// The further arguments, apart from `-o`, to produce assembly with line numbers at a level such as `O2`.
    fn get_assembly_arguments(&self, optimisation_level: &str) -> Vec<OsString>;
    /// The compiler's file name for standard input, as the assembly's `.file` directive has it.
    fn get_stdin_name(&self) -> &'static str;
    /// The definition of each overload of the free function `name` in `tree`, which was parsed from `code`.
    fn find_definitions<'tree>(&self, tree: &'tree Tree, code: &str, name: &str) -> Vec<Node<'tree>>;
    /// Whether `symbol` is the assembly label of the function `name`.
    fn is_function_symbol(&self, symbol: &str, name: &str) -> bool;
    /// The name that a listing shows for `symbol`, if that is a mangled name.
    fn demangle_symbol(&self, symbol: &str) -> Option<String>;
}
