//! `diff --machines A B`: compares the stored records of two machines.

use super::output::DiffOutput;
use crate::commands::project::Project;
use crate::compare::{self, AwaitingBlock, ComparisonRule, ComparisonSide};
use crate::diagnostic::{Diagnostics, Result};
use crate::evaluate::EvaluatedBook;
use crate::store::MachineRecords;

/// Compares the machine that `second_query` names with the one that `first_query` names, in one report.
pub(crate) fn diff_machines(
    project: &Project,
    first_query: &str,
    second_query: &str,
) -> Result<DiffOutput, Diagnostics> {
    let first = evaluate_machine(project, first_query)?;
    let second = evaluate_machine(project, second_query)?;
    let mut report = compare::compare_books(
        ComparisonSide { book: &project.book, evaluated_book: &first },
        ComparisonSide { book: &project.book, evaluated_book: &second },
        ComparisonRule::BETWEEN_MACHINES,
    );
    report.machine = format!("{} → {}", first.machine_name, second.machine_name);
    let [first_title, second_title] = [&first, &second].map(|book| book.machine.get_title());
    // Titles omit the system and the processor's model, so two may be equal.
    report.title = if first_title == second_title {
        report.machine.clone()
    } else {
        format!("{first_title} → {second_title}")
    };
    report.awaiting.splice(..0, AwaitingBlock::list_all(&first));
    Ok(DiffOutput { reports: vec![report], ..DiffOutput::default() })
}

fn evaluate_machine<'a>(project: &'a Project, query: &str) -> Result<EvaluatedBook<'a>, Diagnostics> {
    let name = project.resolve_machine_name(query)?;
    Ok(project.evaluate_book(&MachineRecords::load(&project.tree, name)?))
}
