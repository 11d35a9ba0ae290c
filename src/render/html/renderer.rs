//! The state of rendering one chapter. The sibling modules each add the methods for one kind of content.

use super::view::MachineView;
use crate::book::Chapter;
use crate::diagnostic::Diagnostics;
use crate::evaluate::EvaluatedChapter;
use crate::references::{ChapterReferences, find_anchor_label, substitute_placeholders};
use crate::render::export::DisplayedNumber;
use indexmap::IndexSet;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Renders the body of one chapter with the values of one machine.
pub(crate) struct HtmlRenderer<'a> {
    pub view: &'a MachineView<'a>,
    pub chapter_index: usize,
    pub chapter: &'a Chapter,
    pub evaluated: &'a EvaluatedChapter,
    pub references: &'a ChapterReferences<'a>,
    /// The path of the page in the site, without `.html`.
    pub page: String,

    /// Lowercase labels of the referenced footnotes, in order of first reference.
    pub footnote_labels: IndexSet<String>,
    /// How many of `footnote_labels` have been rendered.
    pub rendered_footnote_count: usize,
    /// The number of open links and images. Their content must not be a link or take the focus.
    pub link_depth: usize,

    /// Whether the page needs the stylesheet for MathML.
    pub has_math: bool,
    /// SVG documents that the page displays, by their path in the site.
    pub figures: BTreeMap<String, String>,
    /// The numbers that have been rendered, for the page's CSV file.
    pub displayed_numbers: RefCell<Vec<DisplayedNumber>>,
    pub diagnostics: Diagnostics,
}

impl<'a> HtmlRenderer<'a> {
    pub(crate) fn new(view: &'a MachineView<'a>, chapter_index: usize) -> HtmlRenderer<'a> {
        let chapter = &view.site.book.chapters[chapter_index];
        HtmlRenderer {
            view,
            chapter_index,
            chapter,
            evaluated: &view.evaluated_book.chapters[chapter_index],
            references: &view.site.references.chapters[chapter_index],
            page: chapter.get_page_path(),
            footnote_labels: IndexSet::new(),
            rendered_footnote_count: 0,
            link_depth: 0,
            has_math: false,
            figures: BTreeMap::new(),
            displayed_numbers: RefCell::default(),
            diagnostics: Diagnostics::default(),
        }
    }

    /// Renders a part of the page. If the template fails, records the error and returns an empty string.
    pub(crate) fn render_template(&mut self, name: &str, context: minijinja::Value) -> String {
        let result = self.view.site.theme.render_template(name, context);
        self.diagnostics.collect_error(result).unwrap_or_default()
    }

    /// Replaces each placeholder in `text` with its plain text.
    pub(crate) fn substitute_placeholders(&self, text: &str) -> String {
        substitute_placeholders(text, self.chapter, self.evaluated)
    }

    /// The label of this chapter's figure or table `id`, such as "Figure 2.1".
    /// It is `None` only if resolving the references has reported an error.
    pub(crate) fn get_caption_label(&self, id: &str) -> Option<String> {
        let book = self.view.site.book;
        Some(find_anchor_label(book, self.chapter_index, id)?.to_text(book, self.view.evaluated_book))
    }
}
