//! Draws heatmaps: one row for each series and one column for each x value, with opacity showing the value.

use super::axis_range::AxisRange;
use super::canvas::{Align, Canvas};
use super::geometry::{LINE_HEIGHT, Position, SUBPIXELS};
use super::text::{estimate_width, format_value_title, get_height, get_max_width, truncate_text};
use super::tooltip::{format_point_label, format_tooltip};
use crate::evaluate::{Chart, DataPoint, Line};
use crate::quantity::Quantity;
use indexmap::IndexSet;
use plotters::coord::Shift;
use plotters::prelude::*;

/// The top edge of the grid, which leaves room for the title of the rows.
const GRID_TOP: i32 = LINE_HEIGHT + 6;
/// Rows are made lower, down to the line height, to keep the grid within this height.
const PREFERRED_GRID_HEIGHT: i32 = 480;
const MAX_ROW_HEIGHT: i32 = 30;
/// A value that is wider than its cell is broken between words, into at most this many lines.
const MAX_VALUE_LINES: usize = 3;
/// The extra height of a row for each line break in its values, which keeps adjacent values apart.
const WRAPPED_VALUE_PADDING: i32 = 10;
/// Column labels that would overlap are staggered over at most this many lines.
const MAX_COLUMN_LABEL_LINES: i32 = 3;
/// The theme's font size in cells and elsewhere, in pixels.
const CELL_FONT_SIZE: i32 = 11;
const BASE_FONT_SIZE: i32 = 13;
const CELL_GAP: i32 = 1;
/// The gap between a row label and the grid.
const ROW_LABEL_GAP: i32 = 8;
/// The minimum gap between column labels, and the gap between the colour bar and its labels.
const LABEL_GAP: i32 = 6;

/// The opacity of the lowest value, and the increase from there to the highest.
const MIN_OPACITY: f64 = 0.06;
const OPACITY_EXTENT: f64 = 0.93;
/// A cell above this fraction of the value range gets the class `deep`, which inverts its text colour.
const DARK_CELL_FRACTION: f64 = 0.72;

/// The distance from the bottom edge of the grid to the centre of the first line of column labels.
const COLUMN_LABEL_OFFSET: i32 = 12;
// Distances below `Heatmap::footer_top`.
const X_TITLE_OFFSET: i32 = 24;
const COLOR_BAR_OFFSET: i32 = 54;
const VALUE_TITLE_OFFSET: i32 = 70;
const FOOTER_HEIGHT: i32 = 90;

const COLOR_BAR_STEP_COUNT: i32 = 24;
const COLOR_BAR_STEP_WIDTH: i32 = 5;
const COLOR_BAR_HEIGHT: i32 = 12;

/// The layout of a heatmap at one width.
struct Heatmap<'a> {
    canvas: &'a Canvas,
    area: DrawingArea<Canvas, Shift>,
    chart: &'a Chart,
    /// The distinct x values as text, in ascending order.
    column_names: IndexSet<&'a str>,
    value_range: AxisRange,
    /// Whether every value fits into its cell as text.
    shows_values: bool,
    width: i32,
    grid_left: i32,
    grid_bottom: i32,
    cell_width: i32,
    /// The number of lines over which the column labels are staggered.
    column_label_lines: i32,
    /// The bottom edge of the grid, moved down by the lines of column labels after the first.
    footer_top: i32,
    row_height: i32,
}

