//! Resolves what chapters refer to: link and image targets, anchors, and the files to publish.
//!
//! Input: a book, its files, and its values on each machine, since a URL may contain a value.
//! Output: [`References`], which is independent of the output format and shared by all machines.

mod assets;
mod book;
mod chapter;
mod label;
mod link;
mod raw_html;
mod resolver;
mod traversal;
mod value_text;

pub(crate) use assets::read_asset;
pub(crate) use book::{References, resolve_references};
pub(crate) use chapter::ChapterReferences;
pub(crate) use label::{find_anchor_label, format_anchor_number};
pub(crate) use link::Target;
pub(crate) use traversal::visit_displayed_nodes;
pub(crate) use value_text::{format_placeholder, substitute_placeholders};
