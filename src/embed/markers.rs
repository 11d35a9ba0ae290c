//! Parses the markers `<!-- benchbook: … -->` and `<!-- /benchbook -->`.

use crate::diagnostic::{Diagnostic, Diagnostics, Result, error, warning};
use crate::expression::Formula;
use crate::limits;
use crate::quantity::format;
use crate::source::{MappedText, Span};
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::ops::Range;

const COMMENT_START: &str = "<!--";
const COMMENT_END: &str = "-->";
const OPENING_KEYWORD: &str = "benchbook:";
const CLOSING_KEYWORD: &str = "/benchbook";
const SYNTAX_HINT: &str =
    "write `<!-- benchbook: a.md {{ expression }} -->` or `<!-- benchbook: a.md#name -->`";
const EXTENSIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_FOOTNOTES);

/// A pair of an opening and a closing marker.
pub(crate) struct Marker {
    /// The opening comment.
    pub span: Span,
    pub chapter_path: MappedText,
    pub content: MarkerContent,
    /// The bytes between the two comments.
    pub range: Range<usize>,
}

/// What a marker names.
pub(crate) enum MarkerContent {
    Value(Formula),
    Directive {
        name: MappedText,
        /// The indentation and `>` signs that keep a line in the marker's list item or quote.
        line_prefix: String,
    },
}

/// A comment that starts with one of the two keywords.
struct MarkerComment {
    range: Range<usize>,
    /// The text after the opening keyword, or `None` in a closing marker.
    argument: Option<MappedText>,
    /// Whether it starts a block of raw HTML, in which Markdown syntax has no effect.
    starts_html_block: bool,
}

/// The markers in the Markdown `text`, in order. Those in code are skipped.
pub(crate) fn find_markers(text: &MappedText, diagnostics: &mut Diagnostics) -> Vec<Marker> {
    let comments = diagnostics.collect_error(find_marker_comments(text)).unwrap_or_default();
    let mut comments = comments.into_iter().peekable();
    let mut markers = Vec::new();
    while let Some(opening) = comments.next() {
        let span = text.get_range_span(opening.range.clone());
        let Some(argument) = &opening.argument else {
            diagnostics.push(error("this closes no marker").with_span(&span).with_hint(SYNTAX_HINT));
            continue;
        };
        let Some(closing) = comments.next_if(|comment| comment.argument.is_none()) else {
            diagnostics.push(create_unclosed_error().with_span(&span));
            continue;
        };
        let result = parse_marker(text, argument, &span, opening.range.end..closing.range.start);
        let marker = diagnostics.collect_error(result.map_err(|diagnostic| diagnostic.with_span(&span)));
        if let Some(Marker { content: MarkerContent::Value(_), .. }) = marker
            && opening.starts_html_block
            && text.text[closing.range.end..]
                .lines()
                .next()
                .is_some_and(|rest| rest.contains(['*', '`', '[']))
        {
            let diagnostic = warning("Markdown syntax has no effect in a line that starts with a marker");
            diagnostics.push(diagnostic.with_span(&span).with_hint("put a word before the marker"));
        }
        markers.extend(marker);
    }
    markers
}

fn create_unclosed_error() -> Diagnostic {
    error("this marker is never closed").with_hint("add `<!-- /benchbook -->` after it")
}

fn parse_marker(
    text: &MappedText,
    argument: &MappedText,
    span: &Span,
    range: Range<usize>,
) -> Result<Marker> {
    let slice_trimmed = |part: &str| argument.slice_substring(part.trim());
    let (path, content) = if let Some((path, remainder)) = argument.text.split_once("{{")
        && let Some(expression) = remainder.trim_end().strip_suffix("}}")
    {
        // A closing marker in a later paragraph is another marker's, and the text up to it must not be lost.
        if text.text[range.clone()].trim().lines().any(|line| line.trim().is_empty()) {
            return Err(create_unclosed_error());
        }
        // A filter's pipe is escaped in a table. The replacement keeps the offsets.
        let mut expression = slice_trimmed(expression);
        expression.text = expression.text.replace("\\|", " |");
        (path, MarkerContent::Value(Formula::parse_with_filters(&expression)?))
    } else if let Some((path, name)) = argument.text.rsplit_once('#') {
        let line_prefix = get_line_prefix(&text.text[..span.range.start])?;
        (path, MarkerContent::Directive { name: slice_trimmed(name), line_prefix })
    } else {
        return Err(error("this marker names no expression or directive").with_hint(SYNTAX_HINT));
    };
    if path.trim().is_empty() {
        return Err(error("this marker names no chapter").with_hint(SYNTAX_HINT));
    }
    Ok(Marker { span: span.clone(), chapter_path: slice_trimmed(path), content, range })
}

