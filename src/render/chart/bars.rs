//! Draws bar charts. Each bar is horizontal and below its label, so a label can use the full width.

use super::axis_range::{AxisRange, get_visible_interval};
use super::axis_scale::AxisScale;
use super::canvas::{Align, Canvas};
use super::frame::{PlotArea, PlotPoint};
use super::geometry::{Edges, Orientation, Position};
use super::tooltip::{format_point_label, format_tooltip, is_flagged};
use super::{marks, text};
use crate::evaluate::{Axis, Chart, DataPoint, Line};
use indexmap::IndexMap;

const BAR_THICKNESS: i32 = 14;
/// The vertical gap between a label and its bar.
const LABEL_GAP: i32 = 2;
/// The vertical gap between a bar and the next label.
const BAR_GAP: i32 = 10;
const MAX_LABEL_LINES: usize = 2;
const TOP_MARGIN: i32 = 2;
/// The left margin if the first tick is labelled `0`, and if it may have a longer label.
const NARROW_LEFT_MARGIN: i32 = 6;
const WIDE_LEFT_MARGIN: i32 = 20;
const MIN_RIGHT_MARGIN: i32 = 30;
/// The distance from the end of a bar to the text of its value.
const VALUE_INDENT: i32 = 9;
/// The width that the text of a value needs besides its own.
const VALUE_MARGINS: i32 = 12;
/// The fraction of the data's extent that is added at each end of a logarithmic axis.
const LOG_PADDING: f64 = 0.06;
const MARKER_RADIUS: i32 = 5;

struct Bar<'a> {
    series_index: usize,
    point: &'a DataPoint,
    label_lines: Vec<String>,
}

impl Bar<'_> {
    /// The distance from the top of the label to the top of the bar.
    fn get_label_height(&self) -> i32 {
        text::get_height(&self.label_lines) + LABEL_GAP
    }

    fn get_outer_height(&self) -> i32 {
        self.get_label_height() + BAR_THICKNESS + BAR_GAP
    }
}

/// Draws `chart` at `width`, and returns its height. The values of `chart.y` are on the horizontal axis.
pub(crate) fn draw_bar_chart(canvas: &Canvas, chart: &Chart, width: i32) -> i32 {
    let bars = collect_bars(chart, width);
    let values = get_covered_values(chart);
    let value_range =
        AxisRange::new(&chart.y, &values, if chart.y.is_logarithmic { LOG_PADDING } else { 0.0 });
    let left = if value_range.low == 0.0 { NARROW_LEFT_MARGIN } else { WIDE_LEFT_MARGIN };
    let value_widths =
        bars.iter().map(|bar| text::estimate_width(&format_point_label(bar.point)) + VALUE_MARGINS);
    let right = width - value_widths.max().unwrap_or(0).clamp(MIN_RIGHT_MARGIN, width / 2);

    let vertical_marks = marks::lay_out_vertical_marks(&chart.marks, &value_range, left..right, width);
    let top = TOP_MARGIN + marks::get_labels_height(&vertical_marks);
    let plot_height: i32 = bars.iter().map(Bar::get_outer_height).sum();
    let edges = Edges { left, right, top, bottom: top + plot_height };

    // The unit of the vertical axis is one pixel, counted upwards from the bottom edge.
    let pixel_range = AxisRange::new(&Axis::default(), &[0.0, f64::from(plot_height)], 0.0);
    let value_scale = AxisScale::new(value_range, right - left, Orientation::Horizontal);
    let frame = PlotArea::draw_grid(canvas, edges, value_scale, AxisScale::without_ticks(pixel_range));
    marks::draw_vertical_marks(&frame, &vertical_marks);

    let mut label_top = top;
    for bar in &bars {
        canvas.add_group("label", "", || {
            canvas.add_text_lines(&bar.label_lines, Position::new(left, label_top), Align::Start);
        });
        let bar_top = label_top + bar.get_label_height();
        draw_bar(&frame, chart, bar, f64::from(edges.bottom - bar_top), width);
        label_top += bar.get_outer_height();
    }
    let title = text::wrap_text(&text::format_value_title(&chart.y), right, MAX_LABEL_LINES);
    canvas.add_group("title", "", || frame.draw_x_title(&title));
    frame.get_x_title_bottom(&title)
}

/// The values that the horizontal axis must include.
fn get_covered_values(chart: &Chart) -> Vec<f64> {
    let mut values = Vec::new();
    for point in chart.iter_points() {
        values.extend([point.y.value, get_visible_interval(&point.y).end]);
    }
    values.extend(marks::list_covered_values(&chart.marks));
    values.push(0.0);
    values
}

/// Draws `bar` with its error bar and value. `top` is its upper edge on the vertical axis of `frame`.
fn draw_bar(frame: &PlotArea, chart: &Chart, bar: &Bar, top: f64, width: i32) {
    let value = bar.point.y.value;
    let (low, high) = bar.point.y.get_interval();
    let middle = top - f64::from(BAR_THICKNESS / 2);
    let bottom = top - f64::from(BAR_THICKNESS);

    let color_index = chart.lines[bar.series_index].color_index;
    let flag_class = if is_flagged(bar.point) { " doubted" } else { "" };
    let tooltip = format_tooltip(chart, &chart.lines[bar.series_index].label, bar.point);
    frame.canvas.add_group(&format!("bar s{color_index}{flag_class}"), &tooltip, || {
        // A logarithmic axis has no zero, so the length of a bar would be arbitrary.
        if chart.y.is_logarithmic {
            frame.draw_circle(PlotPoint::new(value, middle), MARKER_RADIUS);
        } else {
            frame.draw_rectangle([PlotPoint::new(0.0, top), PlotPoint::new(value, bottom)]);
        }
        if low < high {
            frame.draw_path([PlotPoint::new(low, middle), PlotPoint::new(high, middle)]);
        }
        let bar_end = frame.to_position(PlotPoint::new(high.max(0.0), middle));
        let text_position = Position::new(bar_end.x + VALUE_INDENT, bar_end.y);
        let label = text::truncate_text(&format_point_label(bar.point), width - text_position.x);
        frame.canvas.add_text(&label, text_position, Align::Start);
    });
}

/// One bar for each point of `chart`. Bars with the same x value are adjacent.
fn collect_bars(chart: &Chart, width: i32) -> Vec<Bar<'_>> {
    let mut groups: IndexMap<&str, Vec<Bar>> = IndexMap::new();
    for (series_index, line) in chart.lines.iter().enumerate() {
        for point in &line.points {
            let label = format_bar_label(chart, line, point);
            let label_lines = text::wrap_text(&label, width - WIDE_LEFT_MARGIN, MAX_LABEL_LINES);
            groups.entry(&point.x_label).or_default().push(Bar { series_index, point, label_lines });
        }
    }
    groups.into_values().flatten().collect()
}

/// Names the series and the x value of a bar, as far as they are needed to identify it.
fn format_bar_label(chart: &Chart, line: &Line, point: &DataPoint) -> String {
    if point.x_label.is_empty() {
        return line.label.clone();
    }
    let is_numeric = point.x_label.starts_with(|character: char| character.is_ascii_digit());
    let x_text =
        if is_numeric { format!("{} = {}", chart.x.label, point.x_label) } else { point.x_label.clone() };
    if chart.lines.len() > 1 { format!("{}, {x_text}", line.label) } else { x_text }
}
