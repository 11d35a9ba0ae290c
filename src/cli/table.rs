//! Tables as plain text and as Markdown. Cells are escaped, so they cannot inject markup or terminal escapes.

use crate::diagnostic::replace_control_characters;

/// A text column is padded to at most this many characters. A longer cell is not truncated.
const MAX_COLUMN_WIDTH: usize = 60;

/// A table in which every row has as many cells as `header`.
pub(crate) struct Table {
    pub header: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Formats the table with aligned columns, indented by two spaces.
    pub(crate) fn to_text(&self) -> String {
        let mut rows: Vec<Vec<String>> = vec![self.header.iter().map(|&cell| cell.to_owned()).collect()];
        rows.extend(self.rows.iter().map(|row| row.iter().map(|cell| to_single_line(cell)).collect()));
        let get_width = |column: usize| {
            rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
        };
        let widths: Vec<usize> = (0..self.header.len()).map(get_width).collect();
        let mut text = String::new();
        for row in &rows {
            let line: String =
                row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}")).collect();
            text.push_str(line.trim_end());
            text.push('\n');
        }
        text
    }

    /// Formats the table as GitHub-flavoured Markdown.
    pub(crate) fn to_markdown(&self) -> String {
        let mut lines = vec![self.header.join(" | "), vec!["---"; self.header.len()].join(" | ")];
        for row in &self.rows {
            lines.push(row.iter().map(|cell| escape_markdown(cell)).collect::<Vec<_>>().join(" | "));
        }
        lines.iter().map(|line| format!("| {line} |\n")).collect()
    }
}

/// Replaces newlines and tabs with spaces, and other control characters with U+FFFD.
pub(crate) fn to_single_line(text: &str) -> String {
    replace_control_characters(text).replace(['\n', '\t'], " ")
}

/// Converts `text` to one line of Markdown that renders literally.
pub(crate) fn escape_markdown(text: &str) -> String {
    let escape_character = |character: char| match character {
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' => format!("\\{character}"),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        // A word joiner stops GitHub from mentioning a user or linking an issue.
        '@' | '#' => format!("{character}\u{2060}"),
        _ => character.to_string(),
    };
    to_single_line(text).chars().map(escape_character).collect()
}
