//! Values as plain text, for URLs, titles and other contexts that cannot contain markup.

use crate::book::{Chapter, Placeholder, TextSegment, split_at_markers};
use crate::evaluate::{EvaluatedChapter, format_with_flag};

/// Replaces each placeholder in `text` with its plain text.
pub(crate) fn substitute_placeholders(text: &str, chapter: &Chapter, evaluated: &EvaluatedChapter) -> String {
    let mut output = String::with_capacity(text.len());
    for piece in split_at_markers(text) {
        match piece {
            TextSegment::Text(text) => output += text,
            TextSegment::Placeholder(index) => output += &format_placeholder(index, chapter, evaluated),
        }
    }
    output
}

/// The plain text of `chapter.placeholders[index]`: a value with its flag, or the TeX of a formula.
pub(crate) fn format_placeholder(index: usize, chapter: &Chapter, evaluated: &EvaluatedChapter) -> String {
    if let Some(value) = evaluated.formatted_values.get(&index) {
        return format_with_flag(value);
    }
    match chapter.placeholders.get(index) {
        Some(Placeholder::Math { tex, .. }) => {
            // A formula contains only earlier placeholders, unless the author has spelled out a marker.
            // Substituting such a marker could recurse without end.
            let may_recurse = split_at_markers(&tex.text)
                .any(|piece| matches!(piece, TextSegment::Placeholder(inner) if inner >= index));
            if may_recurse { String::new() } else { substitute_placeholders(&tex.text, chapter, evaluated) }
        }
        Some(Placeholder::Literal(character)) => character.to_string(),
        Some(Placeholder::Value(..)) | None => String::new(),
    }
}
