//! The scanner that finds values and maths in Markdown text.

use super::marker::{EscapeContext, MARKER_START, Placeholder, register_placeholder};
use super::regions::MarkdownRegions;
use crate::book::element_id::split_leading_id;
use crate::diagnostic::{Diagnostics, error};
use crate::expression::{BRACE_ESCAPE_HINT, Formula};
use crate::limits;
use crate::quantity::format;
use crate::source::MappedText;
use std::collections::HashMap;
use std::ops::Range;

/// The first byte of the UTF-8 encoding of `MARKER_START`.
const MARKER_FIRST_BYTE: u8 = 0xef;

/// The strings that start and end a construct.
#[derive(Clone, Copy, PartialEq)]
struct Delimiters {
    open: &'static str,
    close: &'static str,
}

const VALUE: Delimiters = Delimiters { open: "{{", close: "}}" };
const INLINE_DOLLARS: Delimiters = Delimiters { open: "$", close: "$" };
const DISPLAY_DOLLARS: Delimiters = Delimiters { open: "$$", close: "$$" };
const INLINE_PARENTHESES: Delimiters = Delimiters { open: "\\(", close: "\\)" };
const DISPLAY_BRACKETS: Delimiters = Delimiters { open: "\\[", close: "\\]" };
const SCRIPT_ELEMENT: Delimiters = Delimiters { open: "<script", close: "</script" };
/// The raw HTML in which nothing is extracted.
const VERBATIM_ELEMENTS: [Delimiters; 4] = [
    Delimiters { open: "<!--", close: "-->" },
    Delimiters { open: "<code", close: "</code" },
    Delimiters { open: "<pre", close: "</pre" },
    Delimiters { open: "<style", close: "</style" },
];

/// Returns `text` with its values and maths replaced by markers, and appends those to `placeholders`.
pub(crate) fn extract_placeholders(
    text: &MappedText,
    placeholders: &mut Vec<Placeholder>,
    diagnostics: &mut Diagnostics,
) -> MappedText {
    let mut scanner = Scanner {
        text,
        regions: MarkdownRegions::scan(&text.text),
        search_cache: HashMap::new(),
        script_end: 0,
        placeholders,
        diagnostics,
    };
    scanner.extract_range(0..text.text.len(), false)
}

/// The number of scripts, comments and other verbatim elements that `html` opens, minus those that it closes.
pub(crate) fn count_verbatim_delimiters(html: &str) -> isize {
    let count = |delimiter| html.matches(delimiter).count() as isize;
    VERBATIM_ELEMENTS
        .iter()
        .chain([&SCRIPT_ELEMENT])
        .map(|element| count(element.open) - count(element.close))
        .sum()
}

struct Scanner<'a> {
    text: &'a MappedText,
    regions: MarkdownRegions,
    /// For each closing delimiter, the range from the start of the last search to its result. Without this,
    /// many unclosed opening delimiters would take quadratic time.
    search_cache: HashMap<&'static str, Range<usize>>,
    /// Offset of the end of the most recent `<script>` element.
    script_end: usize,
    placeholders: &'a mut Vec<Placeholder>,
    diagnostics: &'a mut Diagnostics,
}

/// The result of scanning at one offset.
struct Token {
    /// The offset at which scanning continues.
    end: usize,
    /// What replaces the text up to `end`, or `None` if that text is kept.
    placeholder: Option<Placeholder>,
}

impl Token {
    fn unchanged(end: usize) -> Token {
        Token { end, placeholder: None }
    }

    fn marker_character(start: usize) -> Token {
        Token { end: start + MARKER_START.len_utf8(), placeholder: Some(Placeholder::Literal(MARKER_START)) }
    }
}

