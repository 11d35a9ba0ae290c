//! Assigns the ids of a page's link targets, and the numbers of its figures, tables and equations.

use super::directives::Block;
use super::floats::take_trailing_id;
use super::placeholders::{Placeholder, TextSegment, split_at_markers};
use super::prose::{Directive, Node, extract_plain_text};
use crate::diagnostic::{Diagnostics, error};
use crate::source::Span;
use indexmap::IndexMap;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::collections::HashMap;

/// The kinds of numbered element. Each has its own counter in a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub(crate) enum CounterKind {
    Figure,
    Table,
    Equation,
}

/// A link target on a page.
#[derive(Clone, Debug, Default)]
pub(crate) struct Anchor {
    /// The default text of a link to an unnumbered target. It may contain placeholder markers.
    pub title: String,
    /// The level, if the target is a heading.
    pub level: Option<u8>,
    /// The counter and the 1-based number within the chapter, if the target is numbered.
    pub number: Option<(CounterKind, usize)>,
}

/// A link target whose id has not yet been made unique.
struct AnchorRequest {
    id: String,
    /// Where the author wrote the id, or `None` if it is generated.
    explicit_span: Option<Span>,
    counter: Option<CounterKind>,
    anchor: Anchor,
}

impl AnchorRequest {
    fn numbered(id: &str, explicit_span: Option<&Span>, counter: CounterKind) -> AnchorRequest {
        AnchorRequest {
            id: id.to_owned(),
            explicit_span: explicit_span.cloned(),
            counter: Some(counter),
            anchor: Anchor::default(),
        }
    }
}

/// Gives each link target in `body` a unique id, stores it in the target's node, and returns the anchors by id.
///
/// A duplicate explicit id is an error. A generated id gets a numeric suffix if it is already in use.
pub(crate) fn assign_anchors(
    body: &mut [Node],
    blocks: &[Block],
    placeholders: &[Placeholder],
    diagnostics: &mut Diagnostics,
) -> IndexMap<String, Anchor> {
    let mut requests = Vec::new();
    for index in 0..body.len() {
        let node_requests = request_anchors(&mut body[index..], blocks, placeholders);
        requests.extend(node_requests.into_iter().map(|request| (index, request)));
    }
    let mut allocator =
        IdAllocator::reserve_explicit_ids(requests.iter().map(|(_, request)| request), diagnostics);
    let mut anchors = IndexMap::new();
    let mut counts = HashMap::new();
    for (node_index, AnchorRequest { id, explicit_span, counter, mut anchor }) in requests {
        let id = if explicit_span.is_some() { id } else { allocator.allocate_id(id) };
        if let Some(counter) = counter {
            let count = counts.entry(counter).or_insert(0);
            *count += 1;
            anchor.number = Some((counter, *count));
        }
        set_node_id(&mut body[node_index], &id);
        anchors.insert(id, anchor);
    }
    anchors
}

/// The link targets of the first of `nodes`. A heading takes its title from the nodes that follow.
fn request_anchors(nodes: &mut [Node], blocks: &[Block], placeholders: &[Placeholder]) -> Vec<AnchorRequest> {
    let Some((node, following)) = nodes.split_first_mut() else { return Vec::new() };
    match node {
        Node::Spanned(Event::Start(Tag::Heading { level, .. }), span) => {
            vec![request_heading_anchor(*level, span, following)]
        }
        Node::Markdown(Event::Text(text)) => request_equation_anchors(text, placeholders),
        Node::Float { id, span, is_table, .. } => {
            let counter = if *is_table { CounterKind::Table } else { CounterKind::Figure };
            if id.is_empty() {
                vec![AnchorRequest::numbered("table", None, counter)]
            } else {
                vec![AnchorRequest::numbered(id, Some(span), counter)]
            }
        }
        Node::Directive(directive) => request_directive_anchor(directive, blocks).into_iter().collect(),
        Node::Markdown(_)
        | Node::Spanned(..)
        | Node::Listing { .. }
        | Node::SolutionStart
        | Node::SolutionEnd => Vec::new(),
    }
}

fn request_heading_anchor(level: HeadingLevel, span: &Span, following: &mut [Node]) -> AnchorRequest {
    let is_heading_end = |node: &Node| matches!(node.as_event(), Some(Event::End(TagEnd::Heading(_))));
    let end = following.iter().position(is_heading_end).unwrap_or(0);
    let content = &mut following[..end];
    let explicit_id = take_trailing_id(content);
    let title = extract_plain_text(content);
    AnchorRequest {
        explicit_span: explicit_id.is_some().then(|| span.clone()),
        id: explicit_id.unwrap_or_else(|| slugify_title(&title)),
        counter: None,
        anchor: Anchor { title, level: Some(level as u8), number: None },
    }
}

