//! Template data for navigation: lists of chapters and sections, and the machine menu.

use super::paths::{encode_path, get_relative_url};
use super::theme::mark_safe;
use super::view::MachineView;
use crate::book::Chapter;
use crate::references::substitute_placeholders;
use minijinja::{Value, context};
use std::ops::Range;

const MAX_SIDEBAR_CHAPTERS: usize = 25;

/// The chapters in the sidebar of `current_page`, centred on the one at `center_index` if not all fit.
pub(crate) fn build_sidebar(view: &MachineView, current_page: &str, center_index: usize) -> Vec<Value> {
    let chapter_count = view.site.book.chapters.len();
    let max_start = chapter_count.saturating_sub(MAX_SIDEBAR_CHAPTERS);
    let start = center_index.saturating_sub(MAX_SIDEBAR_CHAPTERS / 2).min(max_start);
    let end = chapter_count.min(start + MAX_SIDEBAR_CHAPTERS);
    build_chapter_list(view, current_page, start..end)
}

/// Links from `current_page` to the chapters at `indices`. The first entry of each part names that part.
pub(crate) fn build_chapter_list(
    view: &MachineView,
    current_page: &str,
    indices: Range<usize>,
) -> Vec<Value> {
    let chapters = &view.site.book.chapters;
    let first_index = indices.start;
    let build_entry = |index: usize| {
        let starts_part =
            index == first_index || get_part(&chapters[index - 1]) != get_part(&chapters[index]);
        build_chapter_link(view, current_page, index, starts_part)
    };
    indices.map(build_entry).collect()
}

/// A link from `current_page` to the chapter at `chapter_index`.
/// If it `starts_part`, it has the name of the part as a heading, unless it is an index page itself.
pub(crate) fn build_chapter_link(
    view: &MachineView,
    current_page: &str,
    chapter_index: usize,
    starts_part: bool,
) -> Value {
    let chapter = &view.site.book.chapters[chapter_index];
    let page = chapter.get_page_path();
    let part = get_part(chapter);
    let indexed_directory = page.strip_suffix("/index");
    context! {
        href => mark_safe(view.get_page_url(current_page, &page)),
        number => chapter.number,
        title => view.chapter_titles[chapter_index].as_str(),
        part => if starts_part && indexed_directory.is_none() { part } else { "" },
        is_nested => !part.is_empty() && indexed_directory != Some(part),
        is_current => page == current_page,
    }
}

/// The top-level directory that contains `chapter`, or an empty string if there is none.
fn get_part(chapter: &Chapter) -> &str {
    chapter.path.split_once('/').map_or("", |(directory, _)| directory)
}

/// The headings of levels 2 and 3 in the chapter at `chapter_index`.
pub(crate) fn build_section_list(view: &MachineView, chapter_index: usize) -> Vec<Value> {
    let chapter = &view.site.book.chapters[chapter_index];
    let evaluated = &view.evaluated_book.chapters[chapter_index];
    let mut sections = Vec::new();
    for (id, anchor) in &chapter.anchors {
        if matches!(anchor.level, Some(2 | 3)) {
            let title = substitute_placeholders(&anchor.title, chapter, evaluated);
            sections.push(context! { id => id.as_str(), level => anchor.level, title });
        }
    }
    sections
}

/// Links to each machine's version of `current_page`.
pub(crate) fn build_machine_menu(view: &MachineView, current_page: &str) -> Vec<Value> {
    let mut entries = Vec::new();
    for (machine_index, title) in view.site.machine_titles.iter().enumerate() {
        let target_file = view.site.get_page_file(current_page, machine_index);
        entries.push(context! {
            title => title.as_str(),
            href => mark_safe(get_relative_url(current_page, &target_file)),
            suffix => encode_path(&view.site.get_file_suffix(machine_index)),
            is_current => machine_index == view.machine_index,
        });
    }
    entries
}
