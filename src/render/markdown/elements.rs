//! Views a flat list of nodes as a tree.

use crate::book::Node;
use pulldown_cmark::{Event, Tag};

/// A node, with the nodes up to its end if it starts an element.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub node: &'a Node,
    pub content: &'a [Node],
}

/// The outermost elements of `nodes`.
pub(super) fn split_elements(mut nodes: &[Node]) -> Vec<Element<'_>> {
    let mut elements = Vec::new();
    while let [node, ..] = nodes {
        let mut depth = 0;
        let last_index = nodes.iter().position(|node| {
            depth += node.get_depth_change();
            depth <= 0
        });
        let last_index = last_index.unwrap_or(nodes.len() - 1);
        elements.push(Element { node, content: nodes.get(1..last_index).unwrap_or_default() });
        nodes = &nodes[last_index + 1..];
    }
    elements
}

impl<'a> Element<'a> {
    pub(super) fn get_tag(self) -> Option<&'a Tag<'static>> {
        if let Event::Start(tag) = self.node.as_event()? { Some(tag) } else { None }
    }

    /// Whether the element is part of a line of text, as opposed to a block.
    pub(super) fn is_inline(self) -> bool {
        match self.node.as_event() {
            Some(Event::Start(tag)) => matches!(
                tag,
                Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. }
            ),
            Some(Event::Rule) | None => false,
            Some(_) => true,
        }
    }
}
