//! Paths in the site, and relative URLs between them. A page path has no `.html` extension.

use crate::book::{Book, Chapter};
use crate::diagnostic::{Result, error};
use crate::evaluate::EvaluatedBook;
pub(super) use crate::render::urls::encode_path;
use std::collections::HashSet;

/// The directory of the theme's files and of generated pages, which keeps them apart from the book's files.
pub(crate) const GENERATED_DIRECTORY: &str = "_book";
pub(crate) const FRONT_PAGE: &str = "index";
pub(crate) const CONTENTS_PAGE: &str = "_book/contents";
pub(crate) const MACHINES_PAGE: &str = "_book/machines";
pub(crate) const PAGE_EXTENSION: &str = ".html";
pub(crate) const DATA_EXTENSION: &str = ".data.csv";

/// The paths that the HTML format uses for its own files, and that assets therefore cannot have.
pub(crate) struct GeneratedPaths {
    chapter_pages: HashSet<String>,
    /// `@NAME` for every machine. The primary one is included, because another host has another.
    machine_suffixes: Vec<String>,
}

impl GeneratedPaths {
    pub(crate) fn new(book: &Book, evaluated_books: &[EvaluatedBook]) -> GeneratedPaths {
        GeneratedPaths {
            chapter_pages: book.chapters.iter().map(Chapter::get_page_path).collect(),
            machine_suffixes: evaluated_books.iter().map(format_machine_suffix).collect(),
        }
    }

    pub(crate) fn contains(&self, path: &str) -> bool {
        if path.split_once('/').is_some_and(|(directory, _)| directory == GENERATED_DIRECTORY) {
            return true;
        }
        let page = path.strip_suffix(PAGE_EXTENSION).or_else(|| path.strip_suffix(DATA_EXTENSION));
        page.is_some_and(|page| self.is_page(page) || self.find_original_page(page).is_some())
    }

    /// Fails if a chapter's page has the same path as another machine's version of a page.
    pub(crate) fn check_chapters(&self, book: &Book) -> Result<()> {
        for chapter in &book.chapters {
            if let Some(page) = self.find_original_page(&chapter.get_page_path()) {
                let path = &chapter.path;
                let message = format!(
                    "chapter {path} has the same path as a machine's version of {page}{PAGE_EXTENSION}"
                );
                return Err(error(message).with_hint("rename the chapter"));
            }
        }
        Ok(())
    }

    fn is_page(&self, page: &str) -> bool {
        page == FRONT_PAGE || self.chapter_pages.contains(page)
    }

    /// The page of which `page` is some machine's version.
    fn find_original_page<'a>(&self, page: &'a str) -> Option<&'a str> {
        self.machine_suffixes
            .iter()
            .filter_map(|suffix| page.strip_suffix(suffix))
            .find(|page| self.is_page(page))
    }
}

/// What the file names of a machine have before their extension, unless it is the primary machine.
pub(super) fn format_machine_suffix(evaluated_book: &EvaluatedBook) -> String {
    format!("@{}", evaluated_book.machine_name)
}

/// The URL of the file `target_path` relative to `source_page`. Both are given from the site's root.
pub(crate) fn get_relative_url(source_page: &str, target_path: &str) -> String {
    let mut source_directories =
        source_page.split_inclusive('/').filter(|component| component.ends_with('/')).peekable();
    let mut remaining_path = target_path;
    while let Some(shared) = source_directories.next_if(|directory| remaining_path.starts_with(directory)) {
        remaining_path = &remaining_path[shared.len()..];
    }
    format!("{}{}", "../".repeat(source_directories.count()), encode_path(remaining_path))
}
