//! Identifies the series of a plot, either with labels at the ends of their lines or with a legend.

use super::canvas::{Align, Canvas};
use super::frame::{PlotArea, PlotPoint};
use super::geometry::{LINE_HEIGHT, LabelExtent, Position, separate_vertically};
use super::series::get_series_classes;
use super::text;
use crate::evaluate::Chart;

const MAX_LABEL_WIDTH: i32 = 150;
const MAX_LABEL_LINES: usize = 3;
/// The vertical gap between adjacent labels.
const LABEL_GAP: i32 = 2;
/// The distance from the right edge of the plotting area to the labels.
const LABEL_INDENT: i32 = 10;
/// The width that labels need besides that of their text.
const LABEL_MARGINS: i32 = 16;
/// A leader line connects a label to the end of its series if either of these distances is exceeded.
const MAX_VERTICAL_DISTANCE: i32 = 6;
const MAX_HORIZONTAL_DISTANCE: i32 = 30;

/// The length of the line that shows the colour of a legend entry.
const SWATCH_WIDTH: i32 = 20;
/// The distance from the left edge of a legend entry to its text.
const LEGEND_TEXT_INDENT: i32 = 26;
const LEGEND_COLUMN_GAP: i32 = 14;
const LEGEND_ROW_GAP: i32 = 3;
const LEGEND_VERTICAL_MARGIN: i32 = 2;

/// The wrapped label of `chart.lines[series_index]`.
pub(crate) struct SeriesLabel {
    series_index: usize,
    lines: Vec<String>,
}

impl SeriesLabel {
    /// The height including the gap to the next label.
    pub(crate) fn get_outer_height(&self) -> i32 {
        text::get_height(&self.lines) + LABEL_GAP
    }

    /// The width that the label needs to the right of the plotting area.
    pub(crate) fn get_outer_width(&self) -> i32 {
        text::get_max_width(&self.lines) + LABEL_MARGINS
    }
}

/// Wraps the label of each series of `chart` that has one.
pub(crate) fn wrap_series_labels(chart: &Chart) -> Vec<SeriesLabel> {
    let labelled_lines = chart.lines.iter().enumerate().filter(|(_, line)| !line.label.is_empty());
    labelled_lines
        .map(|(series_index, line)| SeriesLabel {
            series_index,
            lines: text::wrap_text(&line.label, MAX_LABEL_WIDTH, MAX_LABEL_LINES),
        })
        .collect()
}

/// Draws each of `labels` to the right of the plotting area, level with the last point of its series.
pub(crate) fn draw_end_labels(frame: &PlotArea, chart: &Chart, labels: &[SeriesLabel]) {
    let canvas = frame.canvas;
    let edges = frame.edges;
    let line_ends: Vec<Position> = labels
        .iter()
        .filter_map(|label| chart.lines[label.series_index].points.last())
        .map(|point| frame.to_position(PlotPoint::new(point.x, point.y.value)))
        .collect();
    let extents: Vec<LabelExtent> = std::iter::zip(labels, &line_ends)
        .map(|(label, line_end)| LabelExtent { center: line_end.y, height: label.get_outer_height() })
        .collect();
    let label_tops =
        separate_vertically(&extents, edges.top - LINE_HEIGHT / 2, edges.bottom + LINE_HEIGHT / 2);

    for ((label, line_end), top) in labels.iter().zip(line_ends).zip(label_tops) {
        let center = top + text::get_height(&label.lines) / 2;
        let needs_leader = (center - line_end.y).abs() > MAX_VERTICAL_DISTANCE
            || edges.right - line_end.x > MAX_HORIZONTAL_DISTANCE;
        let classes = get_series_classes(chart, label.series_index);
        canvas.add_group(&classes, &chart.lines[label.series_index].label, || {
            if needs_leader {
                let start = Position::new(line_end.x + 5, line_end.y);
                let end = Position::new(edges.right + LABEL_INDENT - 3, center);
                canvas.add_group("leader", "", || canvas.add_segment(start, end));
            }
            canvas.add_text_lines(&label.lines, Position::new(edges.right + LABEL_INDENT, top), Align::Start);
        });
    }
}

/// Draws a legend below the y coordinate `top`, in rows of `width` pixels. Returns its bottom edge.
pub(crate) fn draw_legend(canvas: &Canvas, chart: &Chart, width: i32, top: i32) -> i32 {
    let mut left = 0;
    let mut row_top = top + LEGEND_VERTICAL_MARGIN;
    let mut row_height = 0;
    for (series_index, line) in chart.lines.iter().enumerate().filter(|(_, line)| !line.label.is_empty()) {
        let lines = text::wrap_text(&line.label, width - LEGEND_TEXT_INDENT - 4, 2);
        let entry_width = LEGEND_TEXT_INDENT + text::get_max_width(&lines);
        if left + entry_width > width {
            left = 0;
            row_top += row_height + LEGEND_ROW_GAP;
            row_height = 0;
        }
        canvas.add_group(&get_series_classes(chart, series_index), &line.label, || {
            let swatch_start = Position::new(left, row_top + LINE_HEIGHT / 2);
            let swatch_end = Position::new(left + SWATCH_WIDTH, swatch_start.y);
            canvas.add_group("stroke", "", || canvas.add_segment(swatch_start, swatch_end));
            canvas.add_text_lines(&lines, Position::new(left + LEGEND_TEXT_INDENT, row_top), Align::Start);
        });
        left += entry_width + LEGEND_COLUMN_GAP;
        row_height = row_height.max(text::get_height(&lines));
    }
    row_top + row_height + LEGEND_VERTICAL_MARGIN
}
