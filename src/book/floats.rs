//! Recognises captioned tables and images, and converts them to `Node::Float`.

use super::element_id::split_trailing_id;
use super::prose::{Node, Prose, extract_plain_text};
use crate::source::Span;
use pulldown_cmark::{Event, Tag, TagEnd};
use std::ops::Range;

const TABLE_CAPTION_PREFIX: &str = "Table: ";

/// Converts the paragraph at the end of `nodes` to a float, if it is `Table: caption` directly after a table,
/// or `![caption](path){#id}`.
///
/// `paragraph_start` is the index of its start event, and `last_table` the node range of the latest table.
pub(crate) fn convert_paragraph_to_float(
    nodes: &mut Prose,
    paragraph_start: usize,
    last_table: Option<&Range<usize>>,
    get_span: impl Fn() -> Span,
) {
    let paragraph_end = nodes.len() - 1;
    let paragraph = &mut nodes[paragraph_start + 1..paragraph_end];
    if let Some(table) = last_table.filter(|table| table.end == paragraph_start)
        && let [Node::Markdown(Event::Text(text)), ..] = paragraph
        && let Some(caption_text) = text.strip_prefix(TABLE_CAPTION_PREFIX)
    {
        *text = caption_text.to_owned().into();
        let mut caption = take_element_content(nodes, paragraph_start);
        let id = take_trailing_id(&mut caption).unwrap_or_default();
        let content = nodes.split_off(table.start);
        nodes.push(Node::Float { id, span: get_span(), is_table: true, content, caption });
    } else if is_image_with_suffix(paragraph)
        && let Some(id) = take_trailing_id(paragraph)
    {
        let content = take_element_content(nodes, paragraph_start);
        let caption = vec![Node::from_text(extract_plain_text(&content))];
        nodes.push(Node::Float { id, span: get_span(), is_table: false, content, caption });
    }
}

/// Whether `nodes` start with an image and end with an image followed by one more node.
fn is_image_with_suffix(nodes: &[Node]) -> bool {
    let [first, .., second_last, _] = nodes else { return false };
    matches!(first.as_event(), Some(Event::Start(Tag::Image { .. })))
        && matches!(second_last.as_event(), Some(Event::End(TagEnd::Image)))
}

/// Removes the element that extends from the index `start` to the end of `nodes`, and returns the nodes
/// between its start and end events.
pub(crate) fn take_element_content(nodes: &mut Prose, start: usize) -> Prose {
    nodes.pop();
    nodes.drain(start..).skip(1).collect()
}

/// Removes a trailing `{#id}` from the last of `nodes`, and returns the id.
pub(crate) fn take_trailing_id(nodes: &mut [Node]) -> Option<String> {
    let Some(Node::Markdown(Event::Text(text))) = nodes.last_mut() else { return None };
    let (content, id) = split_trailing_id(text)?;
    let id = id.to_owned();
    *text = content.to_owned().into();
    Some(id)
}
