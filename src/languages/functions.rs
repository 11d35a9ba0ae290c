//! Splits source code into its top-level functions and the statements between them.

use super::interface::Language;
use super::syntax::{get_node_text, parse_code};
use tree_sitter::Node;

/// The node kinds of a plain function in each grammar. A decorated function has another, since it runs code.
const FUNCTION_KINDS: [&str; 3] = ["function_definition", "function_item", "function_declaration"];

/// A top-level item of a program.
pub(crate) struct SourceItem<'code> {
    /// The name of the function, or `None` for any other item.
    pub function_name: Option<&'code str>,
    pub text: &'code str,
}

/// The top-level items of `code` in order, without comments.
pub(crate) fn split_items<'code>(language: &dyn Language, code: &'code str) -> Vec<SourceItem<'code>> {
    let tree = parse_code(&language.get_grammar().parser, code);
    let root = tree.root_node();
    if root.has_error() {
        return vec![SourceItem { function_name: None, text: code }];
    }
    let create_item = |node: Node| SourceItem {
        function_name: FUNCTION_KINDS.contains(&node.kind()).then(|| get_node_text(find_name(node), code)),
        text: get_node_text(node, code),
    };
    root.children(&mut root.walk())
        .filter(|node| !node.kind().ends_with("comment"))
        .map(create_item)
        .collect()
}

/// C and C++ nest a function's name in declarators.
fn find_name(node: Node) -> Node {
    node.child_by_field_name("name")
        .or_else(|| node.child_by_field_name("declarator"))
        .map_or(node, find_name)
}
