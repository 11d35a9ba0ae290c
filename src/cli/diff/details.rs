//! One machine's section of a report. Changes are listed in tables, and unchanged items are only counted.

use super::element::{Element, truncate_text};
use super::rows;
use crate::cli::table::Table;
use crate::compare::{ComparisonKind, ComparisonReport, OutputChange, ValueChange, Verdict};
use crate::diagnostic::{format_count, replace_control_characters};
use crate::expression::ClaimStatus;
use indexmap::IndexMap;

/// Rows of one table with the same verdict, if that is not significant, such as `unsure` or `added`.
const MAX_OTHER_ROWS: usize = 10;
const MAX_CELL_BYTES: usize = 400;
const MAX_DIFF_LINES: usize = 40;
const MAX_DIFF_LINE_BYTES: usize = 200;

const CLAIM_HEADER: &[&str] = &["claim", "where", "before", "after", "measured"];
const TIMING_HEADER: &[&str] = &["timing", "chapter", "before", "after", "change", "verdict", "likely cause"];
const VALUE_HEADER: &[&str] = &["value", "chapter", "before", "after", "change", "verdict"];
const ESTIMATE_HEADER: &[&str] = &["estimate", "chapter", "before", "after", "change", "verdict"];

/// A table row, with the verdict that selects its row limit.
struct Row {
    verdict: Verdict,
    cells: Vec<String>,
}

/// Builds the parts of one section.
struct SectionBuilder<'a> {
    report: &'a ComparisonReport,
    /// The limit on the rows of one table with the same significant verdict.
    max_rows: usize,
}

/// `range_text` is the revision or range that was compared.
pub(super) fn build_section(report: &ComparisonReport, range_text: &str, max_rows: usize) -> Vec<Element> {
    let builder = SectionBuilder { report, max_rows };
    let mut elements = vec![Element::Heading(report.title.clone())];
    elements.extend(format_summary(report).map(Element::Paragraph));
    elements.extend(builder.build_claim_table());
    elements.extend(builder.build_change_tables(false));
    elements.extend(builder.suggest_next_step(range_text));
    elements.extend(report.outputs.iter().take(max_rows).flat_map(build_output_diff));
    elements.extend(describe_omitted(report.outputs.len().saturating_sub(max_rows)));
    elements.extend(builder.describe_unmeasured_blocks());
    let variation_tables = builder.build_change_tables(true);
    if !variation_tables.is_empty() {
        elements.push(Element::Subheading("Moved with the same code and software".into()));
        elements.push(Element::Paragraph(
            "Nothing that these use has changed, so the machine is the likely cause.".into(),
        ));
        elements.extend(variation_tables);
    }
    elements
}

