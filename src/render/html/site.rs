//! Writes all files of the site.

use super::paths::{GENERATED_DIRECTORY, MACHINES_PAGE};
use super::renderer::HtmlRenderer;
use super::theme::Theme;
use super::view::{MachineView, SiteContext};
use super::{comparison, machines, page, search};
use crate::book::Book;
use crate::diagnostic::{Diagnostics, Result};
use crate::evaluate::EvaluatedBook;
use crate::files::FileTree;
use crate::references::{References, read_asset};
use crate::render::FileSink;
use rayon::prelude::*;
use std::collections::BTreeMap;

/// What the page of one chapter contributes to the site, besides its own files.
struct PageOutput {
    diagnostics: Diagnostics,
    /// SVG documents that the page displays, by their path in the site.
    figures: BTreeMap<String, String>,
    search_entry: String,
}

/// Renders the pages of each of `evaluated_books`, and passes every file of the site to `sink`.
///
/// The first of `evaluated_books` is the primary machine's. The others are compared with `published_name`,
/// or else with the first. Errors that affect only a part of a page, such as invalid TeX, are returned in `Ok`.
pub(crate) fn render_site(
    book: &Book,
    tree: &FileTree,
    evaluated_books: &[EvaluatedBook],
    published_name: Option<&str>,
    references: &References,
    sink: FileSink,
) -> Result<Diagnostics> {
    let theme = Theme::load(tree)?;
    let machine_titles = machines::get_machine_titles(evaluated_books);
    let is_published = |evaluated: &EvaluatedBook| Some(evaluated.machine_name.as_str()) == published_name;
    let reference_index = evaluated_books.iter().position(is_published).unwrap_or(0);
    let site =
        SiteContext { book, references, evaluated_books, reference_index, machine_titles, theme, sink };
    let views: Vec<MachineView> =
        (0..evaluated_books.len()).map(|machine_index| MachineView::new(&site, machine_index)).collect();

    let comparison = (views.len() > 1).then(|| comparison::build_comparison(&views[reference_index]));
    let (page_outputs, static_result) = rayon::join(
        || views.par_iter().map(|view| write_machine(view, comparison.as_ref())).collect::<Result<Vec<_>>>(),
        || write_static_files(&site, tree),
    );
    let page_outputs = page_outputs?;
    static_result?;

    let figures: BTreeMap<_, _> = page_outputs.iter().flatten().flat_map(|output| &output.figures).collect();
    for (path, svg) in figures {
        sink(path, svg.as_bytes())?;
    }
    // All machines have the same diagnostics.
    let primary_outputs = page_outputs.into_iter().take(1).flatten();
    Ok(Diagnostics(primary_outputs.flat_map(|output| output.diagnostics.0).collect()))
}

fn write_static_files(site: &SiteContext, tree: &FileTree) -> Result<()> {
    for (name, bytes) in &site.theme.static_files {
        (site.sink)(&format!("{GENERATED_DIRECTORY}/{name}"), bytes)?;
    }
    site.references.assets.iter().try_for_each(|path| (site.sink)(path, &read_asset(tree, path)?))
}

/// Writes the pages and the search index of one machine. `comparison` is the data of the comparison page.
fn write_machine(view: &MachineView, comparison: Option<&minijinja::Value>) -> Result<Vec<PageOutput>> {
    let chapter_indices = (0..view.site.book.chapters.len()).into_par_iter();
    let outputs: Vec<PageOutput> =
        chapter_indices.map(|index| write_chapter(view, index)).collect::<Result<_>>()?;
    let search_entries: Vec<&str> = outputs.iter().map(|output| output.search_entry.as_str()).collect();
    search::write_index(view, &search_entries)?;
    page::write_contents_pages(view)?;
    if let Some(comparison) = comparison {
        page::write_page(view, "machines.html", MACHINES_PAGE, None, comparison.clone())?;
    }
    Ok(outputs)
}

fn write_chapter(view: &MachineView, chapter_index: usize) -> Result<PageOutput> {
    let mut renderer = HtmlRenderer::new(view, chapter_index);
    let body = renderer.render_body();
    let search_entry = search::format_chapter_entry(view, chapter_index, &body);
    page::write_chapter_page(&renderer, body)?;
    Ok(PageOutput { diagnostics: renderer.diagnostics, figures: renderer.figures, search_entry })
}
