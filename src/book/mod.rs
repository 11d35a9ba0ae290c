//! Parses a book's source files to chapters and directives, with source spans.

mod anchors;
mod callouts;
mod chapter;
mod config;
mod directives;
mod element_id;
mod floats;
mod footnotes;
mod ignored_directives;
mod ignored_files;
mod loader;
mod markdown;
mod placeholders;
mod prose;
mod sweep;
mod sweep_values;

pub(crate) use anchors::CounterKind;
pub(crate) use chapter::Chapter;
pub(crate) use config::Config;
pub(crate) use directives::{
    Block, BlockKind, BlockOptions, Case, ChartKind, DataSpec, LabelledFormula, MachineSelection, OnceMode,
    Setup, Visibility, XraySpec,
};
pub(crate) use loader::Book;
pub(crate) use placeholders::{EscapeContext, Placeholder, TextSegment, split_at_markers};
pub(crate) use prose::{
    CaptionedRun, ChartSpec, Definition, Directive, Estimate, Estimates, Node, PlotSpec, TableSpec,
    extract_plain_text,
};
