//! The summary that ends a machine's first build.

use super::rows;
use crate::cli::table::{Table, to_single_line};
use crate::compare::ComparisonReport;
use crate::diagnostic::format_count;
use crate::expression::ClaimStatus;
use crate::layout::{CHAPTERS_DIRECTORY, FIGURES_DIRECTORY, MEASUREMENTS_DIRECTORY};

/// Shows the new machine's values beside those of `reference_name`, and the claims that do not hold on it.
pub(crate) fn format_new_machine(report: &ComparisonReport, reference_name: &str, has_plots: bool) -> String {
    let values = Table {
        header: &["value", "chapter", "there", "here", "change"],
        rows: report.values.iter().map(rows::format_value).collect(),
    };
    let unconfirmed_claims = report.claims.iter().filter(|change| change.after != Some(ClaimStatus::Holds));
    let claims = Table {
        header: &["claim", "where", "there", "here", "measured"],
        rows: unconfirmed_claims.map(rows::format_claim).collect(),
    };
    let format_table =
        |table: &Table| if table.rows.is_empty() { String::new() } else { format!("\n{}", table.to_text()) };
    let holding_count = report.claims.len() - claims.rows.len();
    let figures_clause =
        if has_plots { format!(", and {CHAPTERS_DIRECTORY}/{FIGURES_DIRECTORY}") } else { String::new() };
    let lines = [
        format!(
            "\n{} is new to this book. Compared with {}:",
            to_single_line(&report.machine),
            to_single_line(reference_name)
        ),
        format_table(&values),
        format!("{holding_count} of {} hold here.", format_count(report.claims.len(), "claim")),
        format_table(&claims),
        format!("To add it to the book, commit its directory in {MEASUREMENTS_DIRECTORY}{figures_clause}."),
    ];
    lines.join("\n")
}
