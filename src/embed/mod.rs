//! Finds the markers in a file that is not part of the book, and replaces what is between them.

mod document;
mod markers;

pub(crate) use document::Document;
pub(crate) use markers::{Marker, MarkerContent, find_markers};
