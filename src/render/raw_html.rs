//! Renders the author's raw HTML. Only its placeholders and the URLs of its links change.

use crate::book::{Chapter, EscapeContext, Placeholder, TextSegment, split_at_markers};
use crate::evaluate::{EvaluatedChapter, FormattedValue};
use crate::references::{ChapterReferences, Target, format_placeholder};
use crate::render::escape::escape_markup;

/// Characters that can end a JavaScript string or a `<script>` element, or start an interpolation.
const SPECIAL_IN_SCRIPT: [char; 8] = ['<', '>', '"', '\'', '`', '\\', '$', '\n'];

/// Renders `html`, a node of `chapter`. `get_url` gives the output format's URL for a link's target.
pub(crate) fn render_raw_html(
    html: &str,
    chapter: &Chapter,
    evaluated: &EvaluatedChapter,
    references: &ChapterReferences,
    get_url: impl Fn(&Target) -> String,
) -> String {
    let mut output = String::with_capacity(html.len());
    let mut copied_end = 0;
    for link in references.get_raw_html_links(html, evaluated) {
        let url = get_url(link.target);
        if url != link.url {
            push_substituted_html(&html[copied_end..link.range.start], chapter, evaluated, &mut output);
            output += &escape_markup(&url);
            copied_end = link.range.end;
        }
    }
    push_substituted_html(&html[copied_end..], chapter, evaluated, &mut output);
    output
}

/// Appends `html` to `output`, with each placeholder replaced by its escaped text.
fn push_substituted_html(html: &str, chapter: &Chapter, evaluated: &EvaluatedChapter, output: &mut String) {
    for piece in split_at_markers(html) {
        match piece {
            TextSegment::Text(text) => output.push_str(text),
            TextSegment::Placeholder(index) => {
                output.push_str(&escape_placeholder(index, chapter, evaluated))
            }
        }
    }
}

fn escape_placeholder(index: usize, chapter: &Chapter, evaluated: &EvaluatedChapter) -> String {
    if let Some(Placeholder::Value(_, EscapeContext::Script)) = chapter.placeholders.get(index)
        && let Some(value) = evaluated.formatted_values.get(&index)
    {
        return escape_in_script(value);
    }
    // In Markdown, a blank line would end the HTML.
    escape_markup(&format_placeholder(index, chapter, evaluated))
        .replace('\n', "&#10;")
        .replace('\r', "&#13;")
}

/// Escapes JSON for use as a JavaScript expression, and other values for use in any kind of string literal.
fn escape_in_script(value: &FormattedValue) -> String {
    if let FormattedValue::Json(json) = value {
        return json.replace('<', "\\u003c");
    }
    let mut escaped = String::new();
    for character in value.to_text().chars() {
        if SPECIAL_IN_SCRIPT.contains(&character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