/// Draws `chart`, which has at least one point, at `width`. Returns its height.
pub(crate) fn draw_heatmap(canvas: &Canvas, chart: &Chart, width: i32) -> i32 {
    let mut points: Vec<&DataPoint> = chart.iter_points().collect();
    points.sort_by(|first, second| first.x.total_cmp(&second.x));
    let column_names: IndexSet<&str> = points.iter().map(|point| point.x_label.as_str()).collect();
    points.sort_by(|first, second| first.y.value.total_cmp(&second.y.value));
    let values: Vec<f64> = points.iter().map(|point| point.y.value).collect();

    let row_labels: Vec<String> =
        chart.lines.iter().map(|line| truncate_text(&line.label, width / 4)).collect();
    let row_count = row_labels.len() as i32;
    let grid_left = get_max_width(&row_labels) + ROW_LABEL_GAP;
    let cell_width = (width - grid_left) / column_names.len() as i32;
    let value_height = points
        .iter()
        .try_fold(0, |height, point| Some(get_height(&wrap_value(point, cell_width)?).max(height)));
    let row_height = (PREFERRED_GRID_HEIGHT / row_count)
        .clamp(LINE_HEIGHT, MAX_ROW_HEIGHT)
        .max(value_height.map_or(0, |height| height + (height / LINE_HEIGHT - 1) * WRAPPED_VALUE_PADDING));
    let grid_bottom = GRID_TOP + row_height * row_count;
    let label_width = column_names.iter().map(|name| estimate_width(name)).max().unwrap_or(0) + LABEL_GAP;
    let column_label_lines = (1 + (label_width - 1) / cell_width.max(1)).min(MAX_COLUMN_LABEL_LINES);
    let footer_top = grid_bottom + (column_label_lines - 1) * LINE_HEIGHT;
    let height = footer_top + FOOTER_HEIGHT;
    let heatmap = Heatmap {
        canvas,
        area: canvas.create_drawing_area(width, height),
        chart,
        column_names,
        value_range: AxisRange::new(&chart.y, &values, 0.0),
        shows_values: value_height.is_some(),
        width,
        grid_left,
        grid_bottom,
        cell_width,
        column_label_lines,
        footer_top,
        row_height,
    };
    let end_labels = match &chart.y.range {
        Some(range) => {
            [range.start(), range.end()].map(|&end| Quantity::exact(end, chart.y.unit).to_string())
        }
        None => [points[0], points[points.len() - 1]].map(|point| point.y.to_string()),
    };

    for (row_index, (line, label)) in (0..).zip(chart.lines.iter().zip(&row_labels)) {
        heatmap.draw_row(line, label, GRID_TOP + row_index * row_height);
    }
    canvas.add_group("grid", "", || heatmap.draw_column_labels());
    canvas.add_group("cell", "", || heatmap.draw_color_bar(&end_labels));
    canvas.add_group("title", "", || heatmap.draw_titles());
    height
}

