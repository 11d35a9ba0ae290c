//! Draws charts as SVG. plotters computes the geometry, and the theme's CSS supplies the colours.
//!
//! Lengths are in pixels unless stated otherwise, and y coordinates increase downwards.

mod axis_range;
mod axis_scale;
mod bars;
mod canvas;
mod estimates;
mod frame;
mod geometry;
mod heatmap;
mod marks;
mod plot;
mod point_labels;
mod series;
mod series_labels;
mod standalone;
mod svg;
mod text;
mod ticks;
mod tooltip;

pub(crate) use estimates::{ESTIMATES_ALT_TEXT, create_estimates_chart};
pub(crate) use standalone::render_standalone_svg;
pub(crate) use svg::{describe_chart, render_svg};
