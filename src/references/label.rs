//! The names of link targets, such as "Figure 2.1" or the title of a section.

use super::value_text::substitute_placeholders;
use crate::book::{Book, Chapter, CounterKind};
use crate::evaluate::EvaluatedBook;

/// The name of a link target. Empty links display it, and so do the captions of figures and tables.
pub(crate) enum Label<'a> {
    /// Text that is the same on every machine.
    Text(String),
    /// A title, which may contain placeholders of the chapter at `chapter_index`.
    Title { chapter_index: usize, title: &'a str },
}

impl Label<'_> {
    /// The label as plain text, with the values of `evaluated_book`.
    pub(crate) fn to_text(&self, book: &Book, evaluated_book: &EvaluatedBook) -> String {
        match *self {
            Label::Text(ref text) => text.clone(),
            Label::Title { chapter_index, title } => substitute_placeholders(
                title,
                &book.chapters[chapter_index],
                &evaluated_book.chapters[chapter_index],
            ),
        }
    }
}

/// The label of the anchor `id` in the chapter at `chapter_index`. An empty `id` is the chapter itself.
pub(crate) fn find_anchor_label<'a>(book: &'a Book, chapter_index: usize, id: &str) -> Option<Label<'a>> {
    let chapter = &book.chapters[chapter_index];
    if id.is_empty() {
        return Some(Label::Title { chapter_index, title: &chapter.title });
    }
    let anchor = chapter.anchors.get(id)?;
    let Some((kind, _)) = anchor.number else {
        return Some(Label::Title { chapter_index, title: &anchor.title });
    };
    let noun = match kind {
        CounterKind::Figure => "Figure",
        CounterKind::Table => "Table",
        CounterKind::Equation => "Equation",
    };
    Some(Label::Text(format!("{noun} {}", format_anchor_number(chapter, id)?)))
}

/// The number of the anchor `id`, if it has one: `2.1` for a figure or a table, `(2.1)` for an equation.
pub(crate) fn format_anchor_number(chapter: &Chapter, id: &str) -> Option<String> {
    let (kind, ordinal) = chapter.anchors.get(id)?.number?;
    let number = match chapter.number {
        Some(chapter_number) => format!("{chapter_number}.{ordinal}"),
        None => ordinal.to_string(),
    };
    Some(match kind {
        CounterKind::Figure | CounterKind::Table => number,
        CounterKind::Equation => format!("({number})"),
    })
}