/// The text of `point` in lines that fit into `cell_width`, or `None` if that is impossible.
fn wrap_value(point: &DataPoint, cell_width: i32) -> Option<Vec<String>> {
    let fits =
        |line: &str| estimate_width(line) * CELL_FONT_SIZE / BASE_FONT_SIZE <= cell_width - 2 * CELL_GAP;
    let mut lines: Vec<String> = Vec::new();
    for word in format_point_label(point).split(' ') {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    (lines.len() <= MAX_VALUE_LINES && lines.iter().all(|line| fits(line))).then_some(lines)
}

impl Heatmap<'_> {
    /// The left edge of the column at `column_index`, in subpixels.
    fn get_column_edge(&self, column_index: usize) -> i32 {
        let grid_width = (self.width - self.grid_left) * SUBPIXELS;
        self.grid_left * SUBPIXELS + grid_width * column_index as i32 / self.column_names.len() as i32
    }

    /// The centre of the column at `column_index`, in pixels.
    fn get_column_center(&self, column_index: usize) -> i32 {
        (self.get_column_edge(column_index) + self.get_column_edge(column_index + 1)) / 2 / SUBPIXELS
    }

    /// Fills the rectangle with `corners`, in subpixels, with the opacity for `fraction` of the value range.
    fn fill_rectangle(&self, corners: [(i32, i32); 2], fraction: f64) {
        let style = BLACK.mix(MIN_OPACITY + OPACITY_EXTENT * fraction).filled();
        self.area.draw(&Rectangle::new(corners, style)).ok();
    }

    fn draw_row(&self, line: &Line, label: &str, top: i32) {
        let label_position = Position::new(self.grid_left - ROW_LABEL_GAP, top + self.row_height / 2);
        self.canvas
            .add_group("grid", &line.label, || self.canvas.add_text(label, label_position, Align::End));
        let row_description = if self.chart.rows_label.is_empty() {
            line.label.clone()
        } else {
            format!("{} = {}", self.chart.rows_label, line.label)
        };
        for point in &line.points {
            self.draw_cell(point, &row_description, top);
        }
    }

    fn draw_cell(&self, point: &DataPoint, row_description: &str, top: i32) {
        let column_index = self.column_names.get_index_of(point.x_label.as_str()).unwrap_or(0);
        let left = self.get_column_edge(column_index);
        let right = self.get_column_edge(column_index + 1) - CELL_GAP * SUBPIXELS;
        let bottom = top + self.row_height - CELL_GAP;
        let fraction = self.value_range.get_fraction(point.y.value);
        let classes = if fraction > DARK_CELL_FRACTION { "cell deep" } else { "cell" };
        self.canvas.add_group(classes, &format_tooltip(self.chart, row_description, point), || {
            self.fill_rectangle([(left, top * SUBPIXELS), (right, bottom * SUBPIXELS)], fraction);
            if let Some(lines) = wrap_value(point, self.cell_width).filter(|_| self.shows_values) {
                let text_top = top + (self.row_height - get_height(&lines)) / 2;
                let position = Position::new(self.get_column_center(column_index), text_top);
                self.canvas.add_text_lines(&lines, position, Align::Middle);
            }
        });
    }

    /// Omits each label that would still overlap the previous one on its line.
    fn draw_column_labels(&self) {
        let mut min_left_edges = [0; MAX_COLUMN_LABEL_LINES as usize];
        for (column_index, name) in self.column_names.iter().enumerate() {
            let label = truncate_text(name, self.width / 3);
            let center = self.get_column_center(column_index);
            let half_width = estimate_width(&label) / 2;
            let center = center.min(self.width - half_width);
            let line_index = column_index as i32 % self.column_label_lines;
            let min_left = &mut min_left_edges[line_index as usize];
            if center - half_width >= *min_left {
                let y = self.grid_bottom + COLUMN_LABEL_OFFSET + line_index * LINE_HEIGHT;
                self.canvas.add_text(&label, Position::new(center, y), Align::Middle);
                *min_left = center + half_width + LABEL_GAP;
            }
        }
    }

    /// Draws the scale of opacities between the values that `end_labels` give.
    fn draw_color_bar(&self, [lowest, highest]: &[String; 2]) {
        let bar_width = COLOR_BAR_STEP_COUNT * COLOR_BAR_STEP_WIDTH;
        let left = self.width / 2 - bar_width / 2;
        let top = self.footer_top + COLOR_BAR_OFFSET;
        for step in 0..COLOR_BAR_STEP_COUNT {
            let step_left = left + step * COLOR_BAR_STEP_WIDTH;
            let top_left = (step_left * SUBPIXELS, top * SUBPIXELS);
            let bottom_right =
                ((step_left + COLOR_BAR_STEP_WIDTH) * SUBPIXELS, (top + COLOR_BAR_HEIGHT) * SUBPIXELS);
            self.fill_rectangle(
                [top_left, bottom_right],
                f64::from(step) / f64::from(COLOR_BAR_STEP_COUNT - 1),
            );
        }
        let middle = top + COLOR_BAR_HEIGHT / 2;
        self.canvas.add_text(lowest, Position::new(left - LABEL_GAP, middle), Align::End);
        let right_label_position = Position::new(left + bar_width + LABEL_GAP, middle);
        self.canvas.add_text(highest, right_label_position, Align::Start);
    }

    fn draw_titles(&self) {
        let draw_title = |title: &str, position: Position, align: Align| {
            self.canvas.add_text_lines(&[truncate_text(title, self.width - self.grid_left)], position, align);
        };
        let x_title_position =
            Position::new((self.grid_left + self.width) / 2, self.footer_top + X_TITLE_OFFSET);
        let value_title_position = Position::new(self.width / 2, self.footer_top + VALUE_TITLE_OFFSET);
        draw_title(&self.chart.rows_label, Position::new(0, 0), Align::Start);
        draw_title(&self.chart.x.label, x_title_position, Align::Middle);
        draw_title(&format_value_title(&self.chart.y), value_title_position, Align::Middle);
    }
}
