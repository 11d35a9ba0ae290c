//! Finds and resolves the references of one chapter.

use super::label::find_anchor_label;
use super::link::{Link, Target};
use super::raw_html;
use super::resolver::UrlResolver;
use super::traversal::visit_displayed_nodes;
use super::value_text::substitute_placeholders;
use crate::book::{Chapter, Directive, Node, TextSegment, split_at_markers};
use crate::diagnostic::{Diagnostics, error};
use crate::evaluate::{EvaluatedBook, EvaluatedChapter};
use crate::source::Span;
use pulldown_cmark::{Event, LinkType, Tag};
use std::collections::HashMap;
use std::ops::Range;

/// The resolved links of one chapter, on all machines.
pub(crate) struct ChapterReferences<'a> {
    chapter: &'a Chapter,
    /// The valid links, by their URL after substitution of placeholders.
    links: HashMap<String, Link<'a>>,
    /// The byte ranges of URLs, by the text of the raw HTML node that contains them.
    raw_html_url_ranges: HashMap<&'a str, Vec<Range<usize>>>,
    pub(super) diagnostics: Diagnostics,
}

/// A valid link in an attribute of raw HTML.
pub(crate) struct RawHtmlLink<'a> {
    /// The byte range of the attribute value in its node, without quotes.
    pub range: Range<usize>,
    /// The attribute value, with entities decoded and placeholders substituted.
    pub url: String,
    pub target: &'a Target,
}

impl<'a> ChapterReferences<'a> {
    /// The link for `url`, whose placeholders have been substituted, or `None` if it is broken.
    pub(crate) fn get_link(&self, url: &str) -> Option<&Link<'a>> {
        self.links.get(url)
    }

    /// The valid links in the raw HTML node `html`, in order, with the values of `evaluated`.
    pub(crate) fn get_raw_html_links(
        &self,
        html: &str,
        evaluated: &EvaluatedChapter,
    ) -> Vec<RawHtmlLink<'_>> {
        let get_link = |range: &Range<usize>| {
            let url = raw_html::decode_url(&html[range.clone()], self.chapter, evaluated)?;
            let target = &self.get_link(&url)?.target;
            Some(RawHtmlLink { range: range.clone(), url, target })
        };
        self.raw_html_url_ranges.get(html).into_iter().flatten().filter_map(get_link).collect()
    }

    pub(super) fn get_asset_paths(&self) -> impl Iterator<Item = &String> {
        self.links.values().filter_map(|link| match &link.target {
            Target::Asset { path, .. } => Some(path),
            Target::External(_) | Target::CurrentChapter(_) | Target::Chapter { .. } | Target::Contents => {
                None
            }
        })
    }
}

/// Resolves the references of the chapter at `chapter_index`.
pub(super) fn resolve_chapter<'a>(
    resolver: &UrlResolver<'a>,
    evaluated_books: &[EvaluatedBook],
    chapter_index: usize,
) -> ChapterReferences<'a> {
    let chapter = &resolver.book.chapters[chapter_index];
    let references = ChapterReferences {
        chapter,
        links: HashMap::new(),
        raw_html_url_ranges: HashMap::new(),
        diagnostics: chapter.warnings.clone(),
    };
    let mut collector = Collector { resolver, evaluated_books, chapter_index, references };
    visit_displayed_nodes(chapter, |node| collector.add_node(node));
    collector.references
}

/// Accumulates `references` during the traversal of a chapter.
struct Collector<'a, 'b> {
    resolver: &'b UrlResolver<'a>,
    evaluated_books: &'b [EvaluatedBook<'b>],
    chapter_index: usize,
    references: ChapterReferences<'a>,
}

impl<'a> Collector<'a, '_> {
    fn add_node(&mut self, node: &'a Node) {
        match node {
            Node::Spanned(Event::Start(tag), span) => self.add_markdown_link(tag, span),
            Node::Spanned(Event::Html(html) | Event::InlineHtml(html), span) => self.add_raw_html(html, span),
            Node::Float { id, span, .. } => self.check_caption_label(id, span),
            Node::Directive(directive) => match directive {
                Directive::Chart(spec) => self.check_caption_label(&spec.name, &spec.span),
                Directive::Plot(plot) => self.check_caption_label(&plot.name, &plot.span),
                Directive::CaptionedRun(run) => {
                    let block = &self.references.chapter.blocks[run.block_index];
                    self.check_caption_label(&block.name, &block.span);
                }
                Directive::Table(table) => self.check_caption_label(&table.name, &table.span),
                Directive::Estimates(table) => self.check_caption_label(&table.name, &table.span),
                Directive::Setup(_) | Directive::Block(_) | Directive::Model { .. } => {}
            },
            Node::Markdown(_)
            | Node::Spanned(..)
            | Node::Listing { .. }
            | Node::SolutionStart
            | Node::SolutionEnd => {}
        }
    }

    fn add_markdown_link(&mut self, tag: &Tag, span: &Span) {
        let (Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. }) = tag else {
            return;
        };
        if *link_type == LinkType::Email {
            return;
        }
        let chapter = self.references.chapter;
        self.add_url(dest_url, span, |evaluated| Some(substitute_placeholders(dest_url, chapter, evaluated)));
    }

    fn add_raw_html(&mut self, html: &'a str, span: &Span) {
        let chapter = self.references.chapter;
        let ranges = raw_html::find_url_ranges(html);
        for range in &ranges {
            let value = &html[range.clone()];
            self.add_url(value, span, |evaluated| raw_html::decode_url(value, chapter, evaluated));
        }
        if !ranges.is_empty() {
            self.references.raw_html_url_ranges.insert(html, ranges);
        }
    }

    /// Resolves the URL that is written as `source_text`: once, or for each machine if it contains a value.
    /// `get_url` returns the URL on one machine. Only the first machine's errors are reported.
    fn add_url(
        &mut self,
        source_text: &str,
        span: &Span,
        get_url: impl Fn(&EvaluatedChapter) -> Option<String>,
    ) {
        let has_placeholder =
            split_at_markers(source_text).any(|piece| matches!(piece, TextSegment::Placeholder(_)));
        let machine_count = if has_placeholder { self.evaluated_books.len() } else { 1 };
        for (machine_index, evaluated_book) in self.evaluated_books.iter().take(machine_count).enumerate() {
            let Some(url) = get_url(&evaluated_book.chapters[self.chapter_index]) else { continue };
            if self.references.links.contains_key(&url) {
                continue;
            }
            match self.resolver.resolve_url(self.chapter_index, &url) {
                Ok(link) => {
                    self.references.links.insert(url, link);
                }
                Err(diagnostic) if machine_index == 0 => {
                    self.references.diagnostics.push(diagnostic.with_span(span))
                }
                Err(_) => {}
            }
        }
    }

    /// A caption starts with the label of its figure or table, and only those in the body have one.
    fn check_caption_label(&mut self, id: &str, span: &Span) {
        if find_anchor_label(self.resolver.book, self.chapter_index, id).is_none() {
            let diagnostic = error(format!("figure or table `{id}` cannot be numbered in a footnote"));
            self.references
                .diagnostics
                .push(diagnostic.with_span(span).with_hint("move it to the body of the chapter"));
        }
    }
}
