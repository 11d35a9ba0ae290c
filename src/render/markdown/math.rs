//! Renders maths as TeX between dollar signs, with its values inserted.

use super::renderer::MarkdownRenderer;
use crate::book::{TextSegment, split_at_markers};
use crate::references::format_anchor_number;

/// Characters that are special in TeX, Markdown or HTML. No escape for them works in all three.
const SPECIAL_CHARACTERS: &str = "\\{}$%&#_^~<>[]*`|";
/// The distance from a printable ASCII character to its full-width form, which is special nowhere.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

impl MarkdownRenderer<'_> {
    /// A formula that `is_block` is surrounded by blank lines. One with an `id` is numbered.
    pub(super) fn render_math(&mut self, tex: &str, is_block: bool, id: Option<&str>) -> String {
        // A line of TeX that starts with `-` or `=` would be read as Markdown, so the lines are joined.
        let lines: Vec<&str> = tex.lines().map(|line| strip_comment(line).trim()).collect();
        let mut formula = String::new();
        for segment in split_at_markers(lines.join(" ").trim()) {
            match segment {
                TextSegment::Text(text) => formula += text,
                TextSegment::Placeholder(index) => {
                    let text: String =
                        self.format_placeholder(index).chars().map(replace_special_character).collect();
                    formula += &format!("{{\\text{{{text}}}}}");
                }
            }
        }
        let anchor = id.map_or_default(|id| self.render_anchor(id));
        if let Some(number) = id.and_then(|id| format_anchor_number(self.chapter, id)) {
            formula += &format!(" \\qquad {number}");
        }
        if !is_block {
            return format!("{anchor}${formula}$");
        }
        // The empty group keeps a leading sign from starting a list.
        let guard = if formula.starts_with(['-', '+', '*', '=', '>', '#']) { "{}" } else { "" };
        format!("\n\n{anchor}\n\n$$\n{guard}{formula}\n$$\n\n")
    }
}

fn strip_comment(line: &str) -> &str {
    let start = line.match_indices('%').find(|&(offset, _)| !line[..offset].ends_with('\\'));
    start.map_or(line, |(offset, _)| &line[..offset])
}

fn replace_special_character(character: char) -> char {
    if SPECIAL_CHARACTERS.contains(character) {
        return char::from_u32(u32::from(character) + FULL_WIDTH_OFFSET).unwrap_or(' ');
    }
    if character.is_control() { ' ' } else { character }
}
