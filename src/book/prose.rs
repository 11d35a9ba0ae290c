//! Parsed Markdown, as a flat list of nodes.

use super::directives;
use crate::source::Span;
use pulldown_cmark::Event;

/// Parsed Markdown. Elements are delimited by start and end events, as in pulldown-cmark.
pub(crate) type Prose = Vec<Node>;

/// A fenced block that benchbook interprets.
pub(crate) type Directive = directives::Directive<Prose>;
/// One named value of a `model` directive.
pub(crate) type Definition = directives::Definition<Prose>;
/// A `chart` directive.
pub(crate) type ChartSpec = directives::ChartSpec<Prose>;
/// A `plot` directive.
pub(crate) type PlotSpec = directives::PlotSpec<Prose>;
/// A `run` directive whose figures have a number.
pub(crate) type CaptionedRun = directives::CaptionedRun<Prose>;
/// A `table` directive.
pub(crate) type TableSpec = directives::TableSpec<Prose>;
/// An `estimates` directive.
pub(crate) type Estimates = directives::Estimates<Prose>;
/// One row of an `estimates` directive.
pub(crate) type Estimate = directives::Estimate<Prose>;

/// An element of parsed Markdown. Its text may contain placeholder markers.
#[derive(Debug)]
pub(crate) enum Node {
    Markdown(Event<'static>),
    /// An event that diagnostics can cite: raw HTML, or the start of a heading, link or image.
    Spanned(Event<'static>, Span),
    /// A code block that is not a directive.
    Listing {
        language: String,
        code: String,
    },
    /// A table or an image with a numbered caption.
    Float {
        id: String,
        span: Span,
        is_table: bool,
        content: Prose,
        caption: Prose,
    },
    Directive(Directive),
    /// The start of a `> [!SOLUTION]` call-out, whose content is the nodes up to the matching `SolutionEnd`.
    SolutionStart,
    SolutionEnd,
}

impl Node {
    /// A text event.
    pub(super) fn from_text(text: String) -> Node {
        Node::Markdown(Event::Text(text.into()))
    }

    pub(crate) fn as_directive(&self) -> Option<&Directive> {
        match self {
            Node::Directive(directive) => Some(directive),
            Node::Markdown(_)
            | Node::Spanned(..)
            | Node::Listing { .. }
            | Node::Float { .. }
            | Node::SolutionStart
            | Node::SolutionEnd => None,
        }
    }

    /// 1 if the node opens an element, -1 if it closes one, and otherwise 0.
    pub(crate) fn get_depth_change(&self) -> i32 {
        match self {
            Node::Markdown(Event::Start(_)) | Node::Spanned(Event::Start(_), _) | Node::SolutionStart => 1,
            Node::Markdown(Event::End(_)) | Node::SolutionEnd => -1,
            Node::Markdown(_)
            | Node::Spanned(..)
            | Node::Listing { .. }
            | Node::Float { .. }
            | Node::Directive(_) => 0,
        }
    }

    /// The event of a node, with or without a span.
    pub(crate) fn as_event(&self) -> Option<&Event<'static>> {
        match self {
            Node::Markdown(event) | Node::Spanned(event, _) => Some(event),
            Node::Listing { .. }
            | Node::Float { .. }
            | Node::Directive(_)
            | Node::SolutionStart
            | Node::SolutionEnd => None,
        }
    }
}

/// The text of `nodes` without markup. It may contain placeholder markers.
pub(crate) fn extract_plain_text(nodes: &[Node]) -> String {
    let mut text = String::new();
    for event in nodes.iter().filter_map(Node::as_event) {
        match event {
            Event::Text(content) | Event::Code(content) => text.push_str(content),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    text
}
