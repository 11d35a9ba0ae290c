//! The Markdown output format: GitHub-flavoured Markdown with standalone SVG files, for one machine.
//!
//! `site` writes a page for each chapter, and `embed` calls the same `renderer` for single values and
//! directives. `syntax` has the functions that keep arbitrary text from being parsed as markup.

mod blocks;
mod code;
mod elements;
mod figures;
mod inline;
mod math;
mod renderer;
mod site;
mod syntax;
mod tables;

pub(crate) use renderer::{Destination, IMAGE_DIRECTORY, MarkdownContext, MarkdownRenderer};
pub(crate) use site::{SUMMARY_PAGE, is_generated_path, render_site};
pub(crate) use syntax::prefix_lines;
