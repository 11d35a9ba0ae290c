//! Finds text that looks like a directive, in places where Markdown makes it a listing or raw HTML.

use super::directives::{Fence, is_known_option_line};
use super::placeholders::count_verbatim_delimiters;
use crate::diagnostic::{Diagnostic, Result, error, warning};
use crate::languages::find_language;
use crate::source::MappedText;

const MIN_FENCE_LENGTH: usize = 3;

/// Rejects a directive in the HTML block `html`, unless it is in a comment or another verbatim element.
pub(super) fn check_html_block(html: &MappedText) -> Result<()> {
    let mut verbatim_depth = 0;
    for line in html.text.lines() {
        if verbatim_depth <= 0 && opens_directive(html, line) {
            return Err(error("this directive is part of the HTML above it, so it would not run")
                .with_span(&html.slice_substring(line).get_span())
                .with_hint("put a blank line before it"));
        }
        verbatim_depth += count_verbatim_delimiters(line);
    }
    Ok(())
}

/// A warning if `code`, the content of a listing in `language`, contains a directive or an option.
///
/// `opening_line` is the listing's first line in the source: its fence, if it has one.
pub(super) fn check_listing(
    opening_line: Option<&str>,
    language: &str,
    code: &MappedText,
) -> Option<Diagnostic> {
    let create_warning = |message: &str, line: &str, hint: &str| {
        Some(warning(message).with_span(&code.slice_substring(line).get_span()).with_hint(hint))
    };
    if let Some(line) = code.text.lines().find(|line| opens_directive(code, line)) {
        let Some(opening_line) = opening_line else {
            let message = "this directive is indented so far that it is a listing, which does not run";
            return create_warning(
                message,
                line,
                "indent it less, or put it in a ````markdown fence to show it",
            );
        };
        // A listing that is meant to show a directive has a fence that the directive's end does not close.
        let is_shown = !split_fence(line).0.starts_with(split_fence(opening_line).0);
        let message = "this directive is inside a listing, so it does not run";
        return create_warning(message, line, "close the listing above it").filter(|_| !is_shown);
    }
    let prefix = match find_language(language) {
        Some(language) => language.get_option_prefix(),
        None if language.is_empty() => "#|",
        None => return None,
    };
    let line = code.text.lines().find(|line| is_known_option_line(line, prefix))?;
    let hint = "start the block with `LANGUAGE bench NAME`, or with `text` if it is only shown";
    create_warning(
        "this option has no effect, because its block is a listing, which does not run",
        line,
        hint,
    )
}

/// Splits `line` into its leading backticks or tildes and the remainder, ignoring quote prefixes.
fn split_fence(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    line.split_at(line.len() - line.trim_start_matches(['`', '~']).len())
}

/// Whether `line`, which is borrowed from `text`, is the opening fence of a directive, valid or not.
fn opens_directive(text: &MappedText, line: &str) -> bool {
    let (fence, info) = split_fence(line);
    fence.len() >= MIN_FENCE_LENGTH && !matches!(Fence::parse(info, &text.get_range_span(0..0)), Ok(None))
}
