//! Formats pieces of Markdown from arbitrary text.
//!
//! Escapes are character references. Unlike backslashes, they mean the same in every dialect and inside
//! raw HTML, which is what a line that starts with an `embed` marker is.

use pulldown_cmark::Alignment;

/// Escapes `text` so that it is displayed verbatim, on one line, anywhere except at the start of a line.
pub(super) fn escape_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    let mut follows_word = false;
    while let Some(character) = characters.next() {
        let next = characters.peek();
        match character {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' if next != Some(&' ') => escaped += "&amp;",
            '_' if follows_word && next.is_some_and(|next| next.is_alphanumeric()) => escaped.push('_'),
            '#' if follows_word => escaped.push('#'),
            '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '|' | '~' | '$' | '#' => {
                escaped += &format_character_reference(character)
            }
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
        follows_word = character.is_alphanumeric();
    }
    escaped
}

pub(super) fn format_character_reference(character: char) -> String {
    format!("&#{};", u32::from(character))
}

/// Escapes what would start a list, an underline or an indented block at the start of `line`.
pub(super) fn escape_line_start(line: &str) -> String {
    let line = line.trim_start_matches(' ');
    let (number, remainder) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let is_block_syntax = match remainder.as_bytes() {
        [b'.' | b')'] | [b'.' | b')', b' ', ..] => !number.is_empty(),
        [b'-' | b'+', b'0'..=b'9', ..] => false,
        [b'-' | b'+' | b'=' | b':', ..] => number.is_empty(),
        _ => false,
    };
    if !is_block_syntax {
        return line.to_owned();
    }
    format!("{number}{}{}", format_character_reference(remainder.as_bytes()[0].into()), &remainder[1..])
}

/// A run of at least `min_length` backticks that does not occur in `code`.
fn create_code_delimiter(code: &str, min_length: usize) -> String {
    let longest_run = code.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(min_length.max(longest_run + 1))
}

pub(super) fn format_code_span(code: &str) -> String {
    let delimiter = create_code_delimiter(code, 1);
    let needs_padding = (code.starts_with(['`', ' ']) || code.ends_with('`')) && !code.trim().is_empty();
    let padding = if needs_padding { " " } else { "" };
    format!("{delimiter}{padding}{code}{padding}{delimiter}")
}

pub(super) fn format_code_block(language: &str, code: &str) -> String {
    let fence = create_code_delimiter(code, 3);
    // Markdown ends a line at a carriage return, after which the prefix of a quote or a list would be missing.
    let code = code.replace("\r\n", "\n").replace('\r', "\n");
    let line_end = if code.is_empty() || code.ends_with('\n') { "" } else { "\n" };
    format!("{fence}{}\n{code}{line_end}{fence}", language.replace('`', ""))
}

/// The part of a link or an image that follows its text.
pub(super) fn format_destination(url: &str, title: &str) -> String {
    let mut destination = String::from("(");
    for (offset, character) in url.char_indices() {
        let starts_entity =
            || url[offset + 1..].trim_start_matches(char::is_alphanumeric).starts_with([';', '#']);
        match character {
            '&' if starts_entity() => destination += "&amp;",
            ..=' ' | '(' | ')' | '<' | '>' | '\\' | '"' | '`' | '|' | '{' => {
                destination += percent_encoding::percent_encode_byte(character as u8)
            }
            _ => destination.push(character),
        }
    }
    if !title.is_empty() {
        destination += &format!(" \"{}\"", escape_text(title).replace('"', "&quot;"));
    }
    destination + ")"
}

/// Formats a table whose first row is its header. The cells are inline Markdown.
pub(super) fn format_table(alignments: &[Alignment], rows: &[Vec<String>]) -> String {
    let format_row = |cells: &Vec<String>| {
        // Text has no pipes left, so these are in code, maths or HTML.
        let cells: Vec<String> =
            cells.iter().map(|cell| cell.replace('|', "\\|").replace('\n', " ")).collect();
        format!("| {} |", cells.join(" | "))
    };
    let delimiters = alignments.iter().map(|alignment| match alignment {
        Alignment::None => "---|",
        Alignment::Left => ":--|",
        Alignment::Center => ":-:|",
        Alignment::Right => "--:|",
    });
    let mut lines: Vec<String> = rows.iter().map(format_row).collect();
    lines.insert(1, format!("|{}", delimiters.collect::<String>()));
    lines.join("\n")
}

/// A paragraph of small plain text. GitHub removes `<small>`.
pub(super) fn format_small_print(text: &str) -> String {
    format!("<sub>{}</sub>", escape_text(text))
}

/// A folded element. `summary` is HTML, and `content` is Markdown, which Python-Markdown needs to be told.
pub(super) fn format_details(summary: &str, content: String) -> String {
    join_blocks([
        format!("<details markdown=\"1\">\n<summary>{summary}</summary>"),
        content,
        "</details>".into(),
    ])
}

/// Separates those of `blocks` that are not empty with blank lines.
pub(super) fn join_blocks(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Puts `first_prefix` before the first line of `text`, and `prefix` before the others.
pub(crate) fn prefix_lines(text: &str, first_prefix: &str, prefix: &str) -> String {
    let mut output = String::with_capacity(text.len());
    for (index, line) in text.split('\n').enumerate() {
        let prefix = if index == 0 { first_prefix } else { prefix };
        output += if line.is_empty() { prefix.trim_end() } else { prefix };
        output += line;
        output.push('\n');
    }
    output.pop();
    output
}
