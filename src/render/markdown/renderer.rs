//! The state of rendering Markdown from one chapter. The sibling modules each add one kind of content.

use super::syntax::{escape_text, format_small_print, join_blocks};
use crate::book::{Book, Chapter, Directive};
use crate::diagnostic::Diagnostics;
use crate::evaluate::{EvaluatedBook, EvaluatedChapter, FormattedValue, collect_caveats, format_with_flag};
use crate::expression::Claim;
use crate::files::{self, FileTree};
use crate::plan::BlockStatus;
use crate::quantity::Provenance;
use crate::references::{ChapterReferences, References, Target, substitute_placeholders};
use crate::render::stamp::Stamp;
use crate::render::urls::encode_path;
use indexmap::IndexSet;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The default name of the directory of generated images.
pub(crate) const IMAGE_DIRECTORY: &str = "benchbook-assets";
/// The page that lists the chapters, in a book that has no index chapter.
pub(super) const FRONT_PAGE: &str = "index.md";

/// The inputs that all documents share.
pub(crate) struct MarkdownContext<'a> {
    pub book: &'a Book,
    pub evaluated_book: &'a EvaluatedBook<'a>,
    pub(super) tree: &'a FileTree,
    references: &'a References<'a>,
    /// By chapter index and block name.
    block_statuses: HashMap<(usize, &'a str), &'a BlockStatus<'a>>,
}

impl<'a> MarkdownContext<'a> {
    pub(crate) fn new(
        book: &'a Book,
        tree: &'a FileTree,
        evaluated_book: &'a EvaluatedBook<'a>,
        references: &'a References<'a>,
    ) -> Self {
        let statuses = evaluated_book.cache_status.blocks.iter();
        let block_statuses =
            statuses.map(|status| ((status.chapter_index, status.block.name.as_str()), status)).collect();
        MarkdownContext { book, evaluated_book, tree, references, block_statuses }
    }

    pub(super) fn get_block_status(&self, chapter_index: usize, block_name: &'a str) -> &'a BlockStatus<'a> {
        self.block_statuses[&(chapter_index, block_name)]
    }
}

/// Where a document is, and where the files that it links to are. The paths have a common base.
pub(crate) struct Destination {
    pub document_directory: PathBuf,
    pub chapter_directory: PathBuf,
    pub image_directory: PathBuf,
    /// Whether the document is a file of the user's, as opposed to the chapter's own page.
    pub is_embedded: bool,
}

impl Destination {
    /// The URL, relative to the document, of the file `path` in `directory`.
    pub(super) fn get_url(&self, directory: &Path, path: &str) -> String {
        encode_path(&files::get_relative_path(&self.document_directory, directory.join(path)))
    }
}

/// Renders parts of one chapter, and accumulates what they display.
pub(crate) struct MarkdownRenderer<'a> {
    pub(super) context: &'a MarkdownContext<'a>,
    pub(super) destination: &'a Destination,
    pub(super) chapter_index: usize,
    pub(super) chapter: &'a Chapter,
    pub(super) evaluated: &'a EvaluatedChapter,
    pub(super) references: &'a ChapterReferences<'a>,
    /// Lowercase labels of the cited footnotes, in order of first reference.
    pub(super) footnote_labels: IndexSet<String>,
    pub(super) is_in_link: bool,
    /// The measurements behind the displayed values.
    pub(super) origins: Provenance,
    /// The displayed claims.
    pub claims: Vec<Arc<Claim>>,
    /// The contents of the displayed images, by path in the destination's image directory.
    pub images: BTreeMap<String, Vec<u8>>,
    pub diagnostics: Diagnostics,
}

impl<'a> MarkdownRenderer<'a> {
    pub(crate) fn new(
        context: &'a MarkdownContext<'a>,
        destination: &'a Destination,
        chapter_index: usize,
    ) -> Self {
        MarkdownRenderer {
            context,
            destination,
            chapter_index,
            chapter: &context.book.chapters[chapter_index],
            evaluated: &context.evaluated_book.chapters[chapter_index],
            references: &context.references.chapters[chapter_index],
            footnote_labels: IndexSet::new(),
            is_in_link: false,
            origins: Provenance::new(),
            claims: Vec::new(),
            images: BTreeMap::new(),
            diagnostics: Diagnostics::default(),
        }
    }

