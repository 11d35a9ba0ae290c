//! Writes complete pages: content inside the layout that all pages share.

use super::navigation;
use super::paths::{CONTENTS_PAGE, DATA_EXTENSION, FRONT_PAGE, encode_path, get_relative_url};
use super::renderer::HtmlRenderer;
use super::shortfall::build_shortfall;
use super::theme::mark_safe;
use super::view::MachineView;
use crate::book::Book;
use crate::diagnostic::Result;
use crate::render::export::ExportedData;
use crate::render::stamp::Stamp;
use minijinja::{Value, context};

/// Renders `template` with `page_context` as its variable `page`, and writes it as the file of `page`.
/// `chapter_index` is that of the chapter that the page shows, if any.
pub(crate) fn write_page(
    view: &MachineView,
    template: &str,
    page: &str,
    chapter_index: Option<usize>,
    page_context: Value,
) -> Result<()> {
    let site = view.site;
    let context = context! {
        book => get_book_title(view),
        language => site.book.config.language.as_deref().unwrap_or("en"),
        root => mark_safe("../".repeat(page.matches('/').count())),
        suffix => encode_path(&site.get_file_suffix(view.machine_index)),
        home => mark_safe(view.get_page_url(page, FRONT_PAGE)),
        contents => mark_safe(view.get_page_url(page, CONTENTS_PAGE)),
        sidebar => navigation::build_sidebar(view, page, chapter_index.unwrap_or(0)),
        machine => view.get_machine_title(),
        machines => navigation::build_machine_menu(view, page),
        shortfall => view.missing_summary.as_deref(),
        shortfall_details => build_shortfall(view, page, chapter_index),
        page => page_context,
    };
    let html = site.theme.render_template(template, context)?;
    (site.sink)(&site.get_page_file(page, view.machine_index), html.as_bytes())
}

/// Writes the table of contents. It is also the front page if no chapter is.
pub(crate) fn write_contents_pages(view: &MachineView) -> Result<()> {
    if find_front_chapter(view.site.book).is_none() {
        write_contents_page(view, FRONT_PAGE)?;
    }
    write_contents_page(view, CONTENTS_PAGE)
}

fn write_contents_page(view: &MachineView, page: &str) -> Result<()> {
    let chapters = navigation::build_chapter_list(view, page, 0..view.site.book.chapters.len());
    write_page(view, "contents.html", page, None, context! { title => "Contents", chapters })
}

/// Writes the page of the chapter that `renderer` has rendered as `body`, and its CSV file.
pub(crate) fn write_chapter_page(renderer: &HtmlRenderer, body: String) -> Result<()> {
    let &HtmlRenderer { view, chapter_index, has_math, .. } = renderer;
    let chapters = &view.site.book.chapters;
    let chapter = &chapters[chapter_index];
    let page = chapter.get_page_path();
    let csv_path = write_data_file(renderer)?;
    let previous_index = chapter_index.checked_sub(1);
    let next_index = Some(chapter_index + 1).filter(|&index| index < chapters.len());
    let build_link = |index| navigation::build_chapter_link(view, &page, index, true);
    let page_context = context! {
        title => view.chapter_titles[chapter_index].as_str(),
        number => chapter.number,
        has_heading => chapter.has_title_heading,
        is_draft => chapter.is_draft,
        body => mark_safe(body),
        has_math,
        sections => navigation::build_section_list(view, chapter_index),
        previous => previous_index.map(build_link),
        next => next_index.map(build_link),
        stamp => build_stamp(view, chapter_index),
        csv => csv_path.map(|path| mark_safe(get_relative_url(&page, &path))),
    };
    write_page(view, "chapter.html", &page, Some(chapter_index), page_context)
}

/// Template data for the stamp of the chapter at `chapter_index`, or `None` if it uses no fresh record.
fn build_stamp(view: &MachineView, chapter_index: usize) -> Option<Value> {
    let blocks = view.evaluated_book.chapters[chapter_index].source_blocks.iter();
    let records: Vec<_> = blocks
        .filter_map(|(index, name)| view.evaluated_book.find_block_status(*index, name)?.get_fresh_record())
        .collect();
    Stamp::new(&records, &view.evaluated_book.machine).map(|stamp| minijinja::value::Serde(stamp).into())
}

/// Writes the numbers of a chapter, and of the chapters whose measurements it uses, as CSV.
/// Returns the path of the file, or `None` if there are no numbers.
fn write_data_file(renderer: &HtmlRenderer) -> Result<Option<String>> {
    let HtmlRenderer { view, page, .. } = renderer;
    let displayed_numbers = renderer.displayed_numbers.borrow();
    let data = ExportedData::from_page(
        view.site.book,
        view.evaluated_book,
        renderer.chapter_index,
        &displayed_numbers,
    );
    if data.is_empty() {
        return Ok(None);
    }
    let path = format!("{page}{}{DATA_EXTENSION}", view.site.get_file_suffix(view.machine_index));
    (view.site.sink)(&path, data.to_csv().as_bytes())?;
    Ok(Some(path))
}

/// The title in book.yaml, or else that of the front page.
fn get_book_title<'a>(view: &'a MachineView) -> &'a str {
    if let Some(title) = &view.site.book.config.title {
        return title;
    }
    find_front_chapter(view.site.book).map_or("Contents", |index| &view.chapter_titles[index])
}

/// The index of the chapter that is the front page, which is the only one without a number.
fn find_front_chapter(book: &Book) -> Option<usize> {
    book.chapters.iter().position(|chapter| chapter.number.is_none())
}
