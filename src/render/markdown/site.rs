//! Writes a book as a directory of Markdown files.

use super::renderer::{Destination, FRONT_PAGE, IMAGE_DIRECTORY, MarkdownContext, MarkdownRenderer};
use super::syntax::{escape_text, format_destination};
use crate::book::Book;
use crate::diagnostic::{Diagnostics, Result};
use crate::evaluate::EvaluatedBook;
use crate::files::FileTree;
use crate::layout::FIGURES_DIRECTORY;
use crate::references::{References, read_asset, substitute_placeholders};
use crate::render::FileSink;
use crate::render::urls::encode_path;
use rayon::prelude::*;
use std::path::PathBuf;

/// The list of chapters in reading order, under the name that mdBook and GitBook read.
pub(crate) const SUMMARY_PAGE: &str = "SUMMARY.md";

/// Whether the Markdown format uses `path` for a file of its own.
pub(crate) fn is_generated_path(path: &str) -> bool {
    path.split('/').next() == Some(IMAGE_DIRECTORY)
}

/// Renders each chapter with the values of `evaluated_book`, and passes every file to `sink`.
pub(crate) fn render_site(
    book: &Book,
    tree: &FileTree,
    evaluated_book: &EvaluatedBook,
    references: &References,
    sink: FileSink,
) -> Result<Diagnostics> {
    let context = MarkdownContext::new(book, tree, evaluated_book, references);
    let chapter_diagnostics: Vec<Diagnostics> = (0..book.chapters.len())
        .into_par_iter()
        .map(|index| write_chapter(&context, index, sink))
        .collect::<Result<_>>()?;

    let contents = render_contents(book, evaluated_book);
    if !book.chapters.iter().any(|chapter| chapter.path.eq_ignore_ascii_case(SUMMARY_PAGE)) {
        sink(SUMMARY_PAGE, contents.as_bytes())?;
    }
    if book.chapters.iter().all(|chapter| chapter.number.is_some()) {
        sink(FRONT_PAGE, contents.as_bytes())?;
    }
    // `assets` can select a directory that contains chapters, and the figures of plots are already among the images.
    let is_written =
        |path: &str| book.find_chapter(path).is_some() || path.split('/').next() == Some(FIGURES_DIRECTORY);
    for path in references.assets.iter().filter(|path| !is_written(path)) {
        sink(path, &read_asset(tree, path)?)?;
    }
    Ok(Diagnostics(chapter_diagnostics.into_iter().flat_map(|diagnostics| diagnostics.0).collect()))
}

fn write_chapter(context: &MarkdownContext, chapter_index: usize, sink: FileSink) -> Result<Diagnostics> {
    let chapter = &context.book.chapters[chapter_index];
    let destination = Destination {
        document_directory: chapter.get_directory().into(),
        chapter_directory: PathBuf::new(),
        image_directory: IMAGE_DIRECTORY.into(),
        is_embedded: false,
    };
    let mut renderer = MarkdownRenderer::new(context, &destination, chapter_index);
    sink(&chapter.path, renderer.render_page().as_bytes())?;
    renderer.images.iter().try_for_each(|(path, bytes)| sink(&format!("{IMAGE_DIRECTORY}/{path}"), bytes))?;
    Ok(renderer.diagnostics)
}

/// A leading index chapter is outside the list, so that mdBook numbers the others as their figures are numbered.
fn render_contents(book: &Book, evaluated_book: &EvaluatedBook) -> String {
    let mut contents = format!("# {}\n\n", escape_text(book.config.title.as_deref().unwrap_or("Contents")));
    for (index, (chapter, evaluated)) in book.chapters.iter().zip(&evaluated_book.chapters).enumerate() {
        let title = escape_text(&substitute_placeholders(&chapter.title, chapter, evaluated));
        let link = format!("[{title}]{}", format_destination(&encode_path(&chapter.path), ""));
        contents += &if index == 0 && chapter.number.is_none() {
            format!("{link}\n\n")
        } else {
            format!("- {link}\n")
        };
    }
    contents
}
