//! The search index of one machine's pages, which the theme loads when the search dialog first opens.
//!
//! It is derived from the rendered HTML, so a new kind of content is indexed without code here.
//! The index is a script, because browsers do not fetch JSON from `file:` URLs.

mod math_text;
mod sections;
mod tokenizer;

use super::paths::{GENERATED_DIRECTORY, encode_path};
use super::view::MachineView;
use crate::diagnostic::Result;
use sections::{Passage, Section, extract_sections};

/// Writes the index of `view` from the results of `format_chapter_entry`.
pub(super) fn write_index(view: &MachineView, chapter_entries: &[&str]) -> Result<()> {
    let mut script =
        String::with_capacity(chapter_entries.iter().map(|entry| entry.len() + 2).sum::<usize>() + 32);
    script += "window.benchbookSearch = [\n";
    for &entry in chapter_entries {
        script.extend([entry, ",\n"]);
    }
    script += "];\n";
    let suffix = view.site.get_file_suffix(view.machine_index);
    (view.site.sink)(&format!("{GENERATED_DIRECTORY}/search{suffix}.js"), script.as_bytes())
}

/// The entry of the chapter whose HTML is `body`, as the JSON array
/// `[page, title, [[id, heading, [[id, text, names, terms], …]], …]]`.
pub(super) fn format_chapter_entry(view: &MachineView, chapter_index: usize, body: &str) -> String {
    let to_passage_tuple = |Passage { id, text, names, terms }| (id, text, names, terms);
    let sections: Vec<_> = extract_sections(body)
        .into_iter()
        .map(|Section { id, heading, passages }| {
            (id, heading, passages.into_iter().map(to_passage_tuple).collect::<Vec<_>>())
        })
        .collect();
    let page = encode_path(&view.site.book.chapters[chapter_index].get_page_path());
    serde_json::to_string(&(page, &view.chapter_titles[chapter_index], sections))
        .expect("strings and arrays are serialisable")
}

/// The text that a reader sees in the fragment `html`, on one line.
pub(super) fn extract_visible_text(html: &str) -> String {
    let passages = extract_sections(html).into_iter().flat_map(|section| section.passages);
    passages.map(|passage| passage.text).collect::<Vec<_>>().join(" ")
}
