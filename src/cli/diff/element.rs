//! The block-level elements of a report, as text and as Markdown.

use crate::cli::table::{Table, escape_markdown, to_single_line};

/// A block-level element. Its text is shown literally.
pub(super) enum Element {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// A sentence that ends in a command to run.
    Suggestion {
        text: String,
        command: String,
    },
    List(Vec<ListItem>),
    Table(Table),
    /// Lines in unified diff format.
    Diff(String),
}

/// One line of a list, which starts with a label in bold.
pub(super) struct ListItem {
    pub label: &'static str,
    pub text: String,
}

impl Element {
    pub(super) fn to_text(&self) -> String {
        match self {
            Element::Heading(text) | Element::Subheading(text) | Element::Paragraph(text) => {
                to_single_line(text) + "\n"
            }
            Element::Suggestion { text, command } => to_single_line(&format!("{text} `{command}`.")) + "\n",
            Element::List(items) => items
                .iter()
                .map(|item| format!("  {}: {}\n", item.label, to_single_line(&item.text)))
                .collect(),
            Element::Table(table) => table.to_text(),
            Element::Diff(diff) => diff.lines().map(|line| format!("  {line}\n")).collect(),
        }
    }

    pub(super) fn to_markdown(&self) -> String {
        match self {
            Element::Heading(text) => format!("### {}\n", escape_markdown(text)),
            Element::Subheading(text) => format!("#### {}\n", escape_markdown(text)),
            Element::Paragraph(text) => escape_markdown(text) + "\n",
            Element::Suggestion { text, command } => {
                format!("{} `{}`.\n", escape_markdown(text), to_single_line(command).replace('`', "'"))
            }
            Element::List(items) => items
                .iter()
                .map(|item| format!("- **{}:** {}\n", item.label, escape_markdown(&item.text)))
                .collect(),
            Element::Table(table) => table.to_markdown(),
            Element::Diff(diff) => {
                // A context line is indented by four spaces, so that backticks in it cannot close the fence.
                let format_line = |line: &str| match line.strip_prefix(' ') {
                    Some(context) => format!("    {context}\n"),
                    None => format!("{line}\n"),
                };
                format!("```diff\n{}```\n", diff.lines().map(format_line).collect::<String>())
            }
        }
    }
}

/// `text`, or its first `max_bytes` and an ellipsis.
pub(super) fn truncate_text(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        text.to_owned()
    } else {
        format!("{}…", &text[..text.floor_char_boundary(max_bytes)])
    }
}
