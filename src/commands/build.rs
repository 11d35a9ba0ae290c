//! The commands `build`, `build --frozen` and `check`.
//!
//! Each returns `Err` if an error stopped it, and otherwise `Ok` with its remaining errors and warnings.

use super::caveat_warnings;
use super::figures::{self, PlotRunner};
use super::lock::BookLock;
use super::output_directory::OutputDirectory;
use super::session::{self, MeasuringSession};
use super::{BuildOptions, Event, Observer, OutputFormat, Project, RemeasurePolicy};
use crate::compare::{self, ComparisonRule, ComparisonSide};
use crate::diagnostic::{Diagnostic, Diagnostics, Result, Severity, error, format_count, warning};
use crate::evaluate::EvaluatedBook;
use crate::expression::ClaimStatus;
use crate::files::{self, FileTree, RootDirectory};
use crate::languages::ToolchainAccess;
use crate::references::{self, References};
use crate::render::html::{self, GeneratedPaths};
use crate::render::markdown;
use crate::runner::Executor;
use crate::store::MachineRecords;
use rayon::prelude::*;
use std::path::Path;

/// Measures the blocks that have no fresh record on this machine, then writes the site.
pub fn build_book(
    book_path: &Path,
    output_path: Option<&Path>,
    options: &BuildOptions,
    executor: &dyn Executor,
    observer: Observer,
) -> Result<Diagnostics, Diagnostics> {
    let book_directory = Project::resolve_directory(book_path)?;
    let output_directory = OutputDirectory::resolve_path(&book_directory, output_path)?;
    let _lock = BookLock::acquire(&book_directory, observer)?;
    let project = Project::load(FileTree::Disk(book_directory.clone()), book_directory, false)?;
    measure_and_render(&project, output_directory, options, executor, observer)
}

/// Writes the site from the stored records, without measuring.
pub fn build_frozen(
    book_path: &Path,
    output_path: Option<&Path>,
    format: OutputFormat,
    machine_name: Option<&str>,
    observer: Observer,
) -> Result<Diagnostics, Diagnostics> {
    let book_directory = Project::resolve_directory(book_path)?;
    let output_directory = OutputDirectory::resolve_path(&book_directory, output_path)?;
    // Locking fails in a read-only checkout, where no other build can be writing records either.
    let _lock = BookLock::acquire(&book_directory, observer).ok();
    let project = Project::open(book_path)?;
    let evaluated_books = evaluate_stored_machines(&project, machine_name)?;
    let published = &evaluated_books[0];

    let mut diagnostics = check_completeness(published, Severity::Error);
    diagnostics.extend(published.collect_diagnostics());
    if diagnostics.has_errors() {
        return Err(diagnostics);
    }
    diagnostics.extend(published.check_claims(Severity::Warning));
    diagnostics.extend(write_site(&project, &evaluated_books, output_directory, format, observer)?);
    Ok(diagnostics)
}

/// Checks the records, values, claims and references of a book. It renders no page and writes no file.
pub fn check_book(
    book_path: &Path,
    machine_name: Option<&str>,
    allows_stale: bool,
    observer: Observer,
) -> Result<Diagnostics, Diagnostics> {
    let project = Project::open(book_path)?;
    let evaluated_books = evaluate_stored_machines(&project, machine_name)?;
    let published = &evaluated_books[0];

    let stale_severity = if allows_stale { Severity::Warning } else { Severity::Error };
    let mut diagnostics = check_completeness(published, stale_severity);
    diagnostics.extend(published.collect_diagnostics());
    diagnostics.extend(published.check_claims(Severity::Error));

    let references = resolve_references(&project, &evaluated_books, OutputFormat::Html)?;
    let format_diagnostics = html::check_inputs(&project.book, &project.tree, &references)?;
    diagnostics.extend(references.diagnostics);
    diagnostics.extend(format_diagnostics);

    for other in &evaluated_books[1..] {
        if let Some(summary) = other.cache_status.describe_incompleteness() {
            diagnostics.0.push(warning(format!("{} is incomplete: {summary}", other.machine_name)));
        }
        diagnostics.extend(other.check_claims(Severity::Warning));
        diagnostics.extend(figures::check_figures(other, Severity::Warning));
    }
    if !diagnostics.has_errors() {
        observer(Event::Message(&summarize_check(published)));
    }
    Ok(diagnostics)
}

