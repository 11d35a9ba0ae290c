//! `export`: evaluates the book with the records of one machine.

use super::project::Project;
use crate::diagnostic::{Diagnostics, Result, error, warning};
use crate::evaluate::EvaluatedBook;
use crate::languages::ToolchainAccess;
use crate::store::MachineRecords;

/// The result of `export`, before it is formatted.
pub(crate) struct Export<'a> {
    pub evaluated_book: EvaluatedBook<'a>,
    /// Evaluation errors, and a warning for each block that is omitted because it has no fresh record.
    pub diagnostics: Diagnostics,
}

/// Evaluates the book for the machine that `machine_query` names, or else for the local machine.
pub(crate) fn export_book<'a>(
    project: &'a Project,
    machine_query: Option<&str>,
    label: Option<&str>,
) -> Result<Export<'a>, Diagnostics> {
    let evaluated_book = match machine_query {
        Some(query) => {
            let name = project.resolve_machine_name(query)?;
            project.evaluate_book(&MachineRecords::load(&project.tree, name)?)
        }
        None => evaluate_for_local_machine(project, label)?,
    };
    let mut diagnostics = evaluated_book.collect_diagnostics();
    let omissions = evaluated_book.cache_status.list_unmeasured_blocks().map(|entry| {
        warning(format!(
            "{} is omitted: {}",
            entry.format_title(),
            entry.describe_staleness().unwrap_or_default()
        ))
    });
    diagnostics.0.extend(omissions);
    Ok(Export { evaluated_book, diagnostics })
}

fn evaluate_for_local_machine<'a>(
    project: &'a Project,
    label: Option<&str>,
) -> Result<EvaluatedBook<'a>, Diagnostics> {
    let toolchains = project.create_toolchains(ToolchainAccess::ReadOnly);
    if let Some(name) = project.find_local_machine(&toolchains, label) {
        return Ok(project.evaluate_local_book(&MachineRecords::load(&project.tree, name)?, &toolchains));
    }
    // A book without blocks needs no records.
    if project.book.iter_blocks().next().is_none() {
        let machine = project.detect_local_machine(&toolchains, label)?;
        return Ok(project.evaluate_book(&project.load_machine_records(machine)?));
    }
    Err(error("this machine has no records")
        .with_hint("run `build`, or select another machine with `--machine`")
        .with_suggestion("", &project.machine_names)
        .into())
}