impl Scanner<'_> {
    /// The text in `range` with markers substituted. `is_math` tells whether it is TeX or Markdown.
    fn extract_range(&mut self, range: Range<usize>, is_math: bool) -> MappedText {
        let text = self.text;
        let mut output = text.slice(range.start..range.start);
        let mut copied_end = range.start;
        let mut offset = range.start;
        while let Some(start) = self.find_token_start(offset..range.end) {
            let token =
                if is_math { self.scan_tex_token(start, range.end) } else { self.scan_markdown_token(start) };
            if self.placeholders.len() >= limits::MAX_PLACEHOLDERS {
                let limit = format::format_exact(limits::MAX_PLACEHOLDERS as f64);
                let diagnostic = error(format!("this chapter has more than {limit} values and formulas"));
                self.diagnostics
                    .push(diagnostic.with_span(&text.get_range_span(start..start)).with_hint("split it"));
                break;
            }
            if let Some(placeholder) = token.placeholder {
                output.push(&text.slice(copied_end..start));
                output.push_generated(
                    &register_placeholder(placeholder, self.placeholders),
                    text.get_source_offset(start),
                );
                copied_end = token.end;
            }
            offset = token.end;
        }
        output.push(&text.slice(copied_end..range.end));
        output
    }

    /// The offset of the first byte in `range` that can start a token.
    fn find_token_start(&self, range: Range<usize>) -> Option<usize> {
        let can_start_token = |byte: &u8| matches!(*byte, b'{' | b'$' | b'\\' | b'<' | MARKER_FIRST_BYTE);
        let bytes = self.text.text.as_bytes().get(range.clone())?;
        Some(range.start + bytes.iter().position(can_start_token)?)
    }

    fn scan_markdown_token(&mut self, start: usize) -> Token {
        if let Some(code) = self.regions.find_code(start) {
            return Token::unchanged(code.end);
        }
        let remainder = &self.text.text[start..];
        let is_markup = self.regions.is_markup(start);
        let token = match remainder.as_bytes() {
            [b'{', b'{', ..] => Some(self.scan_value(start)),
            [b'<', ..] if is_markup => Some(self.scan_html_tag(start)),
            _ if remainder.starts_with(MARKER_START) => Some(Token::marker_character(start)),
            _ if is_markup => None,
            [b'$', b'$', ..] => self.scan_math(start, DISPLAY_DOLLARS).or(Some(Token::unchanged(start + 2))),
            [b'$', ..] => self.scan_math(start, INLINE_DOLLARS),
            [b'\\', b'(', ..] => self.scan_math(start, INLINE_PARENTHESES),
            [b'\\', b'[', ..] => self.scan_math(start, DISPLAY_BRACKETS),
            [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => Some(Token::unchanged(start + 2)),
            _ => None,
        };
        token.unwrap_or(Token::unchanged(start + 1))
    }

    fn scan_tex_token(&mut self, start: usize, tex_end: usize) -> Token {
        let remainder = &self.text.text[start..tex_end];
        if remainder.starts_with(MARKER_START) {
            return Token::marker_character(start);
        }
        // The spaces in `{{ x }}` distinguish a value from TeX's own nested braces.
        let is_value = remainder
            .strip_prefix("{{ ")
            .and_then(|content| content.split_once('}'))
            .is_some_and(|(expression, following)| expression.ends_with(' ') && following.starts_with('}'));
        if is_value { self.scan_value(start) } else { Token::unchanged(start + 1) }
    }

    /// The offset of the first `delimiter` at or after `start`.
    fn find_delimiter(&mut self, delimiter: &'static str, start: usize) -> Option<usize> {
        let text = &self.text.text;
        let offset = match self.search_cache.get(delimiter) {
            Some(searched) if (searched.start..=searched.end).contains(&start) => searched.end,
            _ => text[start..].find(delimiter).map_or(text.len(), |distance| start + distance),
        };
        self.search_cache.insert(delimiter, start..offset);
        (offset < text.len()).then_some(offset)
    }

    /// Skips a verbatim element or a comment, and records the end of a `<script>` element.
    fn scan_html_tag(&mut self, start: usize) -> Token {
        let remainder = &self.text.text[start..];
        if remainder.starts_with(SCRIPT_ELEMENT.open) {
            self.update_script_end(start);
        }
        if start >= self.script_end
            && let Some(element) =
                VERBATIM_ELEMENTS.iter().find(|element| remainder.starts_with(element.open))
            && let Some(end) = self.find_delimiter(element.close, start)
        {
            return Token::unchanged(end);
        }
        Token::unchanged(start + 1)
    }

    fn update_script_end(&mut self, start: usize) {
        self.script_end = self.find_delimiter(SCRIPT_ELEMENT.close, start).unwrap_or(usize::MAX);
    }

    fn scan_value(&mut self, start: usize) -> Token {
        let content_start = start + VALUE.open.len();
        let content_end = self.find_delimiter(VALUE.close, start);
        let Some(content_end) = content_end.filter(|&end| !self.regions.has_blank_line_between(start, end))
        else {
            let diagnostic =
                error("this `{{` is never closed").with_span(&self.text.get_range_span(start..content_start));
            self.diagnostics.push(diagnostic.with_hint(BRACE_ESCAPE_HINT));
            return Token::unchanged(content_start);
        };
        let content = self.strip_quote_prefixes(self.text.slice(content_start..content_end), start);
        let formula = self.diagnostics.collect_error(Formula::parse_with_filters(&content));
        let context = if start < self.script_end { EscapeContext::Script } else { EscapeContext::Text };
        // A `</script` inside the value is part of a string literal, and does not end the element.
        if (start..content_end).contains(&self.script_end) {
            self.update_script_end(content_end);
        }
        let placeholder = formula.map(|formula| Placeholder::Value(formula, context));
        Token { end: content_end + VALUE.close.len(), placeholder }
    }

    /// Returns `None` if the opening delimiter at `start` does not start maths.
    fn scan_math(&mut self, start: usize, delimiters: Delimiters) -> Option<Token> {
        let text = self.text;
        let is_display = [DISPLAY_DOLLARS, DISPLAY_BRACKETS].contains(&delimiters);
        let tex_start = start + delimiters.open.len();
        let tex_end = self.find_math_end(start, delimiters)?;
        let mut end = tex_end + delimiters.close.len();
        let tex = &text.text[tex_start..tex_end];
        let crosses_boundary = self.regions.has_blank_line_between(start, tex_end)
            || self.regions.find_code(tex_end).is_some()
            || (!is_display && self.regions.has_block_start_between(start, tex_end));
        if crosses_boundary || tex.trim().is_empty() || is_prose(delimiters, tex, &text.text[end..]) {
            return None;
        }
        if tex.len() > limits::MAX_MATH_BYTES || get_brace_depth(tex) > limits::MAX_NESTING_DEPTH {
            let message = format!(
                "this maths exceeds the limit of {} bytes or {} nested braces",
                format::format_exact(limits::MAX_MATH_BYTES as f64),
                limits::MAX_NESTING_DEPTH
            );
            self.diagnostics.push(error(message).with_span(&text.get_range_span(start..tex_start)));
            return Some(Token::unchanged(end));
        }
        let mut id = None;
        if is_display && let Some((name, remainder)) = split_leading_id(&text.text[end..]) {
            id = Some(name.to_owned());
            end = text.text.len() - remainder.len();
        }
        let tex = self.extract_range(tex_start..tex_end, true);
        let tex = self.strip_quote_prefixes(tex, start);
        Some(Token { end, placeholder: Some(Placeholder::Math { tex, display: is_display, id }) })
    }

    /// The offset of the delimiter that closes the maths at `start`. An escaped `\$` does not close `$`.
    fn find_math_end(&mut self, start: usize, delimiters: Delimiters) -> Option<usize> {
        let mut end = self.find_delimiter(delimiters.close, start + delimiters.open.len())?;
        while delimiters == INLINE_DOLLARS
            && self.text.text[..end].ends_with('\\')
            && end - start < limits::MAX_MATH_BYTES
        {
            end = self.find_delimiter(delimiters.close, end + 1)?;
        }
        Some(end)
    }

    /// Removes the `>` prefixes from the continuation lines of `content`, if `start` is in a block quote.
    fn strip_quote_prefixes(&self, content: MappedText, start: usize) -> MappedText {
        if !content.text.contains('\n') {
            return content;
        }
        let first_line = self.text.text[..start].rsplit('\n').next().unwrap_or("");
        if !first_line.trim_start().starts_with('>') {
            return content;
        }
        let mut stripped = content.slice_empty();
        for (index, line) in content.lines().enumerate() {
            let line = if index == 0 {
                line
            } else {
                line.slice_substring(line.text.trim_start_matches(['>', ' ']))
            };
            stripped.push(&line);
        }
        stripped
    }
}

/// Whether `content` between `delimiters` is ordinary text. `following` is the text after the closing one.
fn is_prose(delimiters: Delimiters, content: &str, following: &str) -> bool {
    let has_leading_space = content.starts_with(char::is_whitespace);
    let has_trailing_space = content.ends_with(char::is_whitespace);
    if delimiters == INLINE_DOLLARS {
        // These are prices, as in `$3-$20` and `$5 or $6`.
        return has_leading_space
            || has_trailing_space
            || following.starts_with(|next: char| next.is_ascii_digit());
    }
    // These are escaped brackets, as in `\[1\]`.
    delimiters == DISPLAY_BRACKETS
        && !(has_leading_space && has_trailing_space)
        && !content.contains(['\\', '^', '_', '='])
}

fn get_brace_depth(tex: &str) -> usize {
    limits::get_bracket_depth(&tex.replace(['(', '[', ')', ']'], ""))
}