impl SectionBuilder<'_> {
    /// A false claim is listed even if it did not change. An added claim that holds is not listed.
    fn build_claim_table(&self) -> Vec<Element> {
        let listed_claims = self.report.claims.iter().filter(|change| match change.after {
            Some(ClaimStatus::False) => true,
            Some(ClaimStatus::Holds) => change.verdict == Verdict::Changed,
            Some(ClaimStatus::NotApplicable) if self.report.is_secondary => false,
            Some(ClaimStatus::NotApplicable | ClaimStatus::Unsure) | None => change.before != change.after,
        });
        let claim_rows =
            listed_claims.map(|change| Row { verdict: Verdict::Changed, cells: rows::format_claim(change) });
        self.build_table(CLAIM_HEADER, claim_rows)
    }

    /// With `is_variation`, the tables of what differs although its inputs are the same, and otherwise of the rest.
    fn build_change_tables(&self, is_variation: bool) -> Vec<Element> {
        let is_listed = |verdict: Verdict, has_same_inputs: bool| {
            if is_variation {
                has_same_inputs && verdict.is_significant()
            } else {
                verdict != Verdict::Same && !has_same_inputs
                    || matches!(verdict, Verdict::Added | Verdict::Removed)
            }
        };
        let timing_rows =
            self.report.timings.iter().filter(|change| is_listed(change.verdict, change.has_same_inputs));
        let timing_rows =
            timing_rows.map(|change| Row { verdict: change.verdict, cells: rows::format_timing(change) });
        let timing_header = &TIMING_HEADER[..TIMING_HEADER.len() - usize::from(is_variation)];
        let build_value_table = |header, changes: &[ValueChange]| {
            let listed = changes.iter().filter(|change| is_listed(change.verdict, change.has_same_inputs));
            let create_row = |change: &ValueChange| {
                let cells = [rows::format_value(change), vec![change.verdict.to_string()]].concat();
                Row { verdict: change.verdict, cells }
            };
            self.build_table(header, listed.map(create_row))
        };
        let mut elements = self.build_table(timing_header, timing_rows);
        elements.extend(build_value_table(VALUE_HEADER, &self.report.values));
        elements.extend(build_value_table(ESTIMATE_HEADER, &self.report.estimates));
        elements
    }

    /// Says how to settle the timings that are `unsure`.
    fn suggest_next_step(&self, range_text: &str) -> Option<Element> {
        self.report.timings.iter().find(|change| change.is_caused(Verdict::Unsure))?;
        let (advice, command) = match self.report.kind {
            ComparisonKind::SeparateRuns => {
                ("time old and new in pairs with", format!("diff --measure {range_text}"))
            }
            ComparisonKind::Paired => (
                "stop other programs, or use a quieter machine, and repeat",
                format!("diff --measure {range_text}"),
            ),
            ComparisonKind::BetweenMachines => {
                ("wait until each machine is quiet, and run", "build --refresh".into())
            }
        };
        let text = format!("An unsure timing has too wide an interval for a verdict. To settle it, {advice}");
        Some(Element::Suggestion { text, command: format!("benchbook {command}") })
    }

    /// A sentence for each machine that lacks records. The blocks are listed if they keep the book from publishing.
    fn describe_unmeasured_blocks(&self) -> Vec<Element> {
        let ComparisonReport { awaiting, kind, is_secondary, compared_block_count, .. } = self.report;
        let is_between_machines = *kind == ComparisonKind::BetweenMachines;
        let mut elements = Vec::new();
        if is_between_machines && !awaiting.is_empty() {
            let count = format_count(*compared_block_count, "block");
            elements.push(Element::Paragraph(format!(
                "This compares the {count} that both machines have measured."
            )));
        }
        for blocks in awaiting.chunk_by(|left, right| left.machine == right.machine) {
            let (count, title) = (format_count(blocks.len(), "block"), &blocks[0].machine_title);
            let text = format!("Awaiting measurement on {title}: {count}. On that machine, run");
            elements.push(Element::Suggestion { text, command: "benchbook build".into() });
        }
        if !is_between_machines && !is_secondary {
            let block_rows = awaiting
                .iter()
                .map(|block| Row { verdict: Verdict::Changed, cells: vec![block.description.clone()] });
            elements.extend(self.build_table(&["awaiting measurement"], block_rows));
        }
        elements
    }

    /// A table of `rows`, which are sorted by verdict, and a count of those over the limits. Empty if there are none.
    fn build_table(&self, header: &'static [&'static str], rows: impl Iterator<Item = Row>) -> Vec<Element> {
        let rows: Vec<Row> = rows.collect();
        if rows.is_empty() {
            return Vec::new();
        }
        let select_cells = |row: &Row| {
            row.cells[..header.len()].iter().map(|cell| truncate_text(cell, MAX_CELL_BYTES)).collect()
        };
        let mut listed_rows = Vec::new();
        for group in rows.chunk_by(|left, right| left.verdict == right.verdict) {
            let max_rows = if group[0].verdict.is_significant() { self.max_rows } else { MAX_OTHER_ROWS };
            listed_rows.extend(group.iter().take(max_rows).map(select_cells));
        }
        let omitted = describe_omitted(rows.len() - listed_rows.len());
        std::iter::once(Element::Table(Table { header, rows: listed_rows })).chain(omitted).collect()
    }
}

fn describe_omitted(omitted_count: usize) -> Option<Element> {
    let text = format!("… and {omitted_count} more. To list all, add");
    (omitted_count > 0).then(|| Element::Suggestion { text, command: "--format json".into() })
}

/// Such as "Timings: 2 slower, 40 same. Claims: 1 false, 3 holding." `None` if nothing was compared.
fn format_summary(report: &ComparisonReport) -> Option<String> {
    let describe_verdict = |verdict: Verdict, has_same_inputs: bool| {
        if has_same_inputs && (verdict.is_significant() || verdict == Verdict::Unsure) {
            format!("{verdict} with no cause")
        } else {
            verdict.to_string()
        }
    };
    let describe_value = |change: &ValueChange| describe_verdict(change.verdict, change.has_same_inputs);
    let claim_labels = report.claims.iter().map(|change| match change.after {
        Some(ClaimStatus::Holds) => "holding".to_owned(),
        status => status.map_or("removed", rows::describe_status).to_owned(),
    });
    let sentences = [
        format_counts(
            "Timings",
            report.timings.iter().map(|change| describe_verdict(change.verdict, change.has_same_inputs)),
        ),
        format_counts("Values", report.values.iter().map(describe_value)),
        format_counts("Estimates", report.estimates.iter().map(describe_value)),
        format_counts("Claims", claim_labels),
    ];
    sentences.into_iter().flatten().reduce(|summary, sentence| format!("{summary} {sentence}"))
}

/// Counts each of `labels`, in order of first appearance. `None` if there are none.
fn format_counts(category: &str, labels: impl Iterator<Item = String>) -> Option<String> {
    let mut counts: IndexMap<String, usize> = IndexMap::new();
    labels.for_each(|label| *counts.entry(label).or_default() += 1);
    let parts: Vec<String> = counts.iter().map(|(label, count)| format!("{count} {label}")).collect();
    (!parts.is_empty()).then(|| format!("{category}: {}.", parts.join(", ")))
}

fn build_output_diff(change: &OutputChange) -> [Element; 2] {
    let causes =
        if change.causes.is_empty() { String::new() } else { format!(" ({})", change.causes.join(", ")) };
    let format_line =
        |line: &str| replace_control_characters(&truncate_text(line, MAX_DIFF_LINE_BYTES)) + "\n";
    [
        Element::Paragraph(format!("The output of {}: {} changed{causes}:", change.chapter, change.block)),
        Element::Diff(change.diff.lines().take(MAX_DIFF_LINES).map(format_line).collect()),
    ]
}