fn request_equation_anchors(text: &str, placeholders: &[Placeholder]) -> Vec<AnchorRequest> {
    let mut requests = Vec::new();
    for segment in split_at_markers(text) {
        if let TextSegment::Placeholder(index) = segment
            && let Some(Placeholder::Math { tex, id: Some(id), .. }) = placeholders.get(index)
        {
            requests.push(AnchorRequest::numbered(id, Some(&tex.get_span()), CounterKind::Equation));
        }
    }
    requests
}

fn request_directive_anchor(directive: &Directive, blocks: &[Block]) -> Option<AnchorRequest> {
    match directive {
        Directive::Chart(chart) => {
            let explicit_span = (!chart.is_default).then_some(&chart.span);
            Some(AnchorRequest::numbered(&chart.name, explicit_span, CounterKind::Figure))
        }
        Directive::Plot(plot) => {
            Some(AnchorRequest::numbered(&plot.name, Some(&plot.span), CounterKind::Figure))
        }
        Directive::CaptionedRun(run) => {
            let block = &blocks[run.block_index];
            Some(AnchorRequest::numbered(&block.name, Some(&block.span), CounterKind::Figure))
        }
        Directive::Table(table) => {
            Some(AnchorRequest::numbered(&table.name, Some(&table.span), CounterKind::Table))
        }
        Directive::Estimates(table) => {
            Some(AnchorRequest::numbered(&table.name, Some(&table.span), CounterKind::Table))
        }
        Directive::Block(index) => {
            let block = &blocks[*index];
            Some(AnchorRequest {
                id: block.name.clone(),
                explicit_span: Some(block.span.clone()),
                counter: None,
                anchor: Anchor { title: block.name.clone(), ..Anchor::default() },
            })
        }
        Directive::Setup(_) | Directive::Model { .. } => None,
    }
}

/// Stores the final `id` in a node whose id can be generated.
fn set_node_id(node: &mut Node, id: &str) {
    match node {
        Node::Spanned(Event::Start(Tag::Heading { id: heading_id, .. }), _) => {
            *heading_id = Some(id.to_owned().into())
        }
        Node::Float { id: float_id, .. } => id.clone_into(float_id),
        Node::Directive(Directive::Chart(chart)) => id.clone_into(&mut chart.name),
        Node::Directive(
            Directive::Setup(_)
            | Directive::Block(_)
            | Directive::Model { .. }
            | Directive::CaptionedRun(_)
            | Directive::Plot(_)
            | Directive::Table(_)
            | Directive::Estimates(_),
        )
        | Node::Markdown(_)
        | Node::Spanned(..)
        | Node::Listing { .. }
        | Node::SolutionStart
        | Node::SolutionEnd => {}
    }
}

/// Generates a heading's id with GitHub's algorithm, so that links also work on GitHub.
///
/// The result contains no dot, so it cannot collide with the theme's ids, which all contain one.
fn slugify_title(title: &str) -> String {
    let text: String = split_at_markers(title)
        .filter_map(|segment| match segment {
            TextSegment::Text(text) => Some(text),
            TextSegment::Placeholder(_) => None,
        })
        .collect();
    let mut slug = text.trim().to_lowercase().replace(' ', "-");
    slug.retain(|character| character.is_alphanumeric() || "-_".contains(character));
    if slug.is_empty() { "section".into() } else { slug }
}

/// Makes generated ids unique.
struct IdAllocator {
    /// For each id in use, the last numeric suffix that was appended to it to resolve a collision.
    last_suffixes: HashMap<String, usize>,
}

impl IdAllocator {
    /// Marks the explicit ids among `requests` as used, and reports duplicates.
    fn reserve_explicit_ids<'a>(
        requests: impl Iterator<Item = &'a AnchorRequest>,
        diagnostics: &mut Diagnostics,
    ) -> IdAllocator {
        let mut span_by_id = HashMap::new();
        for AnchorRequest { id, explicit_span, .. } in requests {
            let Some(span) = explicit_span else { continue };
            // A block's name is its record's file name, which is case-insensitive on macOS and Windows.
            if let Some(first_span) = span_by_id.insert(id.to_lowercase(), span) {
                let diagnostic = error(format!("the name `{id}` is used twice"))
                    .with_labeled_span(span, "again here")
                    .with_labeled_span(first_span, "first here");
                diagnostics.push(diagnostic.with_hint("rename one of them"));
            }
        }
        IdAllocator { last_suffixes: span_by_id.into_keys().map(|id| (id, 0)).collect() }
    }

    /// Returns the first unused id among `base`, `base-1`, `base-2` and so on.
    fn allocate_id(&mut self, base: String) -> String {
        let mut id = base.clone();
        while self.last_suffixes.contains_key(&id) {
            let suffix = self.last_suffixes.entry(base.clone()).or_default();
            *suffix += 1;
            id = format!("{base}-{suffix}");
        }
        self.last_suffixes.insert(id.clone(), 0);
        id
    }
}
