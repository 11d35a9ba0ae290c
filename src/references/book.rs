//! Resolves the references of a whole book.

use super::assets::list_configured_assets;
use super::chapter::{ChapterReferences, resolve_chapter};
use super::resolver::UrlResolver;
use crate::book::Book;
use crate::diagnostic::{Diagnostics, Result, error};
use crate::evaluate::EvaluatedBook;
use crate::files::FileTree;
use crate::layout::CHAPTERS_DIRECTORY;
use rayon::prelude::*;
use std::collections::BTreeSet;

/// The resolved links of a book, and the files that it publishes.
pub(crate) struct References<'a> {
    /// One entry for each chapter, in the order of `Book::chapters`.
    pub chapters: Vec<ChapterReferences<'a>>,
    /// Paths of the files to publish, relative to `chapters/`.
    pub assets: BTreeSet<String>,
    /// Broken links, conflicting assets and ignored input. The book can be rendered in spite of them.
    pub diagnostics: Diagnostics,
}

/// Resolves every reference in `book`. Fails only if `assets` in book.yaml is invalid.
///
/// The first of `evaluated_books` is the primary machine's. `is_generated` tells whether the output
/// format uses a path for a file of its own, in which case no asset may have that path.
pub(crate) fn resolve_references<'a>(
    book: &'a Book,
    tree: &'a FileTree,
    evaluated_books: &[EvaluatedBook],
    is_generated: impl Fn(&str) -> bool,
) -> Result<References<'a>> {
    let resolver = UrlResolver::new(book, tree);
    let mut chapters: Vec<ChapterReferences> = (0..book.chapters.len())
        .into_par_iter()
        .map(|chapter_index| resolve_chapter(&resolver, evaluated_books, chapter_index))
        .collect();

    let mut assets = list_configured_assets(book, tree)?;
    let mut diagnostics = Diagnostics::default();
    for chapter in &mut chapters {
        assets.extend(chapter.get_asset_paths().cloned());
        diagnostics.extend(std::mem::take(&mut chapter.diagnostics));
    }
    let ignored_files = book.ignored_files.iter().filter(|file| !assets.contains(&file.path));
    diagnostics.0.extend(ignored_files.map(|file| file.warning.clone()));
    for path in assets.extract_if(.., |path| is_generated(path)) {
        let message = format!("asset {CHAPTERS_DIRECTORY}/{path} has the same path as a generated file");
        diagnostics.push(error(message).with_hint("rename the asset"));
    }
    let figures =
        evaluated_books.iter().flat_map(EvaluatedBook::iter_plots).filter_map(|plot| plot.figure.as_ref());
    assets.extend(figures.flat_map(|figure| figure.list_image_paths()));
    Ok(References { chapters, assets, diagnostics })
}
