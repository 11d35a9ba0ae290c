//! Rewrites pipelines so that a failure of any of their commands ends the script.
//!
//! `pipefail` cannot do this: dash lacks it, and it fails `yes | head -1`. The rewritten commands take
//! longer to start, so processes that are timed run the original.

use crate::languages::syntax::{self, get_node_text};
use tree_sitter::Node;

/// The kinds of node that the grammar may place around a pipeline's command, together with its neighbours.
const ENCLOSING_KINDS: [&str; 3] = ["pipeline", "list", "negated_command"];
/// Commands that would behave differently inside braces.
const UNCHECKED_COMMANDS: [&str; 4] = ["jobs", "time", "times", "trap"];

/// Puts each command of a pipeline between the functions of worker/errors.sh. No line number changes.
pub(super) fn add_checks(script: &str) -> String {
    let tree = syntax::parse_code(&tree_sitter_bash::LANGUAGE.into(), script);
    let mut insertions = Vec::new();
    for pipe in syntax::find_nodes(&tree, &["|", "|&"]).into_iter().filter(|&pipe| is_foreground_pipe(pipe)) {
        let writer = find_writer(pipe).map(|writer| (writer, pipe.start_byte()));
        let reader = find_final_reader(pipe, script).map(|reader| (reader, reader.end_byte()));
        for (command, end_offset) in writer.into_iter().chain(reader) {
            let name = get_node_text(command, script).split_whitespace().next().unwrap_or_default();
            if !UNCHECKED_COMMANDS.contains(&name) {
                // `&& :` lets the function restore a nonzero `$?` without triggering `set -e`.
                let line_number = command.start_position().row + 1;
                insertions
                    .push((command.start_byte(), format!(" {{ bb_enter_stage {line_number} $? && :; ")));
                insertions.push((end_offset, "; bb_leave_stage $?; }".into()));
            }
        }
    }
    insertions.sort_by_key(|&(offset, _)| offset);
    let mut checked_script = script.to_owned();
    for (offset, text) in insertions.into_iter().rev() {
        checked_script.insert_str(offset, &text);
    }
    checked_script
}

/// `|` is also an operator of `case` and of arithmetic. `set -e` ignores a job in the background, whose `$!`
/// must also stay the process of its last command.
fn is_foreground_pipe(pipe: Node) -> bool {
    let is_in_background = |node: Node| node.next_sibling().is_some_and(|next| next.kind() == "&");
    pipe.parent().is_some_and(|parent| parent.kind() == "pipeline" && !parent.has_error())
        && !std::iter::successors(pipe.parent(), Node::parent)
            .any(|node| node.is_error() || is_in_background(node))
}

/// The node at which the command before `pipe` starts.
fn find_writer(pipe: Node) -> Option<Node> {
    // After `<<`, the rest of the line is inside the redirection.
    let mut node = pipe.prev_named_sibling().or_else(|| pipe.parent()?.parent()?.parent())?;
    loop {
        node = match node.child_by_field_name("body") {
            Some(body) if node.kind() == "redirected_statement" => body,
            _ if ENCLOSING_KINDS.contains(&node.kind()) => node.named_children(&mut node.walk()).last()?,
            _ => return Some(node),
        };
    }
}

/// The command after `pipe`, if it is a simple one that ends the pipeline. `set -e` would notice its failure
/// too, but dash would not give the line.
fn find_final_reader<'tree>(pipe: Node<'tree>, script: &str) -> Option<Node<'tree>> {
    let mut node = pipe.next_named_sibling()?;
    while ENCLOSING_KINDS.contains(&node.kind()) {
        node = node.named_child(0)?;
    }
    let following_text = script[node.end_byte()..].trim_start_matches([' ', '\t']);
    let is_final = ["\n", ";", ")", "#"].iter().any(|end| following_text.starts_with(end));
    // With bash's option `lastpipe`, the command has no subshell to exit.
    (node.kind() == "command" && is_final && !script.contains("lastpipe")).then_some(node)
}

#[cfg(test)]
mod tests {
    use super::add_checks;

    /// `expected` has guillemets in place of the two functions.
    #[track_caller]
    fn assert_checks(expected: &str) {
        let script = expected.replace("«", "").replace("»", "") + "\n";
        let checked_script = add_checks(&script)
            .replace(" { bb_enter_stage 1 $? && :; ", "«")
            .replace("; bb_leave_stage $?; }", "»");
        assert_eq!(checked_script.trim_end(), expected);
    }

    #[test]
    fn each_command_is_enclosed_with_its_redirections() {
        assert_checks("«a »| «b 2>&1 »| «c» # d");
        assert_checks("x && «a >f »| «X=1 b»; y");
        assert_checks("! «a »| b >f argument");
        assert_checks("«for x in y; do «a »| «b»; done »| «c $(«d »| «e»)»");
        assert_checks("«cat <<END »| «b»\nc | d\nEND");
    }

    #[test]
    fn other_bars_and_background_jobs_are_unchanged() {
        assert_checks("case $x in a | b) echo 'c | d' $((1 | 2)) ;; esac; e || f");
        assert_checks("a | b &");
    }
}