    /// Renders the whole chapter, with its stamp and footnotes.
    pub(super) fn render_page(&mut self) -> String {
        let chapter = self.chapter;
        let title = (!chapter.has_title_heading)
            .then(|| format!("# {}", escape_text(&self.substitute_placeholders(&chapter.title))));
        let body = self.render_blocks(&chapter.body);
        let footnotes = self.render_footnotes();
        let blocks = self.evaluated.source_blocks.iter().map(|(index, name)| (*index, name.as_str()));
        join_blocks([title.unwrap_or_default(), body, self.render_stamp(blocks), footnotes]) + "\n"
    }

    /// Renders `directive`, with a stamp for the measurements that it displays.
    pub(crate) fn render_stamped_directive(&mut self, directive: &'a Directive) -> String {
        let content = self.render_directive(directive);
        let blocks: BTreeSet<_> =
            self.origins.iter().map(|origin| (origin.chapter_index, origin.block.as_str())).collect();
        join_blocks([content, self.render_stamp(blocks.into_iter())])
    }

    /// One line about the records of `blocks`, which also explains the caveats of the displayed values.
    fn render_stamp<'b>(&self, blocks: impl Iterator<Item = (usize, &'b str)>) -> String {
        let records: Vec<_> = blocks
            .filter_map(|(index, name)| self.context.get_block_status(index, name).get_fresh_record())
            .collect();
        let Some(stamp) = Stamp::new(&records, &self.context.evaluated_book.machine) else {
            return String::new();
        };
        let mut text = stamp.to_string();
        for caveat in collect_caveats(&self.origins) {
            text += &format!(" Caveat “{caveat}”: {}.", caveat.get_description().replace('`', ""));
        }
        format_small_print(&text)
    }

    /// Renders `value` with its flag, for use within a line.
    pub(crate) fn render_value(&mut self, value: &FormattedValue) -> String {
        self.record_value(value);
        escape_text(&format_with_flag(value))
    }

    /// Adds the origins and claims of `value` to those that are displayed.
    pub(super) fn record_value(&mut self, value: &FormattedValue) {
        match value {
            FormattedValue::Number { origins, .. } => self.origins.extend(origins.iter().cloned()),
            FormattedValue::Claim(claim) => {
                self.origins.extend(claim.origins.iter().cloned());
                self.claims.push(claim.clone());
            }
            FormattedValue::List(items) => items.iter().for_each(|item| self.record_value(item)),
            FormattedValue::Text(_) | FormattedValue::Json(_) | FormattedValue::Missing(_) => {}
        }
    }

    /// A link target with the name `id`. An embedded element has none, since links lead to its chapter.
    pub(super) fn render_anchor(&self, id: &str) -> String {
        if self.destination.is_embedded { String::new() } else { format!("<a id=\"{id}\"></a>") }
    }

    /// The URL of `target`, relative to the document.
    pub(super) fn get_target_url(&self, target: &Target) -> String {
        let get_url = |path: &str| self.destination.get_url(&self.destination.chapter_directory, path);
        match target {
            Target::External(url) => url.clone(),
            Target::CurrentChapter(suffix) if self.destination.is_embedded => {
                format!("{}{suffix}", get_url(&self.chapter.path))
            }
            Target::CurrentChapter(suffix) => suffix.to_string(),
            Target::Chapter { index, suffix } => {
                format!("{}{suffix}", get_url(&self.context.book.chapters[*index].path))
            }
            Target::Contents => get_url(if self.destination.is_embedded { "" } else { FRONT_PAGE }),
            Target::Asset { path, suffix } => format!("{}{suffix}", get_url(path)),
        }
    }

    /// Replaces each placeholder in `text` with its plain text.
    pub(super) fn substitute_placeholders(&self, text: &str) -> String {
        substitute_placeholders(text, self.chapter, self.evaluated)
    }
}
