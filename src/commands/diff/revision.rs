//! `diff [REV]`: compares the stored records with those of a git revision.

use super::output::DiffOutput;
use super::range::{Commit, RevisionRange};
use crate::commands::project::Project;
use crate::compare::{self, ComparisonRule, ComparisonSide};
use crate::diagnostic::{Diagnostics, Result};
use crate::evaluate::EvaluatedBook;
use crate::files::{FileTree, Revision};
use crate::plan::Freshness;
use crate::store::MachineRecords;
use rayon::prelude::*;
use std::path::Path;

/// Compares the two sides of `range_text`. There is one report for the machine that `machine_query` names,
/// or else one for each machine, with the published machine first.
pub(crate) fn diff_revision(
    book_path: &Path,
    range_text: &str,
    machine_query: Option<&str>,
) -> Result<DiffOutput, Diagnostics> {
    let directory = Project::resolve_directory(book_path)?;
    let range = RevisionRange::resolve(&directory.root, range_text)?;
    let load_commit = |commit: &Commit| {
        let tree = FileTree::Git(Revision::open(&directory.root, &commit.id)?);
        Project::load(tree, directory.clone(), false).map_err(|diagnostics| commit.annotate_all(diagnostics))
    };
    let project = &range.new.as_ref().map_or_else(|| Project::open(book_path), load_commit)?;
    let old_project = load_commit(&range.old)?;
    let machine_names = select_machines(project, &old_project, machine_query)?;

    let compare_machine = |&name: &&str| -> Result<_, Diagnostics> {
        let old_records =
            load_records(&old_project, name).map_err(|diagnostics| range.old.annotate_all(diagnostics))?;
        let mut new_records = load_records(project, name)?;
        if new_records.records.is_empty() {
            new_records.machine = old_records.machine.clone();
        }
        let before = evaluate_with_stale_records(&old_project, &old_records);
        let after = project.evaluate_book(&new_records);
        // Only the first machine's errors are reported, since the other machines would repeat them.
        let mut errors = after.collect_diagnostics();
        errors.0.retain(|diagnostic| diagnostic.is_error() && name == machine_names[0]);
        let mut report = compare::compare_books(
            ComparisonSide { book: &old_project.book, evaluated_book: &before },
            ComparisonSide { book: &project.book, evaluated_book: &after },
            ComparisonRule::SEPARATE_RUNS,
        );
        report.is_secondary = machine_query.is_none()
            && project.find_published_machine().is_some_and(|published| published != name);
        Ok((report, errors))
    };
    let mut output = DiffOutput { range_text: range_text.into(), ..DiffOutput::default() };
    for (report, errors) in machine_names.par_iter().map(compare_machine).collect::<Result<Vec<_>, _>>()? {
        output.reports.push(report);
        output.diagnostics.extend(errors);
    }
    Ok(output)
}

/// The machine that `query` names in either project, or else all their machines, the published one first.
fn select_machines<'a>(
    project: &'a Project,
    old_project: &'a Project,
    query: Option<&str>,
) -> Result<Vec<&'a str>> {
    if let Some(query) = query {
        let name =
            project.resolve_machine_name(query).or_else(|_| old_project.resolve_machine_name(query))?;
        return Ok(vec![name]);
    }
    let published_name = project.find_published_machine();
    let mut names: Vec<&str> =
        project.machine_names.iter().chain(&old_project.machine_names).map(String::as_str).collect();
    names.sort_unstable_by_key(|&name| (Some(name) != published_name, name));
    names.dedup();
    Ok(names)
}

/// The records of the machine `name`, which are empty if `project` does not have that machine.
fn load_records(project: &Project, name: &str) -> Result<MachineRecords, Diagnostics> {
    if project.machine_names.iter().any(|known_name| known_name == name) {
        return MachineRecords::load(&project.tree, name);
    }
    Ok(MachineRecords { name: name.to_owned(), ..MachineRecords::default() })
}

/// Treats every record as fresh. One that was stale at the revision is still the last measurement before it.
fn evaluate_with_stale_records<'a>(project: &'a Project, records: &MachineRecords) -> EvaluatedBook<'a> {
    let mut cache_status = project.get_cache_status(records);
    for entry in cache_status.blocks.iter_mut().filter(|entry| entry.record.is_some()) {
        entry.freshness = Freshness::Fresh;
    }
    EvaluatedBook::new(&project.book, &records.name, &records.machine, cache_status)
}
