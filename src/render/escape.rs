//! Escaping for HTML and SVG.

use std::borrow::Cow;

/// Escapes `text` for use as element content or as a quoted attribute value.
pub(crate) fn escape_markup(text: &str) -> Cow<'_, str> {
    html_escape::encode_quoted_attribute(text)
}
