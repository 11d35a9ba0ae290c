//! Lays out and draws line, step and scatter charts.

use super::axis_range::{AxisRange, get_visible_interval};
use super::axis_scale::AxisScale;
use super::canvas::{Align, Canvas};
use super::frame::{PlotArea, PlotPoint};
use super::geometry::{Edges, Orientation, Position};
use super::point_labels::draw_point_labels;
use super::series::{draw_series, get_series_classes};
use super::series_labels::{self, SeriesLabel};
use super::{marks, text};
use crate::book::ChartKind;
use crate::evaluate::{Chart, DataPoint, Mark};

/// A narrower chart has a lower plotting area, and a legend instead of labels at the lines.
const MIN_WIDE_WIDTH: i32 = 500;
const WIDE_PLOT_HEIGHT: i32 = 300;
const NARROW_PLOT_HEIGHT: i32 = 230;
const MIN_LEFT_MARGIN: i32 = 24;
const MIN_RIGHT_MARGIN: i32 = 20;
/// The part of the left margin that is not occupied by tick labels.
const TICK_LABEL_PADDING: i32 = 12;
const Y_TITLE_BOTTOM_MARGIN: i32 = 10;
const MAX_TITLE_LINES: usize = 2;
/// The fractions of the data's extent that are added at each end of an axis.
const X_PADDING: f64 = 0.02;
const Y_PADDING: f64 = 0.04;

/// Draws `chart` at `width`, and returns its height.
pub(crate) fn draw_plot(canvas: &Canvas, chart: &Chart, width: i32) -> i32 {
    let is_wide = width >= MIN_WIDE_WIDTH;
    let plot_height = if is_wide { WIDE_PLOT_HEIGHT } else { NARROW_PLOT_HEIGHT };
    let (x_marks, y_marks): (Vec<&Mark>, Vec<&Mark>) = chart.marks.iter().partition(|mark| mark.is_on_x);

    let labels = series_labels::wrap_series_labels(chart);
    let has_end_labels = is_wide
        && chart.kind != ChartKind::Scatter
        && labels.iter().map(SeriesLabel::get_outer_height).sum::<i32>() <= plot_height;
    let end_labels_width =
        if has_end_labels { labels.iter().map(SeriesLabel::get_outer_width).max().unwrap_or(0) } else { 0 };

    let y_scale = AxisScale::new(get_y_range(chart, &y_marks), plot_height, Orientation::Vertical);
    let left = (y_scale.get_max_label_width() + TICK_LABEL_PADDING).clamp(MIN_LEFT_MARGIN, width / 3);
    let right = width - end_labels_width.max(MIN_RIGHT_MARGIN);
    let x_range = get_x_range(chart, &x_marks);
    let x_scale = AxisScale::new(x_range, right - left, Orientation::Horizontal);

    let y_title = text::wrap_text(&chart.y.label, width, MAX_TITLE_LINES);
    let x_title = text::wrap_text(&chart.x.label, right - left, MAX_TITLE_LINES);
    let vertical_marks = marks::lay_out_vertical_marks(x_marks, &x_range, left..right, width);
    let top = text::get_height(&y_title) + Y_TITLE_BOTTOM_MARGIN + marks::get_labels_height(&vertical_marks);
    let edges = Edges { left, right, top, bottom: top + plot_height };

    let frame = PlotArea::draw_grid(canvas, edges, x_scale, y_scale);
    canvas.add_group("title", "", || {
        canvas.add_text_lines(&y_title, Position::new(0, 0), Align::Start);
        frame.draw_x_title(&x_title);
    });
    if let Some(factor) = chart.diagonal_band {
        canvas.add_group("band", "", || draw_diagonal_band(&frame, factor));
    }
    marks::draw_vertical_marks(&frame, &vertical_marks);
    marks::draw_horizontal_marks(&frame, &y_marks);
    for (index, line) in chart.lines.iter().enumerate() {
        canvas.add_group(&get_series_classes(chart, index), "", || draw_series(&frame, chart, line));
    }
    draw_point_labels(&frame, chart);

    let bottom = frame.get_x_title_bottom(&x_title);
    if has_end_labels {
        series_labels::draw_end_labels(&frame, chart, &labels);
    } else if labels.len() > 1 || labels.len() < chart.lines.len() {
        return series_labels::draw_legend(canvas, chart, width, bottom);
    }
    bottom
}

/// Shades the part of the plotting area in which y is within `factor` of x. Both axes are logarithmic.
fn draw_diagonal_band(frame: &PlotArea, factor: f64) {
    let min = frame.get_min_corner();
    let max = frame.get_max_corner();
    let get_edge = |ratio: f64| {
        let start = min.x.max(min.y / ratio);
        let end = max.x.min(max.y / ratio);
        [PlotPoint::new(start, start * ratio), PlotPoint::new(end, end * ratio)]
    };
    let [upper_start, upper_end] = get_edge(factor);
    let [lower_start, lower_end] = get_edge(1.0 / factor);
    frame.draw_path([min, upper_start, upper_end, max, lower_end, lower_start, min]);
}

fn get_x_range(chart: &Chart, marks: &[&Mark]) -> AxisRange {
    let mut values: Vec<f64> = chart.iter_points().map(|point| point.x).collect();
    values.extend(marks.iter().map(|mark| mark.position.value));
    let covered_values = [values.clone(), marks::list_covered_values(marks.iter().copied())].concat();
    // Curves are sampled at arbitrary values, so they determine the kind of ticks only if there is no data.
    let data_values: Vec<f64> = iter_data_points(chart).map(|point| point.x).collect();
    let range = AxisRange::new(&chart.x, &covered_values, X_PADDING);
    range.classify_data(if data_values.is_empty() { &values } else { &data_values })
}

/// A linear axis starts at zero, unless the values are exact and all within a factor of two.
fn get_y_range(chart: &Chart, marks: &[&Mark]) -> AxisRange {
    let mut values: Vec<f64> = chart.iter_points().map(|point| point.y.value).collect();
    values.extend(marks.iter().map(|mark| mark.position.value));
    let min = values.iter().copied().fold(f64::INFINITY, f64::min);
    let max = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let is_measured = chart.iter_points().any(|point| point.y.draws.is_some());

    let mut covered_values = [values.clone(), marks::list_covered_values(marks.iter().copied())].concat();
    for point in iter_data_points(chart) {
        let interval = get_visible_interval(&point.y);
        covered_values.extend([interval.start, interval.end]);
    }
    if !chart.y.is_logarithmic && min > 0.0 && (is_measured || min < max / 2.0) {
        covered_values.push(0.0);
    }
    AxisRange::new(&chart.y, &covered_values, Y_PADDING).classify_data(&values)
}

/// The points of `chart` that are not part of a formula's curve.
fn iter_data_points(chart: &Chart) -> impl Iterator<Item = &DataPoint> {
    chart.iter_data_lines().flat_map(|line| &line.points)
}
