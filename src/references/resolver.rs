//! Resolves one URL to a chapter, an anchor, an asset or an external address.

use super::assets::check_publishable;
use super::label::{Label, find_anchor_label};
use super::link::{Link, Target, UrlSuffix};
use super::raw_html;
use crate::book::Book;
use crate::diagnostic::{Result, error};
use crate::files::{self, FileTree};
use crate::layout::CHAPTERS_DIRECTORY;
use percent_encoding::percent_decode_str;
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

/// Browsers scroll to the start of a page for this anchor, although no element defines it.
const TOP_ANCHOR: &str = "top";

/// An index of everything in a book that a URL can point to.
pub(super) struct UrlResolver<'a> {
    pub book: &'a Book,
    tree: &'a FileTree,
    /// Chapter indices by `Chapter::page`.
    chapters_by_page: HashMap<String, usize>,
    /// For each chapter, the ids in its raw HTML. They are collected when first needed.
    raw_html_ids: Vec<OnceLock<HashSet<&'a str>>>,
}

impl<'a> UrlResolver<'a> {
    pub(crate) fn new(book: &'a Book, tree: &'a FileTree) -> UrlResolver<'a> {
        let chapters = book.chapters.iter().enumerate();
        UrlResolver {
            book,
            tree,
            chapters_by_page: chapters.map(|(index, chapter)| (chapter.get_page_path(), index)).collect(),
            raw_html_ids: book.chapters.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// Resolves `url`, which appears in the chapter at `source_index`.
    pub(crate) fn resolve_url(&self, source_index: usize, url: &str) -> Result<Link<'a>> {
        let create_external_link =
            || Link { target: Target::External(url.to_owned()), label: Label::Text(url.to_owned()) };
        if is_external(url) {
            return Ok(create_external_link());
        }
        let (encoded_path, suffix) = UrlSuffix::split_url(url);
        if encoded_path.is_empty() {
            let label = self.resolve_anchor(source_index, &suffix)?;
            return Ok(Link { target: Target::CurrentChapter(suffix), label });
        }

        let url_path = percent_decode_str(encoded_path).decode_utf8_lossy();
        let source_directory = self.book.chapters[source_index].get_directory();
        let base_directory = if url_path.starts_with('/') { "" } else { source_directory };
        let path = files::join_paths(base_directory, &url_path);
        if self.is_unchecked(&url_path, &path) {
            return Ok(create_external_link());
        }
        if let Some(index) = self.find_chapter(&path) {
            let label = self.resolve_anchor(index, &suffix)?;
            return Ok(Link { target: Target::Chapter { index, suffix }, label });
        }
        if path.is_empty() || path == "index.html" {
            return Ok(Link { target: Target::Contents, label: Label::Text("Contents".into()) });
        }
        if path.to_lowercase().ends_with(".md") {
            let candidates = self
                .book
                .chapters
                .iter()
                .map(|chapter| files::get_relative_path(source_directory, &chapter.path));
            let message = format!("broken link: chapter {path} does not exist or is a draft");
            return Err(error(message).with_suggestion(&url_path, candidates));
        }

        check_publishable(&path)?;
        if !self.tree.is_file(&format!("{CHAPTERS_DIRECTORY}/{path}")) {
            return Err(error(format!("broken link: {CHAPTERS_DIRECTORY}/{path} does not exist")));
        }
        Ok(Link { target: Target::Asset { path, suffix }, label: Label::Text(url_path.into_owned()) })
    }

    /// Whether `unchecked_links` matches a link that names no file of the book. `url_path` is its path as
    /// written, and `path` is relative to `chapters/`.
    fn is_unchecked(&self, url_path: &str, path: &str) -> bool {
        let mut patterns = self.book.config.unchecked_links.iter();
        patterns.any(|pattern| pattern.matches(url_path) || pattern.matches(path))
            && (path.starts_with("..") || !self.tree.is_file(&format!("{CHAPTERS_DIRECTORY}/{path}")))
    }

    /// The index of the chapter that `path` names, as `a/b.md`, as `a/b.html` or as the directory `a`.
    fn find_chapter(&self, path: &str) -> Option<usize> {
        if let Some(index) = self.book.find_chapter(path) {
            return Some(index);
        }
        match path.strip_suffix(".html") {
            Some(page) => self.chapters_by_page.get(page).copied(),
            None => self.chapters_by_page.get(&files::join_paths(path, "index")).copied(),
        }
    }

    /// Checks that the chapter at `chapter_index` has the anchor of `suffix`, and returns its label.
    fn resolve_anchor(&self, chapter_index: usize, suffix: &UrlSuffix) -> Result<Label<'a>> {
        let id = percent_decode_str(suffix.anchor.as_deref().unwrap_or("")).decode_utf8_lossy();
        if let Some(label) = find_anchor_label(self.book, chapter_index, &id) {
            return Ok(label);
        }
        let chapter = &self.book.chapters[chapter_index];
        let get_raw_html_ids =
            || self.raw_html_ids[chapter_index].get_or_init(|| raw_html::collect_ids(chapter));
        if id == TOP_ANCHOR || get_raw_html_ids().contains(&*id) {
            return Ok(Label::Text(id.into_owned()));
        }
        let message = format!("broken link: {} has no anchor `#{id}`", chapter.path);
        Err(error(message).with_suggestion(&id, chapter.anchors.keys()))
    }
}

fn is_external(url: &str) -> bool {
    let has_scheme = url
        .split_once(':')
        .is_some_and(|(scheme, _)| !scheme.is_empty() && !scheme.contains(['/', '#', '?']));
    has_scheme || url.starts_with("//") || url.is_empty() || url == "#"
}
