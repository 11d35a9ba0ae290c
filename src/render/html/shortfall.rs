//! The notice at the top of a page for which its machine lacks measurements.

use super::paths::{encode_path, get_relative_url};
use super::theme::mark_safe;
use super::view::MachineView;
use crate::evaluate::FormattedValue;
use crate::plan::BlockStatus;
use indexmap::{IndexMap, IndexSet};
use minijinja::{Value, context};

/// Template data for the notice on `page`, which shows the chapter at `chapter_index` or else the whole book.
/// Returns `None` if the page lacks nothing.
pub(super) fn build_shortfall(view: &MachineView, page: &str, chapter_index: Option<usize>) -> Option<Value> {
    let summary = view.missing_summary.as_deref()?;
    let blocks = chapter_index.map_or_default(|index| list_unmeasured_blocks(view, index));
    if chapter_index.is_some() && blocks.is_empty() && !view.has_version_conflicts {
        return None;
    }
    let mut names_by_reason: IndexMap<String, Vec<String>> = IndexMap::new();
    for status in &blocks {
        names_by_reason.entry(status.describe_staleness()?).or_default().push(status.block.name.clone());
    }
    let reasons: Vec<Value> =
        names_by_reason.into_iter().map(|(reason, blocks)| context! { reason, blocks }).collect();

    let site = view.site;
    let published = (view.machine_index != site.reference_index).then(|| {
        context! {
            title => site.machine_titles[site.reference_index].as_str(),
            suffix => encode_path(&site.get_file_suffix(site.reference_index)),
            href => mark_safe(get_relative_url(page, &site.get_page_file(page, site.reference_index))),
        }
    });
    Some(context! { summary, reasons, command => format_build_command(view, &blocks), published })
}

/// The blocks without a fresh record in the chapter, and in the chapters that it uses if it lacks a value.
fn list_unmeasured_blocks<'a>(view: &MachineView<'a>, chapter_index: usize) -> Vec<&'a BlockStatus<'a>> {
    let book = view.site.book;
    let evaluated = &view.evaluated_book.chapters[chapter_index];
    // A missing value has no provenance, so the block that it lacks is unknown.
    let lacks_value = evaluated.model_values.values().any(|value| value.is_missing())
        || evaluated.formatted_values.values().any(|value| matches!(value, FormattedValue::Missing(_)));
    let mut chapter_indices = IndexSet::from([chapter_index]);
    let mut visited_count = 0;
    while lacks_value && let Some(&index) = chapter_indices.get_index(visited_count) {
        chapter_indices.extend(book.list_used_chapters(&book.chapters[index]));
        visited_count += 1;
    }
    let is_needed = |status: &&BlockStatus| {
        chapter_indices.contains(&status.chapter_index)
            || evaluated
                .source_blocks
                .iter()
                .any(|(index, name)| (*index, name) == (status.chapter_index, &status.block.name))
    };
    view.evaluated_book.cache_status.list_unmeasured_blocks().filter(is_needed).collect()
}

/// The shell command that measures the chapters of `blocks`, or the whole book if there are none.
fn format_build_command(view: &MachineView, blocks: &[&BlockStatus]) -> Option<String> {
    let paths: IndexSet<&str> = blocks.iter().map(|status| status.chapter.path.as_str()).collect();
    let label = view.evaluated_book.machine.label.iter().flat_map(|label| ["--label", label]);
    shlex::try_join(["benchbook", "build"].into_iter().chain(paths).chain(label)).ok()
}
