//! Detects a thousands separator that the grammar has read as a comma between two items.

use super::syntax::{Expr, ExprKind};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::source::MappedText;

/// Rejects `max(1,000, 5)` and `[1,500, 2,500]`, but not `[100,200,300]`.
///
/// A comma is a thousands separator if the next item has a leading zero, or if another comma of the same
/// list is followed by a space.
pub(super) fn check_separators(text: &MappedText, root: &Expr) -> Result<()> {
    let mut stack = vec![root];
    while let Some(expr) = stack.pop() {
        let children = expr.list_children();
        let items = match &expr.kind {
            ExprKind::List(_) => &children[..],
            ExprKind::Call(_, arguments) => &children[..arguments.len()],
            _ => &[],
        };
        let item_ends = items.array_windows().map(|[item, _]| item.range.end);
        let has_spaces = item_ends.clone().any(|end| text.text[end..].starts_with(", "));
        for end in item_ends.filter(|&end| is_digit_separator(&text.text, end)) {
            if has_spaces || text.text[end..].starts_with(",0") {
                return Err(create_separator_error(text, end));
            }
        }
        stack.extend(children);
    }
    Ok(())
}

/// Whether `text` has a comma at `offset`, after an integer of up to three digits and before exactly three.
pub(super) fn is_digit_separator(text: &str, offset: usize) -> bool {
    let Some(following) = text[offset..].strip_prefix(',') else { return false };
    let is_word_character = |character: char| character.is_alphanumeric() || "._".contains(character);
    let preceding = text[..offset].rsplit(|character| !is_word_character(character)).next().unwrap_or("");
    (1..=3).contains(&preceding.len())
        && preceding.bytes().all(|byte| byte.is_ascii_digit())
        && following.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// The error for the comma at `offset`.
pub(super) fn create_separator_error(text: &MappedText, offset: usize) -> Diagnostic {
    error("a comma has split this number")
        .with_span(&text.get_range_span(offset..offset + 1))
        .with_hint("write 1000 or 1_000, not 1,000; between two numbers, put a space after the comma")
}
