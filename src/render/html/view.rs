//! The read-only state that all pages share, for the whole site and for one machine.

use super::paths::{PAGE_EXTENSION, format_machine_suffix, get_relative_url};
use super::theme::Theme;
use crate::book::Book;
use crate::evaluate::EvaluatedBook;
use crate::references::{References, substitute_placeholders};
use crate::render::FileSink;

/// The inputs of rendering that are the same for every machine.
pub(crate) struct SiteContext<'a> {
    pub book: &'a Book,
    pub references: &'a References<'a>,
    /// One for each machine. The first is the primary machine, whose pages readers see by default.
    pub evaluated_books: &'a [EvaluatedBook<'a>],
    /// The index of the machine with which the others are compared: the published one, or else the primary.
    pub reference_index: usize,
    /// The display name of each machine, in the order of `evaluated_books`.
    pub machine_titles: Vec<String>,
    pub theme: Theme,
    pub sink: FileSink<'a>,
}

impl SiteContext<'_> {
    /// What distinguishes the file names of the machine at `machine_index`.
    /// All machines' pages share a directory, so relative URLs of assets are the same in each.
    pub(crate) fn get_file_suffix(&self, machine_index: usize) -> String {
        if machine_index == 0 {
            return String::new();
        }
        format_machine_suffix(&self.evaluated_books[machine_index])
    }

    /// The path of the HTML file of `page` for the machine at `machine_index`.
    pub(crate) fn get_page_file(&self, page: &str, machine_index: usize) -> String {
        format!("{page}{}{PAGE_EXTENSION}", self.get_file_suffix(machine_index))
    }
}

/// The site with the values of one machine.
pub(crate) struct MachineView<'a> {
    pub site: &'a SiteContext<'a>,
    /// The index of the machine in `SiteContext::evaluated_books`.
    pub machine_index: usize,
    pub evaluated_book: &'a EvaluatedBook<'a>,
    /// The title of each chapter, with this machine's values.
    pub chapter_titles: Vec<String>,
    /// A summary of the measurements that this machine lacks, if any.
    pub missing_summary: Option<String>,
    /// Whether its records were measured with different versions of some software.
    pub has_version_conflicts: bool,
}

impl<'a> MachineView<'a> {
    pub(crate) fn new(site: &'a SiteContext<'a>, machine_index: usize) -> MachineView<'a> {
        let evaluated_book = &site.evaluated_books[machine_index];
        let chapter_titles = std::iter::zip(&site.book.chapters, &evaluated_book.chapters)
            .map(|(chapter, evaluated)| substitute_placeholders(&chapter.title, chapter, evaluated))
            .collect();
        let missing_summary = evaluated_book.cache_status.describe_incompleteness();
        let has_version_conflicts = !evaluated_book.cache_status.list_version_conflicts().is_empty();
        MachineView {
            site,
            machine_index,
            evaluated_book,
            chapter_titles,
            missing_summary,
            has_version_conflicts,
        }
    }

    pub(crate) fn get_machine_title(&self) -> &str {
        &self.site.machine_titles[self.machine_index]
    }

    /// The URL of this machine's `target_page`, relative to `source_page`.
    pub(crate) fn get_page_url(&self, source_page: &str, target_page: &str) -> String {
        get_relative_url(source_page, &self.site.get_page_file(target_page, self.machine_index))
    }

    /// The URL of this machine's page for the chapter at `chapter_index`, relative to `source_page`.
    pub(crate) fn get_chapter_url(&self, source_page: &str, chapter_index: usize) -> String {
        self.get_page_url(source_page, &self.site.book.chapters[chapter_index].get_page_path())
    }
}
