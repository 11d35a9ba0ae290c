//! The first ten lines of a report: a headline, and a list of what needs a decision.

use super::element::{Element, ListItem, truncate_text};
use super::rows;
use crate::commands::diff::DiffOutput;
use crate::compare::{ClaimChange, ComparisonKind, ComparisonReport, TimingChange, Verdict};
use crate::diagnostic::format_count;
use crate::expression::ClaimStatus;
use indexmap::IndexMap;
use strum::VariantArray;

/// With the headline and a blank line, the list fits in ten lines.
const MAX_LISTED_FINDINGS: usize = 8;
const MAX_FINDING_BYTES: usize = 400;

/// The kinds of finding, in order of importance.
#[derive(Clone, Copy, VariantArray)]
enum FindingKind {
    FalseClaim,
    SlowerCase,
    UnmeasuredBlock,
    UntestedClaim,
    UnsureClaim,
    UnsureCase,
    FasterCase,
    ChangedOutput,
}

impl FindingKind {
    fn get_label(self) -> &'static str {
        match self {
            FindingKind::FalseClaim => "False",
            FindingKind::SlowerCase => "Slower",
            FindingKind::UnmeasuredBlock => "Not measured",
            FindingKind::UntestedClaim => "Untested",
            FindingKind::UnsureClaim | FindingKind::UnsureCase => "Unsure",
            FindingKind::FasterCase => "Faster",
            FindingKind::ChangedOutput => "Output",
        }
    }

    /// This kind's part of the headline.
    fn format_count(self, count: usize) -> String {
        let (noun, predicate) = match self {
            FindingKind::FalseClaim => ("claim", "now false"),
            FindingKind::SlowerCase => ("case", "slower"),
            FindingKind::UnmeasuredBlock => ("block", "awaiting measurement"),
            FindingKind::UntestedClaim => ("claim", "untested"),
            FindingKind::UnsureClaim => ("claim", "now unsure"),
            FindingKind::UnsureCase => ("case", "unsure"),
            FindingKind::FasterCase => ("case", "faster"),
            FindingKind::ChangedOutput => ("output", "changed"),
        };
        format!("{} {predicate}", format_count(count, noun))
    }

    /// One line for each finding of this kind in `report`, with the most important first.
    fn describe_findings(self, report: &ComparisonReport) -> Vec<String> {
        let describe_claims = |status| {
            let claims =
                report.claims.iter().filter(|change| !report.is_secondary && change.has_become(status));
            claims.map(describe_claim).collect()
        };
        match self {
            FindingKind::FalseClaim => report.iter_newly_false_claims().map(describe_claim).collect(),
            FindingKind::UntestedClaim => describe_claims(ClaimStatus::NotApplicable),
            FindingKind::UnsureClaim => describe_claims(ClaimStatus::Unsure),
            FindingKind::SlowerCase => describe_cases(report, Verdict::Slower),
            FindingKind::FasterCase => describe_cases(report, Verdict::Faster),
            FindingKind::UnsureCase => describe_cases(report, Verdict::Unsure),
            // A partly measured machine is normal, unless it is the published one.
            FindingKind::UnmeasuredBlock
                if report.is_secondary || report.kind == ComparisonKind::BetweenMachines =>
            {
                Vec::new()
            }
            FindingKind::UnmeasuredBlock => {
                report.awaiting.iter().map(|block| block.description.clone()).collect()
            }
            FindingKind::ChangedOutput => {
                let outputs = report.outputs.iter();
                outputs
                    .map(|change| {
                        append_causes(format!("{}: {}", change.chapter, change.block), &change.causes)
                    })
                    .collect()
            }
        }
    }
}

/// The headline and the list of findings, over all machines.
pub(super) fn build_overview(output: &DiffOutput) -> Vec<Element> {
    let describe_findings = |kind: FindingKind| -> Vec<String> {
        let describe_report = |report: &ComparisonReport| {
            let suffix =
                if output.reports.len() > 1 { format!(" [{}]", report.title) } else { String::new() };
            let lines = kind.describe_findings(report).into_iter();
            lines.map(|line| truncate_text(&line, MAX_FINDING_BYTES) + &suffix).collect::<Vec<_>>()
        };
        output.reports.iter().flat_map(describe_report).collect()
    };
    let mut findings: Vec<_> =
        FindingKind::VARIANTS.iter().map(|&kind| (kind, describe_findings(kind))).collect();
    findings.retain(|(_, lines)| !lines.is_empty());

    let mut counts: Vec<String> =
        findings.iter().map(|(kind, lines)| kind.format_count(lines.len())).collect();
    if output.diagnostics.has_errors() {
        counts.insert(0, "Incomplete because of errors".into());
    }
    if counts.is_empty() {
        return vec![Element::Heading(describe_no_findings(&output.reports).into())];
    }
    let mut elements = vec![Element::Heading(counts.join(", "))];
    if !findings.is_empty() {
        elements.push(Element::List(select_items(findings)));
    }
    elements
}

fn describe_no_findings(reports: &[ComparisonReport]) -> &'static str {
    match reports {
        [] => "No machine has records",
        [report] if report.kind == ComparisonKind::Paired && report.compared_block_count == 0 => {
            "No block's code, files or software changed"
        }
        [report] if report.kind == ComparisonKind::BetweenMachines => "No case is slower or faster",
        _ => "No claim became false, and no changed case is slower or faster",
    }
}

/// Every kind gets one line, and the remaining lines go to the most important kinds.
fn select_items(findings: Vec<(FindingKind, Vec<String>)>) -> Vec<ListItem> {
    let mut spare_count = MAX_LISTED_FINDINGS.saturating_sub(findings.len());
    let mut items = Vec::new();
    for (kind, mut lines) in findings {
        let extra_count = spare_count.min(lines.len() - 1);
        spare_count -= extra_count;
        let omitted_count = lines.split_off(extra_count + 1).len();
        if omitted_count > 0 {
            lines[extra_count] += &format!(" … and {omitted_count} more");
        }
        items.extend(lines.into_iter().map(|text| ListItem { label: kind.get_label(), text }));
    }
    items
}

fn describe_claim(change: &ClaimChange) -> String {
    let ClaimChange { text, chapter, line, condition, .. } = change;
    let operands = rows::format_operands(change);
    let separator = if operands.is_empty() { "" } else { "; " };
    format!("“{text}” ({chapter}:{line}) needs {condition}{separator}{operands}")
}

/// One line for each case that has `verdict` and a cause, at the sweep point where it changed most.
fn describe_cases(report: &ComparisonReport, verdict: Verdict) -> Vec<String> {
    let mut changes_by_case: IndexMap<_, Vec<&TimingChange>> = IndexMap::new();
    for change in report.timings.iter().filter(|change| change.is_caused(verdict)) {
        changes_by_case.entry((&change.chapter, change.get_case_name())).or_default().push(change);
    }
    let describe_case = |changes: &Vec<&TimingChange>| {
        let largest = changes[0];
        let [before, after] =
            [&largest.before, &largest.after].map(|time| rows::format_quantity(time.as_ref()));
        let ratio = largest.ratio.map_or_default(rows::format_ratio);
        let mut text = format!("{} ({}) {ratio}, {before} → {after}", largest.get_name(), largest.chapter);
        if changes.len() > 1 {
            text += &format!(", the largest of {} points", changes.len());
        }
        append_causes(text, &largest.causes)
    };
    changes_by_case.values().map(describe_case).collect()
}

fn append_causes(text: String, causes: &[String]) -> String {
    let causes = if causes.is_empty() { "same code and software".into() } else { causes.join(", ") };
    format!("{text}; {causes}")
}
