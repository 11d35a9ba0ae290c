//! Replaces `{{ }}` values and maths by markers, so that the Markdown parser cannot misinterpret them.

mod extract;
mod marker;
mod regions;

pub(crate) use extract::{count_verbatim_delimiters, extract_placeholders};
pub(crate) use marker::{
    EscapeContext, Placeholder, TextSegment, escape_markers, register_placeholder, split_at_markers,
};
