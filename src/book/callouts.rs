//! Recognises `> [!SOLUTION]`, the call-out that benchbook adds to those that pulldown-cmark parses.

use super::prose::{Node, Prose};
use crate::diagnostic::{Diagnostic, warning};
use crate::source::Span;
use pulldown_cmark::{Event, Tag, TagEnd};

const SOLUTION: &str = "SOLUTION";
const CALLOUT_NAMES: [&str; 6] = ["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION", SOLUTION];

/// Starts a solution if the paragraph from the index `start` to the end of `nodes` opens a block quote with
/// `[!SOLUTION]`. Removes that marker, and the paragraph too if it contains nothing else.
///
/// `span` is the paragraph's source. Returns a warning if it has a marker that no call-out accepts.
pub(super) fn parse_callout_marker(nodes: &mut Prose, start: usize, span: &Span) -> Option<Diagnostic> {
    let [quote, _, Node::Markdown(Event::Text(text)), following, ..] = &mut nodes[start.checked_sub(1)?..]
    else {
        return None;
    };
    if quote.as_event() != Some(&Event::Start(Tag::BlockQuote(None))) {
        return None;
    }
    // The source is examined because the nodes do not distinguish an escaped `\[!SOLUTION]`.
    let is_escaped = span.source.text[..span.range.start].ends_with('\\');
    let (name, _) = span.get_text().strip_prefix("[!").filter(|_| !is_escaped)?.split_once(']')?;
    let marker = format!("[!{name}]");
    let remainder = text.strip_prefix(&marker)?.trim_start();
    if !name.eq_ignore_ascii_case(SOLUTION) {
        let range = span.range.start..span.range.start + marker.len();
        return Some(create_marker_warning(name).with_span(&Span { range, ..span.clone() }));
    }
    *quote = Node::SolutionStart;
    if !remainder.is_empty() {
        *text = remainder.to_owned().into();
        return None;
    }
    let marker_nodes = match following.as_event() {
        Some(Event::End(TagEnd::Paragraph)) => start..start + 3,
        Some(Event::SoftBreak | Event::HardBreak) => start + 1..start + 3,
        _ => start + 1..start + 2,
    };
    nodes.drain(marker_nodes);
    None
}

fn create_marker_warning(name: &str) -> Diagnostic {
    if CALLOUT_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        return warning(format!(
            "this is shown as a quotation, because text follows `[!{name}]` on its line"
        ))
        .with_hint("move that text to the next line");
    }
    warning(format!("this is shown as a quotation, because `[!{name}]` is not a kind of call-out"))
        .with_suggestion(name, CALLOUT_NAMES)
}