/// Measures and renders `project`. The caller must hold the book's lock.
pub(super) fn measure_and_render(
    project: &Project,
    output_directory: RootDirectory,
    options: &BuildOptions,
    executor: &dyn Executor,
    observer: Observer,
) -> Result<Diagnostics, Diagnostics> {
    // All records are loaded first, so that a corrupt one stops the build before anything is written.
    let mut stored_machines = project.load_all_records()?;
    let report_progress = |note: &str| observer(Event::Message(note));
    let mut toolchains = project.create_toolchains(ToolchainAccess::Install(&report_progress));
    if options.remeasure == RemeasurePolicy::Force {
        toolchains.distrust_caches();
    }
    let machine = project.detect_local_machine(&toolchains, options.label.as_deref())?;
    let stored_index = stored_machines.iter().position(|records| records.name == machine.get_name());
    let mut local_records = match stored_index {
        Some(index) => {
            machine.check_same_computer(&stored_machines[index].machine)?;
            stored_machines.remove(index)
        }
        None => MachineRecords::empty(machine),
    };

    let mut diagnostics = Diagnostics::default();
    let session = MeasuringSession {
        project,
        other_machines: &stored_machines,
        toolchains: &toolchains,
        executor,
        options,
        observer,
    };
    let failed_ids = match session.update_records(&mut local_records, &mut diagnostics) {
        Ok(failed_ids) => failed_ids,
        Err(diagnostic) => {
            diagnostics.0.push(diagnostic);
            return Err(diagnostics);
        }
    };
    let mut cache_status = project.get_local_cache_status(&local_records, &toolchains);
    let unselected_count = cache_status
        .list_unmeasured_blocks()
        .filter(|entry| !failed_ids.contains(&entry.get_record_id()))
        .count();
    if unselected_count > 0 {
        let blocks = format_count(unselected_count, "block");
        diagnostics.push(
            warning(format!("the site shows placeholders for {blocks} not measured on this machine"))
                .with_hint("run `build` without names to measure all blocks"),
        );
    }
    session::mark_failed_blocks(&mut cache_status, &failed_ids);
    diagnostics.extend(caveat_warnings::get_caveat_warnings(&cache_status));

    let local = EvaluatedBook::new(&project.book, &local_records.name, &local_records.machine, cache_status);
    let mut evaluated_books = add_other_machines(project, local, &stored_machines);
    let plot_runner = PlotRunner { project, toolchains: &toolchains, observer };
    diagnostics.extend(plot_runner.draw_missing_figures(&mut evaluated_books));
    diagnostics.extend(evaluated_books[0].collect_diagnostics());
    diagnostics.extend(evaluated_books[0].check_claims(Severity::Warning));
    diagnostics.extend(write_site(project, &evaluated_books, output_directory, options.format, observer)?);
    if stored_index.is_none() {
        report_new_machine(project, &evaluated_books[0], &evaluated_books[1..], observer);
    }
    Ok(diagnostics)
}

/// Compares `new_machine` with the published machine, or with the first of `others` if none is published.
fn report_new_machine(
    project: &Project,
    new_machine: &EvaluatedBook,
    others: &[EvaluatedBook],
    observer: Observer,
) {
    let published_name = project.resolve_published_machine(None).ok().flatten();
    let Some(baseline) =
        others.iter().find(|other| published_name.is_none_or(|name| other.machine_name == name))
    else {
        return;
    };
    let before = ComparisonSide { book: &project.book, evaluated_book: baseline };
    let after = ComparisonSide { book: &project.book, evaluated_book: new_machine };
    let report = compare::compare_books(before, after, ComparisonRule::BETWEEN_MACHINES);
    let has_plots = new_machine.chapters.iter().any(|chapter| !chapter.plots.is_empty());
    observer(Event::MachineAdded { report: &report, reference_name: &baseline.machine_name, has_plots });
}

/// Returns `primary`, followed by the evaluated book of each other machine in `stored_machines`.
pub(super) fn add_other_machines<'a>(
    project: &'a Project,
    primary: EvaluatedBook<'a>,
    stored_machines: &[MachineRecords],
) -> Vec<EvaluatedBook<'a>> {
    let others: Vec<EvaluatedBook> = stored_machines
        .par_iter()
        .filter(|records| records.name != primary.machine_name)
        .map(|records| project.evaluate_book(records))
        .collect();
    let mut evaluated_books: Vec<_> = std::iter::once(primary).chain(others).collect();
    EvaluatedBook::combine_machines(&project.book, &mut evaluated_books);
    figures::attach_figures(project, &mut evaluated_books);
    evaluated_books
}

