//! YAML that authors write, as a tree in which every scalar keeps its literal text and its source span.

mod node;
mod parse;

pub(crate) use node::{Entry, Node, NodeKind};
pub(crate) use parse::{convert_error, parse};
