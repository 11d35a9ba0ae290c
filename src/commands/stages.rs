//! Exposes each stage that needs no worker process, so that a benchmark can time it alone.

use super::Project;
use crate::book::Book;
use crate::compare::{self, ComparisonRule, ComparisonSide};
use crate::diagnostic::Diagnostics;
use crate::evaluate::EvaluatedBook;
use crate::plan::CacheStatus;
use crate::references::resolve_references;
use crate::render::html::{self, GeneratedPaths};
use std::hint::black_box;

/// Calls `visit` with the name of each stage and a function that runs it on `project`, for its first machine.
pub fn visit_stages(project: &Project, mut visit: impl FnMut(&str, &dyn Fn())) -> Result<(), Diagnostics> {
    let Project { book, tree, .. } = project;
    let all_records = project.load_all_records()?;
    let [records, ..] = &all_records[..] else { return Ok(()) };
    let first = [project.evaluate_book(records)];
    let last = project.evaluate_book(&all_records[all_records.len() - 1]);
    let generated_paths = GeneratedPaths::new(book, &first);
    let resolve = || resolve_references(book, tree, &first, |path| generated_paths.contains(path));
    let references = resolve()?;

    visit("book", &|| _ = black_box(Book::load(tree, false)));
    visit("store", &|| _ = black_box(project.load_all_records()));
    visit("plan", &|| _ = black_box(CacheStatus::new(book, tree, records)));
    visit("evaluate", &|| {
        black_box(EvaluatedBook::new(book, &records.name, &records.machine, first[0].cache_status.clone()));
    });
    visit("compare", &|| {
        let [before, after] =
            [&first[0], &last].map(|evaluated_book| ComparisonSide { book, evaluated_book });
        black_box(compare::compare_books(before, after, ComparisonRule::BETWEEN_MACHINES));
    });
    visit("references", &|| _ = black_box(resolve()));
    visit("render", &|| {
        _ = black_box(html::render_site(book, tree, &first, None, &references, &|_, _| Ok(())))
    });
    Ok(())
}
