//! Searches source code for syntax nodes.

use tree_sitter::{Node, Parser, Tree};

/// Parses `code`. Syntax errors become nodes of the tree, so the rest can still be searched.
pub(super) fn parse_code(grammar: &tree_sitter::Language, code: &str) -> Tree {
    let mut parser = Parser::new();
    parser.set_language(grammar).expect("the grammar is compatible with the linked tree-sitter");
    parser.parse(code, None).expect("the parser has a language")
}

/// The nodes at any depth whose kind is one of `kinds`, in source order.
pub(super) fn find_nodes<'tree>(tree: &'tree Tree, kinds: &[&str]) -> Vec<Node<'tree>> {
    let mut nodes = Vec::new();
    let mut cursor = tree.walk();
    loop {
        if kinds.contains(&cursor.node().kind()) {
            nodes.push(cursor.node());
        }
        if cursor.goto_first_child() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return nodes;
            }
        }
    }
}

/// The text of `node`, in the `code` that it was parsed from.
pub(super) fn get_node_text<'code>(node: Node, code: &'code str) -> &'code str {
    code.get(node.byte_range()).unwrap_or_default()
}
