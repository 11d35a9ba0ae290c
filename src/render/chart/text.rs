//! Measures text, and wraps or truncates it to fit a width.

use super::geometry::LINE_HEIGHT;
use crate::evaluate::Axis;

/// Longer labels are cut before wrapping, which takes quadratic time.
const MAX_LABEL_BYTES: usize = 1000;
const ELLIPSIS_WIDTH: i32 = 10;

/// The width of `text` at the theme's font size of 13 px. It is an overestimate, as the font is unknown.
pub(crate) fn estimate_width(text: &str) -> i32 {
    let get_glyph_width = |character: char| match character {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | '.' | ',' | ':' | ';' | '(' | ')' | '[' | ']' | ' ' | '\''
        | '/' | '-' | '|' => 4.8,
        // The range starts at the CJK blocks.
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '\u{2e80}'.. => 13.0,
        'A'..='Z' | '=' | '+' | '<' | '>' | '&' | '×' => 9.8,
        _ => 8.0,
    };
    text.chars().map(get_glyph_width).sum::<f64>().ceil() as i32
}

pub(crate) fn get_max_width(lines: &[String]) -> i32 {
    lines.iter().map(|line| estimate_width(line)).max().unwrap_or(0)
}

pub(crate) fn get_height(lines: &[String]) -> i32 {
    lines.len() as i32 * LINE_HEIGHT
}

/// Breaks `text` into at most `max_lines` lines of `width` pixels. An ellipsis replaces the remainder.
pub(crate) fn wrap_text(text: &str, width: i32, max_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut remainder = text[..text.floor_char_boundary(MAX_LABEL_BYTES)].trim();
    while estimate_width(remainder) > width {
        let boundaries = remainder.char_indices().skip(1).map(|(offset, _)| offset);
        let fits = |&end: &usize| estimate_width(&remainder[..end]) + ELLIPSIS_WIDTH <= width;
        let Some(max_end) = boundaries.take_while(fits).last() else { break };
        if lines.len() + 1 == max_lines {
            lines.push(format!("{}…", &remainder[..max_end]));
            return lines;
        }
        let end = remainder[..max_end].rfind([' ', '.', '_']).map_or(max_end, |separator| separator + 1);
        lines.push(remainder[..end].trim_end().to_owned());
        remainder = remainder[end..].trim_start();
    }
    lines.push(remainder.to_owned());
    lines
}

/// Shortens `text` to one line of `width` pixels.
pub(crate) fn truncate_text(text: &str, width: i32) -> String {
    wrap_text(text, width, 1).concat()
}

/// Shortens `text` to one line of `width` pixels, but keeps its last two words, which are often a value.
pub(crate) fn shorten_middle(text: &str, width: i32) -> String {
    let (head, tail) =
        text.split_at(text.rmatch_indices(' ').nth(1).map_or(text.len(), |(offset, _)| offset));
    let head_width = width - estimate_width(tail);
    if head_width < width / 3 { truncate_text(text, width) } else { truncate_text(head, head_width) + tail }
}

/// The title of the value axis of a bar chart or a heatmap, where a logarithmic scale is easily overlooked.
pub(crate) fn format_value_title(axis: &Axis) -> String {
    if axis.is_logarithmic { format!("{} (log scale)", axis.label) } else { axis.label.clone() }
}
