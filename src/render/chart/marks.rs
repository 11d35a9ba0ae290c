//! Marks: labelled reference lines across the plotting area.

use super::axis_range::AxisRange;
use super::canvas::Align;
use super::frame::{PlotArea, PlotPoint};
use super::geometry::{LINE_HEIGHT, LabelExtent, Orientation, Position, separate_vertically};
use super::text::{estimate_width, truncate_text};
use crate::evaluate::Mark;
use std::ops::Range;

/// The minimum horizontal gap between the labels of vertical marks in one row.
const LABEL_GAP: i32 = 8;
/// The distance from the top of the plotting area to the centre of the lowest row of labels.
const FIRST_ROW_OFFSET: i32 = 10;
/// The distance from a horizontal mark to the centre of its label above it.
const HORIZONTAL_LABEL_OFFSET: i32 = 9;

/// A vertical mark, with the position of its label above the plotting area.
pub(crate) struct VerticalMark<'a> {
    mark: &'a Mark,
    label: String,
    left: i32,
    right: i32,
    /// Counted upwards from 0.
    row: i32,
}

/// Centres the label of each of `marks` on its line, in the lowest row where it overlaps no other.
/// The axis with `x_range` occupies `x_pixels`.
pub(crate) fn lay_out_vertical_marks<'a>(
    marks: impl IntoIterator<Item = &'a Mark>,
    x_range: &AxisRange,
    x_pixels: Range<i32>,
    chart_width: i32,
) -> Vec<VerticalMark<'a>> {
    let axis_length = f64::from(x_pixels.end - x_pixels.start);
    let mut placed: Vec<VerticalMark> = Vec::new();
    for mark in marks {
        let label = format_label(mark, chart_width);
        let label_width = estimate_width(&label);
        let center = x_pixels.start + (x_range.get_fraction(mark.position.value) * axis_length) as i32;
        let left = (center - label_width / 2).min(chart_width - label_width).max(0);
        let right = left + label_width;
        let overlaps =
            |other: &VerticalMark| left <= other.right + LABEL_GAP && other.left <= right + LABEL_GAP;
        let mut row = 0;
        while placed.iter().any(|other| other.row == row && overlaps(other)) {
            row += 1;
        }
        placed.push(VerticalMark { mark, label, left, right, row });
    }
    placed
}

/// The values that an axis must cover to show each of `marks` with its whole interval.
pub(crate) fn list_covered_values<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<f64> {
    let list_values = |mark: &Mark| {
        let (low, high) = mark.position.get_interval();
        [low, mark.position.value, high]
    };
    marks.into_iter().flat_map(list_values).collect()
}

/// The height that the labels of `marks` need above the plotting area.
pub(crate) fn get_labels_height(marks: &[VerticalMark]) -> i32 {
    marks.iter().map(|mark| (mark.row + 1) * LINE_HEIGHT).max().unwrap_or(0)
}

pub(crate) fn draw_vertical_marks(frame: &PlotArea, marks: &[VerticalMark]) {
    for VerticalMark { mark, label, left, row, .. } in marks {
        let label_position = Position::new(*left, frame.edges.top - FIRST_ROW_OFFSET - row * LINE_HEIGHT);
        draw_mark(frame, mark, Orientation::Vertical, label, label_position);
    }
}

/// Draws each of `marks` with its label above the left end of its line.
pub(crate) fn draw_horizontal_marks(frame: &PlotArea, marks: &[&Mark]) {
    let edges = frame.edges;
    let get_extent = |mark: &&Mark| {
        let line_y = frame.to_position(PlotPoint::new(0.0, mark.position.value)).y;
        LabelExtent { center: line_y - HORIZONTAL_LABEL_OFFSET, height: LINE_HEIGHT }
    };
    let extents: Vec<LabelExtent> = marks.iter().map(get_extent).collect();
    let label_tops = separate_vertically(&extents, edges.top - LINE_HEIGHT / 2, edges.bottom);
    for (mark, label_top) in marks.iter().zip(label_tops) {
        let label = format_label(mark, edges.right - edges.left - 8);
        let label_position = Position::new(edges.left + 6, label_top + LINE_HEIGHT / 2);
        draw_mark(frame, mark, Orientation::Horizontal, &label, label_position);
    }
}

/// Draws a line at the value of `mark`, on a band that covers its interval.
fn draw_mark(frame: &PlotArea, mark: &Mark, orientation: Orientation, label: &str, label_position: Position) {
    let min = frame.get_min_corner();
    let max = frame.get_max_corner();
    let get_corners = |start: f64, end: f64| match orientation {
        Orientation::Vertical => [PlotPoint::new(start, min.y), PlotPoint::new(end, max.y)],
        Orientation::Horizontal => [PlotPoint::new(min.x, start), PlotPoint::new(max.x, end)],
    };
    let tooltip = format!("{}: {}", mark.label, mark.position.format_default().format_with_interval());
    frame.canvas.add_group("mark", &tooltip, || {
        let (low, high) = mark.position.get_interval();
        if low < high {
            frame.draw_rectangle(get_corners(low, high));
        }
        frame.draw_path(get_corners(mark.position.value, mark.position.value));
        frame.canvas.add_text(label, label_position, Align::Start);
    });
}

fn format_label(mark: &Mark, max_width: i32) -> String {
    truncate_text(&format!("{}: {}", mark.label, mark.position), max_width)
}
