//! `serve`: serves a preview, and rebuilds it whenever the book changes.

mod server;
mod watcher;

use super::build;
use super::events::{Event, Observer};
use super::lock::BookLock;
use super::options::BuildOptions;
use super::project::Project;
use crate::diagnostic::{Diagnostics, Result, Severity};
use crate::evaluate::EvaluatedBook;
use crate::files::{FileTree, RootDirectory};
use crate::languages::ToolchainAccess;
use crate::layout::LOCAL_DIRECTORY;
use crate::machine::Machine;
use crate::runner::Executor;
use crate::store::MachineRecords;
use server::Server;
use std::path::Path;
use watcher::BookWatcher;

/// Runs until the process is interrupted. Blocks are measured only if `executor` is given.
pub(crate) fn serve_book(
    book_path: &Path,
    port: u16,
    options: &BuildOptions,
    executor: Option<&dyn Executor>,
    observer: Observer,
) -> Result<()> {
    let directory = Project::resolve_directory(book_path)?;
    // The preview is separate from site/, so that drafts and placeholders are never published by accident.
    let output_directory =
        RootDirectory { root: directory.resolve_path(&format!("{LOCAL_DIRECTORY}/preview"))? };
    let server = Server::start(port, output_directory.clone())?;
    let mut watcher = BookWatcher::start(&directory)?;
    observer(Event::Message(&format!("Serving on http://127.0.0.1:{}/ (Ctrl-C stops)", server.port)));
    loop {
        watcher.take_snapshot();
        let (Ok(diagnostics) | Err(diagnostics)) =
            build_preview(&directory, &output_directory, options, executor, observer);
        observer(Event::DiagnosticsReported(&diagnostics));
        let errors = diagnostics.0.iter().filter(|diagnostic| diagnostic.is_error());
        server.publish_build(errors.map(|diagnostic| diagnostic.render(false) + "\n\n").collect());
        if executor.is_some() {
            watcher.ignore_generated_changes();
        }
        watcher.wait_for_change();
    }
}

/// Builds the book with its drafts. The diagnostics that do not prevent rendering are in the `Ok`.
fn build_preview(
    directory: &RootDirectory,
    output_directory: &RootDirectory,
    options: &BuildOptions,
    executor: Option<&dyn Executor>,
    observer: Observer,
) -> Result<Diagnostics, Diagnostics> {
    let _lock = BookLock::acquire(directory, observer)?;
    let project = Project::load(FileTree::Disk(directory.clone()), directory.clone(), true)?;
    if let Some(executor) = executor {
        return build::measure_and_render(&project, output_directory.clone(), options, executor, observer);
    }
    let all_records = project.load_all_records()?;
    let primary = evaluate_primary_machine(&project, &all_records, options.label.as_deref());
    let evaluated_books = build::add_other_machines(&project, primary, &all_records);
    let mut diagnostics = evaluated_books[0].collect_diagnostics();
    diagnostics.extend(evaluated_books[0].check_claims(Severity::Warning));
    diagnostics.extend(build::write_site(
        &project,
        &evaluated_books,
        output_directory.clone(),
        options.format,
        observer,
    )?);
    Ok(diagnostics)
}

/// Evaluates the book for the local machine, else the published one, else the first, else with no records.
fn evaluate_primary_machine<'a>(
    project: &'a Project,
    all_records: &[MachineRecords],
    label: Option<&str>,
) -> EvaluatedBook<'a> {
    let toolchains = project.create_toolchains(ToolchainAccess::ReadOnly);
    let find_records = |name: &str| all_records.iter().find(|records| records.name == name);
    if let Some(records) = project.find_local_machine(&toolchains, label).and_then(find_records) {
        return project.evaluate_local_book(records, &toolchains);
    }
    match project.find_published_machine().and_then(find_records).or(all_records.first()) {
        Some(records) => project.evaluate_book(records),
        None => project.evaluate_book(&MachineRecords::empty(Machine::detect_hardware())),
    }
}
