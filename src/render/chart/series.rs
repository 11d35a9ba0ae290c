//! Draws one series of a line, step or scatter chart.

use super::frame::{PlotArea, PlotPoint};
use super::tooltip::{format_tooltip, is_flagged};
use crate::book::ChartKind;
use crate::evaluate::{Chart, DataPoint, Line};

/// A series with more points than this has no markers, or small ones in a scatter chart.
const MAX_SPARSE_POINTS: usize = 80;
/// A series with more points than this has no tooltips on its markers.
const MAX_TOOLTIP_POINTS: usize = 500;
const MARKER_RADIUS: i32 = 3;
const SMALL_MARKER_RADIUS: i32 = 2;

/// The CSS classes of `chart.lines[index]`.
pub(crate) fn get_series_classes(chart: &Chart, index: usize) -> String {
    let line = &chart.lines[index];
    format!("{} s{}", if line.is_curve { "curve" } else { "series" }, line.color_index)
}

pub(crate) fn draw_series(frame: &PlotArea, chart: &Chart, line: &Line) {
    let is_scatter = chart.kind == ChartKind::Scatter;
    if line.is_curve || !is_scatter {
        frame.canvas.add_group("stroke", &line.label, || {
            if chart.kind == ChartKind::Step && !line.is_curve {
                frame.draw_path(get_step_vertices(&line.points));
            } else {
                frame.draw_path(line.points.iter().map(to_plot_point));
            }
        });
    }

    let is_dense = line.points.len() > MAX_SPARSE_POINTS;
    // A curve of one point would be invisible without a marker.
    let has_markers = if line.is_curve { line.points.len() == 1 } else { is_scatter || !is_dense };
    if !has_markers {
        return;
    }
    let radius = if is_dense { SMALL_MARKER_RADIUS } else { MARKER_RADIUS };
    for point in &line.points {
        let has_tooltip = line.points.len() <= MAX_TOOLTIP_POINTS;
        let tooltip = if has_tooltip { format_tooltip(chart, &line.label, point) } else { String::new() };
        draw_marker(frame, point, radius, &tooltip);
    }
}

/// Draws a circle at `point`, and an error bar for its interval.
fn draw_marker(frame: &PlotArea, point: &DataPoint, radius: i32, tooltip: &str) {
    let class = if is_flagged(point) { "doubted" } else { "" };
    frame.canvas.add_group(class, tooltip, || {
        let (low, high) = point.y.get_interval();
        if low < high {
            frame.draw_path([PlotPoint::new(point.x, low), PlotPoint::new(point.x, high)]);
        }
        frame.draw_circle(to_plot_point(point), radius);
    });
}

/// The vertices of a path that keeps each y value until the next x value.
fn get_step_vertices(points: &[DataPoint]) -> Vec<PlotPoint> {
    let mut vertices = Vec::new();
    vertices.extend(points.first().map(to_plot_point));
    for [previous, next] in points.array_windows() {
        if previous.y.value != next.y.value {
            vertices.push(PlotPoint::new(next.x, previous.y.value));
            vertices.push(to_plot_point(next));
        }
    }
    vertices.extend(points.last().map(to_plot_point));
    vertices
}

fn to_plot_point(point: &DataPoint) -> PlotPoint {
    PlotPoint::new(point.x, point.y.value)
}
