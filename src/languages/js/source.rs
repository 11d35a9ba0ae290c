//! Queries on the syntax of one part of a case, and the edits that let it be the body of a function.

use crate::languages::syntax::{self, get_node_text};
use crate::source::MappedText;
use std::ops::Range;
use tree_sitter::{Node, Tree};

/// The kinds of node inside which `await` does not suspend the enclosing code.
const FUNCTION_KINDS: [&str; 6] = [
    "arrow_function",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "method_definition",
];
/// The kinds of node that can end a loop early, or have an effect that is certainly not removed.
const CONTROL_KINDS: [&str; 4] = ["break_statement", "return_statement", "throw_statement", "await"];

/// A setup, preparation, body or cleanup.
pub(super) struct ParsedCode<'a> {
    pub code: &'a MappedText,
    tree: Tree,
}

impl<'a> ParsedCode<'a> {
    pub(super) fn parse(code: &'a MappedText) -> ParsedCode<'a> {
        ParsedCode { code, tree: syntax::parse_code(&tree_sitter_javascript::LANGUAGE.into(), &code.text) }
    }

    /// Its static `import` declarations.
    pub(super) fn list_imports(&self) -> Vec<MappedText> {
        self.list_import_ranges().into_iter().map(|range| self.code.slice(range)).collect()
    }

    /// Whether it has static imports and no other statement.
    pub(super) fn has_only_imports(&self) -> bool {
        !self.list_import_ranges().is_empty() && self.list_statements().is_empty()
    }

    pub(super) fn has_top_level_await(&self) -> bool {
        syntax::find_nodes(&self.tree, &["await"]).into_iter().any(|keyword| {
            !std::iter::successors(Some(keyword), Node::parent)
                .any(|node| FUNCTION_KINDS.contains(&node.kind()))
        })
    }

    /// Its text without the static imports. Every other token keeps its offset and its line.
    pub(super) fn remove_imports(&self) -> String {
        let mut text = self.code.text.clone();
        for range in self.list_import_ranges() {
            blank_statement(&mut text, range);
        }
        text
    }

    /// As `remove_imports`, and returns the value of a final expression or variable declaration.
    pub(super) fn add_return(&self) -> String {
        let mut text = self.remove_imports();
        let Some(&last) = self.list_statements().last() else { return text };
        if last.kind() == "expression_statement" {
            text.insert_str(last.start_byte(), "return ");
        } else if let Some(name) = self.list_declared_names(last).last() {
            text.insert_str(last.end_byte(), &format!("; return {name};"));
        }
        text
    }

    /// Its text with an empty loop body, if it is a counting loop whose results nothing visibly uses.
    ///
    /// V8 removes unused work from a loop, but never the loop itself. Such code is therefore `trivial`
    /// if it is no slower than this text.
    pub(super) fn remove_loop_body(&self) -> Option<String> {
        let statements = self.list_statements();
        let (&outer_loop, declarations) = statements.split_last()?;
        let body = self.find_innermost_loop_body(outer_loop)?;
        let is_in_body = |node: &Node| body.byte_range().contains(&node.start_byte());
        let local_names: Vec<&str> =
            declarations.iter().flat_map(|&node| self.list_declared_names(node)).collect();
        let assigns_local = |node: &Node| {
            node.named_child(0).is_some_and(|target| local_names.contains(&self.get_text(target)))
        };
        let assignment_kinds =
            ["assignment_expression", "augmented_assignment_expression", "update_expression"];
        let find_nodes = |kinds: &[&str]| syntax::find_nodes(&self.tree, kinds).into_iter();
        let is_unused = declarations.iter().all(|&node| !self.list_declared_names(node).is_empty())
            && find_nodes(&["call_expression", "new_expression"]).all(|node| is_in_body(&node))
            && find_nodes(&assignment_kinds).filter(is_in_body).all(|node| assigns_local(&node))
            && find_nodes(&CONTROL_KINDS).next().is_none()
            && find_nodes(&["identifier"]).all(|node| self.get_text(node) != "keep");
        let mut text = self.remove_imports();
        blank_statement(&mut text, body.byte_range());
        is_unused.then_some(text)
    }

    /// The body of `statement` or of the loops that are directly nested in it, if they are all counting loops.
    fn find_innermost_loop_body<'tree>(&self, statement: Node<'tree>) -> Option<Node<'tree>> {
        // The body of any other loop may be what makes its condition false.
        let counter = *self.list_declared_names(statement.child_by_field_name("initializer")?).first()?;
        let is_counter = |node: Node| node.named_child(0).is_some_and(|left| self.get_text(left) == counter);
        let parts = ["condition", "increment"].map(|name| statement.child_by_field_name(name));
        if !parts.into_iter().all(|part| part.is_some_and(is_counter)) {
            return None;
        }
        let body = statement.child_by_field_name("body")?;
        let is_single_block = body.kind() == "statement_block" && body.named_child_count() == 1;
        let inner = body.named_child(0).filter(|_| is_single_block).unwrap_or(body);
        Some(self.find_innermost_loop_body(inner).unwrap_or(body))
    }

    /// The variables that `statement` declares by name, as opposed to by destructuring.
    fn list_declared_names(&self, statement: Node) -> Vec<&'a str> {
        statement
            .named_children(&mut statement.walk())
            .filter(|node| node.kind() == "variable_declarator")
            .filter_map(|declarator| declarator.child_by_field_name("name"))
            .filter(|name| name.kind() == "identifier")
            .map(|name| self.get_text(name))
            .collect()
    }

    /// The top-level statements, other than static imports and empty statements.
    fn list_statements(&self) -> Vec<Node<'_>> {
        self.filter_top_level(|kind| !["import_statement", "comment", "empty_statement"].contains(&kind))
    }

    fn list_import_ranges(&self) -> Vec<Range<usize>> {
        self.filter_top_level(|kind| kind == "import_statement").iter().map(Node::byte_range).collect()
    }

    fn filter_top_level(&self, accepts_kind: impl Fn(&str) -> bool) -> Vec<Node<'_>> {
        let root = self.tree.root_node();
        root.named_children(&mut root.walk()).filter(|node| accepts_kind(node.kind())).collect()
    }

    fn get_text(&self, node: Node) -> &'a str {
        get_node_text(node, &self.code.text)
    }
}

