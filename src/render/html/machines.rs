//! The display names and descriptions of machines.

use super::paths::encode_path;
use super::view::SiteContext;
use crate::evaluate::EvaluatedBook;
use crate::plan::BlockStatus;
use crate::render::stamp::Stamp;
use minijinja::value::Serde;
use minijinja::{Value, context};

/// The display name of each machine: its short title if that is unique, and otherwise its directory name.
pub(crate) fn get_machine_titles(evaluated_books: &[EvaluatedBook]) -> Vec<String> {
    let short_titles: Vec<String> =
        evaluated_books.iter().map(|evaluated_book| evaluated_book.machine.get_title()).collect();
    let mut titles = Vec::new();
    for (title, evaluated_book) in short_titles.iter().zip(evaluated_books) {
        let is_unique = short_titles.iter().filter(|&other| other == title).count() == 1;
        titles.push(if is_unique { title.clone() } else { evaluated_book.machine_name.clone() });
    }
    titles
}

/// Template data that describes each machine and its records, under the name that `titles` gives it.
pub(super) fn build_machine_rows(site: &SiteContext, titles: &[String]) -> Vec<Value> {
    let build_row = |(index, evaluated_book): (usize, &EvaluatedBook)| {
        let statuses = &evaluated_book.cache_status.blocks;
        let records: Vec<_> = statuses.iter().filter_map(BlockStatus::get_fresh_record).collect();
        context! {
            title => titles[index].as_str(),
            name => evaluated_book.machine_name.as_str(),
            suffix => encode_path(&site.get_file_suffix(index)),
            is_reference => index == site.reference_index,
            stamp => Value::from(Serde(Stamp::new(&records, &evaluated_book.machine))),
            shortfall => evaluated_book.cache_status.describe_incompleteness(),
        }
    };
    site.evaluated_books.iter().enumerate().map(build_row).collect()
}
