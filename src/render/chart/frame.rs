//! The plotting area of a chart with two axes: its grid, its tick labels, and shapes in data coordinates.

use super::axis_scale::AxisScale;
use super::canvas::{Align, Canvas};
use super::geometry::{Edges, Position, SUBPIXELS};
use super::text;
use plotters::coord::Shift;
use plotters::prelude::*;

/// The height of the tick labels below the plotting area.
const TICK_LABELS_HEIGHT: i32 = 24;
const TICK_LENGTH: i32 = 4;
/// The distance from the bottom of the plotting area to the top of the x axis title.
const X_TITLE_OFFSET: i32 = TICK_LABELS_HEIGHT + 2;
const X_TITLE_BOTTOM_MARGIN: i32 = 4;

/// A point in the units of the two axes.
#[derive(Clone, Copy)]
pub(crate) struct PlotPoint {
    pub x: f64,
    pub y: f64,
}

impl PlotPoint {
    pub(crate) fn new(x: f64, y: f64) -> PlotPoint {
        PlotPoint { x, y }
    }

    fn to_coordinates(self) -> (f64, f64) {
        (self.x, self.y)
    }
}

/// Draws in the plotting area. Every shape is black, since the theme's CSS sets the colours.
pub(crate) struct PlotArea<'a> {
    pub canvas: &'a Canvas,
    pub edges: Edges,
    area: DrawingArea<Canvas, Cartesian2d<AxisScale, AxisScale>>,
}

impl<'a> PlotArea<'a> {
    /// Draws the grid and the tick labels of a plotting area with `edges`.
    pub(crate) fn draw_grid(
        canvas: &'a Canvas,
        edges: Edges,
        x_scale: AxisScale,
        y_scale: AxisScale,
    ) -> PlotArea<'a> {
        let root: DrawingArea<Canvas, Shift> =
            canvas.create_drawing_area(edges.right, edges.bottom + TICK_LABELS_HEIGHT);
        let mut context = ChartBuilder::on(&root)
            .margin_top(edges.top * SUBPIXELS)
            .y_label_area_size(edges.left * SUBPIXELS)
            .x_label_area_size(TICK_LABELS_HEIGHT * SUBPIXELS)
            .build_cartesian_2d(x_scale, y_scale)
            .expect("drawing on a canvas cannot fail");
        canvas.add_group("grid", "", || {
            let mut mesh = context.configure_mesh();
            mesh.set_all_tick_mark_size(TICK_LENGTH * SUBPIXELS).axis_style(TRANSPARENT).draw().ok();
        });
        PlotArea { canvas, edges, area: context.plotting_area().clone() }
    }

    /// The lowest values of both axes.
    pub(crate) fn get_min_corner(&self) -> PlotPoint {
        PlotPoint::new(self.area.get_x_range().start, self.area.get_y_range().start)
    }

    /// The highest values of both axes.
    pub(crate) fn get_max_corner(&self) -> PlotPoint {
        PlotPoint::new(self.area.get_x_range().end, self.area.get_y_range().end)
    }

    pub(crate) fn to_position(&self, point: PlotPoint) -> Position {
        let (x, y) = self.area.map_coordinate(&point.to_coordinates());
        Position::new(x / SUBPIXELS, y / SUBPIXELS)
    }

    pub(crate) fn draw_path(&self, vertices: impl IntoIterator<Item = PlotPoint>) {
        let coordinates: Vec<_> = vertices.into_iter().map(PlotPoint::to_coordinates).collect();
        self.area.draw(&PathElement::new(coordinates, BLACK)).ok();
    }

    pub(crate) fn draw_rectangle(&self, corners: [PlotPoint; 2]) {
        self.area.draw(&Rectangle::new(corners.map(PlotPoint::to_coordinates), BLACK.filled())).ok();
    }

    /// `radius` is in pixels.
    pub(crate) fn draw_circle(&self, center: PlotPoint, radius: i32) {
        self.area.draw(&Circle::new(center.to_coordinates(), radius * SUBPIXELS, BLACK.filled())).ok();
    }

    /// Draws the title of the x axis, centred below its tick labels.
    pub(crate) fn draw_x_title(&self, lines: &[String]) {
        let center = (self.edges.left + self.edges.right) / 2;
        let position = Position::new(center, self.edges.bottom + X_TITLE_OFFSET);
        self.canvas.add_text_lines(lines, position, Align::Middle);
    }

    /// The y coordinate below an x axis title of `lines`, including its margin.
    pub(crate) fn get_x_title_bottom(&self, lines: &[String]) -> i32 {
        self.edges.bottom + X_TITLE_OFFSET + text::get_height(lines) + X_TITLE_BOTTOM_MARGIN
    }
}
