//! The syntax of the ids that authors give to headings, figures, tables and equations.

/// Whether `text` is valid as an id.
pub(crate) fn is_valid_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| character.is_alphanumeric() || "-_:".contains(character))
}

/// Splits `text {#id}` into the text and the id.
pub(crate) fn split_trailing_id(text: &str) -> Option<(&str, &str)> {
    let (content, id) = text.trim_end().strip_suffix('}')?.rsplit_once("{#")?;
    is_valid_id(id).then(|| (content.trim_end(), id))
}

/// Splits `{#id} text` into the id and everything after the closing brace.
pub(crate) fn split_leading_id(text: &str) -> Option<(&str, &str)> {
    let attribute = text.trim_start_matches(' ').strip_prefix("{#")?;
    attribute.split_once('}').filter(|(id, _)| is_valid_id(id))
}
