//! Binds markers to the chapters that they name, and checks that those chapters' results can be published.

use crate::book::{Book, EscapeContext, Placeholder};
use crate::diagnostic::{Diagnostics, Result, error};
use crate::embed::{Marker, MarkerContent};
use crate::evaluate::EvaluatedBook;
use crate::files;
use crate::source::{MappedText, Span};
use std::collections::HashMap;
use std::ops::Range;

/// A marker whose chapter exists.
pub(super) struct Request {
    /// The opening comment.
    pub span: Span,
    /// The bytes between the two comments.
    pub range: Range<usize>,
    pub chapter_index: usize,
    pub content: RequestedContent,
}

pub(super) enum RequestedContent {
    /// An index into the chapter's placeholders.
    Value(usize),
    /// The fields are those of `MarkerContent::Directive`.
    Directive { name: MappedText, line_prefix: String },
}

impl Request {
    /// Adds the expression of `marker` to its chapter in `book`, so that it is evaluated with the chapter's own.
    pub(super) fn register(marker: Marker, book: &mut Book) -> Result<Request> {
        let Marker { span, chapter_path, content, range } = marker;
        let path = files::join_paths("", &chapter_path.text);
        let Some(chapter_index) =
            book.find_chapter(&path).or_else(|| book.find_chapter(path.strip_prefix("chapters/")?))
        else {
            return Err(error(format!("the chapter `{path}` does not exist or is a draft"))
                .with_span(&chapter_path.get_span())
                .with_suggestion(&path, book.chapters.iter().map(|chapter| &chapter.path)));
        };
        let content = match content {
            MarkerContent::Value(formula) => {
                let placeholders = &mut book.chapters[chapter_index].placeholders;
                placeholders.push(Placeholder::Value(formula, EscapeContext::Text));
                RequestedContent::Value(placeholders.len() - 1)
            }
            MarkerContent::Directive { name, line_prefix } => {
                RequestedContent::Directive { name, line_prefix }
            }
        };
        Ok(Request { span, range, chapter_index, content })
    }
}

/// Reports the stale blocks and the evaluation errors of the chapters that `requests` name, and of those that
/// they use. A stale block is reported at the first marker that can depend on it.
pub(super) fn check_sources<'a>(
    requests: impl Iterator<Item = &'a Request>,
    book: &Book,
    published: &EvaluatedBook,
) -> Diagnostics {
    let mut diagnostics = Diagnostics::default();
    let mut marker_by_chapter = HashMap::new();
    for request in requests {
        let mut pending_indices = vec![request.chapter_index];
        while let Some(index) = pending_indices.pop() {
            if marker_by_chapter.contains_key(&index) {
                continue;
            }
            marker_by_chapter.insert(index, &request.span);
            pending_indices.extend(book.list_used_chapters(&book.chapters[index]));
            diagnostics.extend(published.chapters[index].diagnostics.clone());
        }
    }
    for status in published.cache_status.list_unmeasured_blocks() {
        let Some(span) = marker_by_chapter.get(&status.chapter_index) else { continue };
        let message = format!(
            "this marker is stale: `{}` has no fresh record from {}: {}",
            status.block.name,
            published.machine_name,
            status.describe_staleness().unwrap_or_default()
        );
        let diagnostic = error(message).with_span(span).with_labeled_span(&status.block.span, "");
        diagnostics.push(diagnostic.with_hint("run `build` on that machine, and then `embed`"));
    }
    diagnostics
}
