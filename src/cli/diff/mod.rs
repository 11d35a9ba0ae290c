//! Formats comparison reports as text, Markdown and JSON.

mod details;
mod element;
mod findings;
mod json;
mod new_machine;
mod rows;

pub(crate) use new_machine::format_new_machine;
pub(super) use rows::format_ratio;

use super::arguments::DiffFormat;
use crate::commands::diff::DiffOutput;
use element::Element;

/// GitHub accepts a comment of 65,536 characters, and a job summary of 1 MiB.
const MAX_MARKDOWN_BYTES: usize = 65_000;
/// The limits that are tried in turn on the rows of a table with one significant verdict, such as `slower`.
const ROW_LIMITS: [usize; 3] = [200, 50, 10];
const TRUNCATION_NOTE: &str = "The rest of the report is too long for GitHub; `--format json` lists all.\n";

/// The output of `diff`.
pub(crate) fn format_reports(output: &DiffOutput, format: DiffFormat) -> String {
    match format {
        DiffFormat::Json => json::format_reports(&output.reports),
        DiffFormat::Text => format_elements(output, ROW_LIMITS[0], Element::to_text).join("\n"),
        DiffFormat::Markdown => format_markdown(output),
    }
}

/// Shortens the tables until the report fits, and as a last resort drops its end.
fn format_markdown(output: &DiffOutput) -> String {
    let mut texts = Vec::new();
    for max_rows in ROW_LIMITS {
        texts = format_elements(output, max_rows, Element::to_markdown);
        if texts.iter().map(|text| text.len() + 1).sum::<usize>() <= MAX_MARKDOWN_BYTES {
            return texts.join("\n");
        }
    }
    let mut markdown = String::new();
    for text in texts {
        if markdown.len() + text.len() > MAX_MARKDOWN_BYTES {
            break;
        }
        markdown += &(text + "\n");
    }
    markdown + TRUNCATION_NOTE
}

/// What needs a decision comes first, and then a section for each machine.
fn format_elements(output: &DiffOutput, max_rows: usize, format: fn(&Element) -> String) -> Vec<String> {
    let sections =
        output.reports.iter().flat_map(|report| details::build_section(report, &output.range_text, max_rows));
    findings::build_overview(output).into_iter().chain(sections).map(|element| format(&element)).collect()
}
