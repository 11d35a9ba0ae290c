//! The HTML output format: a static site with one page for each chapter and machine.
//!
//! `site` writes all files. `page` puts a body into the theme's layout, and `renderer`, with the
//! modules that extend it, produces the body of a chapter. `check` validates without rendering.

mod check;
mod code;
mod comparison;
mod directives;
mod estimates;
mod figures;
mod highlight;
mod links;
mod machines;
mod math;
mod navigation;
mod page;
mod paths;
mod prose;
mod renderer;
mod search;
mod shortfall;
mod site;
mod table;
mod theme;
mod values;
mod view;
mod xray;

pub(crate) use check::check_inputs;
pub(crate) use paths::GeneratedPaths;
pub(crate) use site::render_site;
