//! Builds the YAML tree with serde_yaml, and converts its errors to diagnostics.

use super::node::{Node, NodeKind, QUOTING_HINT};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::limits;
use crate::quantity::{Quantity, Unit};
use crate::source::MappedText;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_yaml::Value;
use std::cell::Cell;
use std::fmt;

/// Parses a YAML document.
///
/// The first pass finds the structure. The second reads each scalar as a string, so that `3.10` is not
/// converted to the number 3.1.
pub(crate) fn parse(document: &MappedText) -> Result<Node> {
    check_limits(document)?;
    check_no_break_spaces(document)?;
    let structure: Value =
        serde_yaml::from_str(&document.text).map_err(|cause| convert_error(document, &cause))?;
    if structure.is_null() {
        return Ok(Node { text: document.slice_empty(), kind: NodeKind::Empty });
    }
    let builder = NodeBuilder { structure: &structure, document, last_scalar_end: &Cell::new(0) };
    builder
        .deserialize(serde_yaml::Deserializer::from_str(&document.text))
        .map_err(|cause| convert_error(document, &cause))
}

fn check_limits(document: &MappedText) -> Result<()> {
    if document.text.len() <= limits::MAX_YAML_BYTES
        && limits::get_bracket_depth(&document.text) <= limits::MAX_NESTING_DEPTH
    {
        return Ok(());
    }
    let max_size = Quantity::exact(limits::MAX_YAML_BYTES as f64, Unit::SIZE);
    let message =
        format!("this YAML exceeds the limit of {max_size} or {} nested brackets", limits::MAX_NESTING_DEPTH);
    Err(error(message).with_span(&document.get_range_span(0..1)))
}

/// Rejects U+00A0 after a colon or as indentation, where it looks like a space but is part of a scalar.
fn check_no_break_spaces(document: &MappedText) -> Result<()> {
    let Some(offset) = document.text.find(":\u{a0}").or_else(|| document.text.find("\n\u{a0}")) else {
        return Ok(());
    };
    let start = offset + 1;
    Err(error("this is a no-break space (U+00A0), which YAML does not treat as whitespace")
        .with_span(&document.get_range_span(start..start + '\u{a0}'.len_utf8()))
        .with_hint("replace it with an ordinary space"))
}

/// Converts an error from parsing `document` to a diagnostic with a source span.
pub(crate) fn convert_error(document: &MappedText, cause: &serde_yaml::Error) -> Diagnostic {
    let message = cause.to_string();
    // The line numbers in the message are relative to the document, not to the source file.
    let message = message.split(" at line ").next().unwrap_or_default();
    let last_offset = document.text.trim_end().len().saturating_sub(1);
    let offset = cause.location().map_or(0, |location| location.index()).min(last_offset);
    let mut diagnostic = error(format!("invalid YAML: {message}"));

    // serde_yaml locates a duplicate key at the start of its map, and names the key only in the message.
    if let Some(key) = message.split("duplicate entry with key \"").nth(1) {
        let key = key.trim_end_matches('"');
        let pattern = format!("{key}:");
        let starts = document.text.match_indices(&pattern).map(|(start, _)| start);
        for start in starts.filter(|&start| start >= offset).take(2) {
            diagnostic = diagnostic.with_labeled_span(&document.get_range_span(start..start + key.len()), "");
        }
        return diagnostic.with_span(&document.get_span());
    }
    let offset = document.text.floor_char_boundary(offset);
    let is_tab = document.text[offset..].starts_with('\t');
    let hint = if is_tab { "indent with spaces, not tabs" } else { QUOTING_HINT };
    diagnostic.with_span(&document.get_range_span(offset..offset + 1)).with_hint(hint)
}

/// The serde visitor of the second pass.
#[derive(Clone, Copy)]
struct NodeBuilder<'a> {
    /// The first pass's result for the value that is being visited.
    structure: &'a Value,
    document: &'a MappedText,
    /// Offset of the end of the last scalar, which approximates the location of nodes that have no text.
    last_scalar_end: &'a Cell<usize>,
}

impl NodeBuilder<'_> {
    fn create_node(&self, offset: usize, kind: NodeKind) -> Node {
        Node { text: self.document.slice(offset..offset), kind }
    }
}

impl<'de> DeserializeSeed<'de> for NodeBuilder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.structure {
            Value::Sequence(_) => deserializer.deserialize_seq(self),
            Value::Mapping(_) => deserializer.deserialize_map(self),
            Value::Tagged(_) => Err(de::Error::custom("text that starts with `!` must be quoted")),
            _ => deserializer.deserialize_str(self),
        }
    }
}

impl<'de> Visitor<'de> for NodeBuilder<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        let previous_end = self.last_scalar_end.get();
        if text.is_empty() && self.structure.is_null() {
            return Ok(self.create_node(previous_end, NodeKind::Empty));
        }
        if let Some(start) = self.document.locate_substring(text) {
            self.last_scalar_end.set(start + text.len());
            return Ok(Node { text: self.document.slice_substring(text), kind: NodeKind::Scalar });
        }
        // A folded or escaped scalar is not borrowed from the document, so its first word locates it.
        let first_word = text.split_whitespace().next().unwrap_or("");
        let start = previous_end + self.document.text[previous_end..].find(first_word).unwrap_or(0);
        let mut node = self.create_node(start, NodeKind::Scalar);
        node.text.push_generated(text, self.document.get_source_offset(start));
        Ok(node)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let offset = self.last_scalar_end.get();
        let mut items = Vec::new();
        for structure in self.structure.as_sequence().into_iter().flatten() {
            items.extend(access.next_element_seed(NodeBuilder { structure, ..self })?);
        }
        Ok(self.create_node(offset, NodeKind::List(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let offset = self.last_scalar_end.get();
        let mut pairs: Vec<(Node, Node)> = Vec::new();
        for (key, value) in self.structure.as_mapping().into_iter().flatten() {
            let key_builder = NodeBuilder { structure: key, ..self };
            let value_builder = NodeBuilder { structure: value, ..self };
            pairs.extend(access.next_entry_seed(key_builder, value_builder)?);
        }
        let text = match pairs.first() {
            Some((first_key, _)) => first_key.text.slice_empty(),
            None => self.document.slice(offset..offset),
        };
        Ok(Node { text, kind: NodeKind::Map(pairs) })
    }
}
