//! Placeholders, and the markers that represent them in text.
//!
//! A marker is the placeholder's index, in decimal, between two Unicode noncharacters.

use crate::expression::Formula;
use crate::source::MappedText;

pub(crate) const MARKER_START: char = '\u{fdd0}';
const MARKER_END: char = '\u{fdd1}';

/// Content that was extracted from a chapter's text, and is substituted for its marker during rendering.
#[derive(Debug)]
pub(crate) enum Placeholder {
    /// A `{{ }}` value.
    Value(Formula, EscapeContext),
    /// Maths, whose `tex` may itself contain markers. Display maths with an `id` is numbered.
    Math { tex: MappedText, display: bool, id: Option<String> },
    /// A marker character that occurred in the source text.
    Literal(char),
}

/// The context of a value, which determines how it is escaped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EscapeContext {
    Text,
    /// The content of a `<script>` element.
    Script,
}

/// A part of a text that contains markers.
pub(crate) enum TextSegment<'a> {
    Text(&'a str),
    /// An index into the chapter's placeholders.
    Placeholder(usize),
}

/// Splits `text` into literal text and placeholder indices.
pub(crate) fn split_at_markers(text: &str) -> impl Iterator<Item = TextSegment<'_>> {
    let mut chunks = text.split(MARKER_START);
    let leading_text = chunks.next().map(TextSegment::Text);
    leading_text.into_iter().chain(chunks.flat_map(parse_chunk))
}

/// Parses the text between one `MARKER_START` and the next.
fn parse_chunk(chunk: &str) -> impl Iterator<Item = TextSegment<'_>> {
    if let Some((digits, text)) = chunk.split_once(MARKER_END)
        && let Ok(index) = digits.parse()
    {
        return Some(TextSegment::Placeholder(index)).into_iter().chain([TextSegment::Text(text)]);
    }
    None.into_iter().chain([TextSegment::Text(chunk)])
}

/// Appends `placeholder` to `placeholders`, and returns its marker.
pub(crate) fn register_placeholder(placeholder: Placeholder, placeholders: &mut Vec<Placeholder>) -> String {
    placeholders.push(placeholder);
    format!("{MARKER_START}{}{MARKER_END}", placeholders.len() - 1)
}

/// Escapes the marker characters in `text`, so that it is rendered verbatim.
pub(crate) fn escape_markers(text: &str, placeholders: &mut Vec<Placeholder>) -> String {
    if !text.contains(MARKER_START) {
        return text.to_owned();
    }
    text.replace(MARKER_START, &register_placeholder(Placeholder::Literal(MARKER_START), placeholders))
}