/// Replaces the statement at `range` with an empty one that has the same length and line breaks.
fn blank_statement(text: &mut String, range: Range<usize>) {
    let blanks: String =
        text[range.clone()].bytes().skip(1).map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    if !range.is_empty() {
        text.replace_range(range, &format!(";{blanks}"));
    }
}

#[cfg(test)]
mod tests {
    use super::ParsedCode;
    use crate::source::{MappedText, Source};

    fn query_code<T>(text: &str, query: impl Fn(&ParsedCode) -> T) -> T {
        query(&ParsedCode::parse(&MappedText::from_source(Source { path: "a.md".into(), text: text.into() })))
    }

    #[test]
    fn await_counts_only_outside_functions() {
        let has_await = |text| query_code(text, |code| code.has_top_level_await());
        for text in
            ["await f()", "for await (const x of xs) f(x)", "if (a) { g(await b) }", "await using x = f()"]
        {
            assert!(has_await(text), "{text}");
        }
        for text in ["xs.map(async x => await x)", "f('await') // await", "class A { async f() { await 1 } }"]
        {
            assert!(!has_await(text), "{text}");
        }
    }

    #[test]
    fn last_expression_or_declaration_is_returned() {
        let add_return = |text| query_code(text, |code| code.add_return());
        assert_eq!(add_return("a();\nb() // c\n"), "a();\nreturn b() // c\n");
        assert_eq!(add_return("const y = f()\n"), "const y = f(); return y;\n");
        assert_eq!(add_return("if (a) b()\nimport 'é'\n"), "if (a) b()\n;          \n");
    }

    #[test]
    fn loop_body_is_removed_only_if_the_loop_still_ends_and_nothing_uses_its_results() {
        let remove_body = |text| query_code(text, |code| code.remove_loop_body());
        assert_eq!(
            remove_body("let t = 0; for (let i = 0; i < n; i++) { for (let j = 0; j < i; j++) t += f(j); }")
                .unwrap(),
            "let t = 0; for (let i = 0; i < n; i++) { for (let j = 0; j < i; j++) ;          }"
        );
        for text in [
            "let t = 0; for (let i = 0; i < n; i++) t += i; t",
            "const ys = f(); for (let i = 0; i < n; i++) g(ys[i]);",
            "for (let i = 0; i < n; i++) keep(i);",
            "for (let i = 0; i < n; i++) xs[i] = 0;",
            "for (let i = 0; i < Infinity; i++) if (f(i)) break;",
            "for (let i = 0; xs.length; i++) xs.pop();",
            "for (let i = 0; i < xs.length; ) xs.pop();",
        ] {
            assert_eq!(remove_body(text), None, "{text}");
        }
    }
}