/// The prefix of lines that continue the last line of `preceding`, which may only open quotes and list items.
fn get_line_prefix(preceding: &str) -> Result<String> {
    let earlier_lines =
        preceding.trim_end_matches(|character: char| " \t>-+*.)0123456789".contains(character));
    if !earlier_lines.is_empty() && !earlier_lines.ends_with('\n') {
        return Err(error("the marker of a table or a figure must start a line"));
    }
    Ok(preceding[earlier_lines.len()..].replace(|character| !matches!(character, '>' | '\t'), " "))
}

fn find_marker_comments(text: &MappedText) -> Result<Vec<MarkerComment>> {
    let mut comments = Vec::new();
    let mut scanned_end = 0;
    for (event, range) in Parser::new_ext(&text.text, EXTENSIONS).into_offset_iter() {
        let is_html_block = event == Event::Start(Tag::HtmlBlock);
        let is_html = is_html_block || matches!(event, Event::InlineHtml(_));
        let is_code = matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
        if !(is_html || is_code) || range.start < scanned_end {
            continue;
        }
        check_plain_text(text, scanned_end..range.start)?;
        scanned_end = range.end;
        if is_html {
            add_marker_comments(text, range, is_html_block, &mut comments)?;
        }
    }
    check_plain_text(text, scanned_end..text.text.len())?;
    if let Some(excess) = comments.get(2 * limits::MAX_PLACEHOLDERS) {
        let limit = format::format_exact(limits::MAX_PLACEHOLDERS as f64);
        let span = text.get_range_span(excess.range.clone());
        return Err(error(format!("this file has more than {limit} markers")).with_span(&span));
    }
    Ok(comments)
}

/// Appends the markers in `range` of `text`, which is raw HTML, to `comments`.
fn add_marker_comments(
    text: &MappedText,
    range: Range<usize>,
    is_html_block: bool,
    comments: &mut Vec<MarkerComment>,
) -> Result<()> {
    let mut offset = range.start;
    while let Some(distance) = text.text[offset..range.end].find(COMMENT_START) {
        let start = offset + distance;
        let Some((body, _)) = text.text[start + COMMENT_START.len()..range.end].split_once(COMMENT_END)
        else {
            return check_plain_text(text, start..range.end);
        };
        let starts_html_block =
            is_html_block && offset == range.start && text.text[offset..start].trim().is_empty();
        offset = start + COMMENT_START.len() + body.len() + COMMENT_END.len();
        let argument = strip_keyword(body, OPENING_KEYWORD).map(|argument| text.slice_substring(argument));
        if argument.is_some() || strip_keyword(body, CLOSING_KEYWORD).is_some() {
            comments.push(MarkerComment { range: start..offset, argument, starts_html_block });
        }
    }
    Ok(())
}

/// Rejects an unescaped marker in `range` of `text`, which Markdown reads as neither a comment nor code.
fn check_plain_text(text: &MappedText, range: Range<usize>) -> Result<()> {
    for (distance, _) in text.text[range.clone()].match_indices(COMMENT_START) {
        let start = range.start + distance;
        let body_start = start + COMMENT_START.len();
        if strip_keyword(&text.text[body_start..], OPENING_KEYWORD).is_some()
            && !text.text[..start].ends_with('\\')
        {
            return Err(error("this marker is not a complete comment")
                .with_span(&text.get_range_span(start..body_start))
                .with_hint("end it with `-->`, and in a table write a filter's `|` as `\\|`"));
        }
    }
    Ok(())
}

/// The text after `keyword`, if `body` starts with it in any letter case.
fn strip_keyword<'a>(body: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, remainder) = body.trim_start().split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(remainder)
}
