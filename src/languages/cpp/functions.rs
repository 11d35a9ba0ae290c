//! Finds a C++ function in source code, and in the symbols of the Itanium ABI, which g++ and clang++ use.

use crate::languages::c;
use cpp_demangle::{DemangleOptions, Symbol};
use tree_sitter::{Node, Tree};

/// What precedes the name of a function that is external, `static`, or in the unnamed namespace.
const GLOBAL_NAME_PREFIXES: [&str; 4] = ["_Z", "_ZL", "_ZN12_GLOBAL__N_1", "_ZN12_GLOBAL__N_1L"];

/// The definitions of `name` outside classes and named namespaces, each with its `template` header.
pub(super) fn find_definitions<'tree>(tree: &'tree Tree, code: &str, name: &str) -> Vec<Node<'tree>> {
    let is_named_scope = |node: Node| {
        node.kind() == "field_declaration_list"
            || node.kind() == "namespace_definition" && node.child_by_field_name("name").is_some()
    };
    c::find_named_functions(tree, code, name)
        .filter(|definition| !std::iter::successors(definition.parent(), Node::parent).any(is_named_scope))
        .map(|definition| {
            definition.parent().filter(|&parent| has_template_header(parent)).unwrap_or(definition)
        })
        .collect()
}

/// Whether `definition` has a `template` header or an `auto` parameter.
pub(super) fn is_template(definition: Node) -> bool {
    has_template_header(definition)
        || definition.child_by_field_name("declarator").is_some_and(has_auto_parameter)
}

fn has_template_header(node: Node) -> bool {
    node.kind() == "template_declaration"
}

fn has_auto_parameter(node: Node) -> bool {
    node.kind() == "placeholder_type_specifier" || node.children(&mut node.walk()).any(has_auto_parameter)
}

/// Whether `symbol` is the global function `name`, or an instantiation of it. A suffix such as `.cold` or
/// `.isra.0` marks a partial or specialised copy.
pub(super) fn is_mangled_name(symbol: &str, name: &str) -> bool {
    let mangled_name = format!("{}{name}", name.len());
    let has_prefix = |prefix: &&str| {
        strip_platform_prefix(symbol).strip_prefix(prefix).is_some_and(|rest| rest.starts_with(&mangled_name))
    };
    !symbol.contains('.') && GLOBAL_NAME_PREFIXES.iter().any(has_prefix)
}

/// Omits a function's parameter and return types, which can fill several lines.
pub(super) fn demangle_symbol(symbol: &str) -> Option<String> {
    // The demangler also accepts a bare type, and so would read the register `d` as `double`.
    let symbol = Some(strip_platform_prefix(symbol)).filter(|symbol| symbol.starts_with("_Z"))?;
    let options = DemangleOptions::new().no_params().no_return_type();
    Symbol::new(symbol).ok()?.demangle_with_options(&options).ok()
}

/// macOS prefixes every symbol with an underscore.
fn strip_platform_prefix(symbol: &str) -> &str {
    if symbol.starts_with("__Z") { &symbol[1..] } else { symbol }
}