/// Evaluates the book for every machine that has records. The published machine comes first.
pub(super) fn evaluate_stored_machines<'a>(
    project: &'a Project,
    machine_name: Option<&str>,
) -> Result<Vec<EvaluatedBook<'a>>, Diagnostics> {
    let published_name = project.resolve_published_machine(machine_name)?;
    let stored_machines = project.load_all_records()?;
    let published =
        match stored_machines.iter().find(|records| Some(records.name.as_str()) == published_name) {
            Some(records) => project.evaluate_book(records),
            None => project
                .evaluate_book(&MachineRecords { name: "any machine".into(), ..MachineRecords::default() }),
        };
    Ok(add_other_machines(project, published, &stored_machines))
}

fn resolve_references<'a>(
    project: &'a Project,
    evaluated_books: &[EvaluatedBook],
    format: OutputFormat,
) -> Result<References<'a>> {
    let Project { book, tree, .. } = project;
    match format {
        OutputFormat::Html => {
            let generated_paths = GeneratedPaths::new(book, evaluated_books);
            generated_paths.check_chapters(book)?;
            references::resolve_references(book, tree, evaluated_books, |path| generated_paths.contains(path))
        }
        OutputFormat::Markdown => {
            references::resolve_references(book, tree, &evaluated_books[..1], markdown::is_generated_path)
        }
    }
}

/// Resolves references, renders `evaluated_books` into `output_directory`, and removes obsolete files there.
pub(super) fn write_site(
    project: &Project,
    evaluated_books: &[EvaluatedBook],
    output_directory: RootDirectory,
    format: OutputFormat,
    observer: Observer,
) -> Result<Diagnostics> {
    let Project { book, tree, .. } = project;
    let references = resolve_references(project, evaluated_books, format)?;
    let site = OutputDirectory::open(output_directory, "--out");
    let write_file = |path: &str, bytes: &[u8]| site.write_file(path, bytes);
    let (entry_page, render_diagnostics) = match format {
        OutputFormat::Html => {
            let published_name = project.find_published_machine();
            let diagnostics =
                html::render_site(book, tree, evaluated_books, published_name, &references, &write_file)?;
            site.disable_jekyll()?;
            ("index.html", diagnostics)
        }
        OutputFormat::Markdown => {
            let diagnostics =
                markdown::render_site(book, tree, &evaluated_books[0], &references, &write_file)?;
            (markdown::SUMMARY_PAGE, diagnostics)
        }
    };
    let working_directory = std::env::current_dir().unwrap_or_default();
    let entry_path = files::get_relative_path(working_directory, site.directory.root.join(entry_page));
    site.finish()?;
    let chapters = format_count(book.chapters.len(), "chapter");
    observer(Event::Message(&format!("Built {chapters} into {entry_path}")));

    let mut diagnostics = references.diagnostics;
    diagnostics.extend(render_diagnostics);
    Ok(diagnostics)
}

/// Reports, with `severity`, each block without a fresh record, each undrawn plot and each mix of software versions.
fn check_completeness(evaluated_book: &EvaluatedBook, severity: Severity) -> Diagnostics {
    let machine_name = &evaluated_book.machine_name;
    let mut diagnostics = Vec::new();
    for entry in evaluated_book.cache_status.list_unmeasured_blocks() {
        let reason = entry.describe_staleness().unwrap_or_default();
        diagnostics.push(match severity {
            Severity::Warning => warning(format!(
                "{} is awaiting measurement on {machine_name}: {reason}",
                entry.format_title()
            )),
            Severity::Error => {
                error(format!("`{}` has no fresh record from {machine_name}: {reason}", entry.block.name))
                    .with_span(&entry.block.span)
                    .with_hint("run `build` on that machine, and commit chapters/_measurements")
            }
        });
    }
    for versions in evaluated_book.cache_status.list_version_conflicts() {
        let diagnostic = error(format!("{machine_name} is incomplete: its records mix {versions}"))
            .with_hint("run `build` on that machine to finish the upgrade");
        diagnostics.push(Diagnostic { severity, ..diagnostic });
    }
    diagnostics.extend(figures::check_figures(evaluated_book, severity).0);
    Diagnostics(diagnostics)
}

fn summarize_check(evaluated_book: &EvaluatedBook) -> String {
    let blocks = format_count(evaluated_book.cache_status.blocks.len(), "block");
    let claims = format_count(evaluated_book.iter_claims().count(), "claim");
    let holding_count =
        evaluated_book.iter_claims().filter(|claim| claim.status == ClaimStatus::Holds).count();
    format!("Checked {blocks} on {}; {holding_count} of {claims} hold", evaluated_book.machine_name)
}
