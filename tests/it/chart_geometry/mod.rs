//! Parses the SVG of charts with known data, and compares its coordinates with those that the ticks imply.

mod svg;

use crate::snapshots::build_showcase;
use crate::support::TestBook;
use serde_json::Value;
use svg::{Element, parse_figure, parse_numbers};

/// In pixels. Coordinates are rounded to 0.25 px, both for a point and for the ticks that locate it.
const TOLERANCE: f64 = 0.75;
/// A lower bound on the mean glyph width, in pixels, at the theme's font size of 13 px.
const MIN_GLYPH_WIDTH: f64 = 5.0;
/// In pixels above the baseline.
const GLYPH_ASCENT: f64 = 10.0;

/// Renders a chart that needs no records.
fn render_chart(yaml: &str) -> Vec<Element> {
    let book = TestBook::from_chapter(format!("```yaml chart c\n{yaml}\n```\n"));
    book.run_successfully("build --frozen");
    parse_figure(&book.read_article("a"), "c")
}

/// Parses a label such as `300`, `10⁴` or `2 ms`. Times are returned in seconds.
fn parse_tick_label(label: &str) -> f64 {
    let last_character = label.chars().last().unwrap();
    if let Some(exponent) = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == last_character) {
        return 10f64.powi(exponent as i32);
    }
    let (number, suffix) = label.split_once(' ').unwrap_or((label, ""));
    let factor = match suffix {
        "" | "s" => 1.0,
        "ms" => 1e-3,
        "µs" => 1e-6,
        "ns" => 1e-9,
        _ => panic!("unknown suffix in tick label {label:?}"),
    };
    number.replace(',', "").replace('−', "-").parse::<f64>().unwrap() * factor
}

#[derive(Clone, Copy)]
enum Scale {
    Linear,
    Log,
}

#[derive(Clone, Copy, Debug)]
struct Tick {
    value: f64,
    coordinate: f64,
}

/// The mapping from values to pixels that a reader infers from the grid lines and their labels.
struct Axis {
    scale: Scale,
    /// Sorted by ascending value.
    ticks: Vec<Tick>,
}

impl Axis {
    fn parse_x(svg: &Element, scale: Scale) -> Axis {
        let axis = Axis::parse_ticks(svg, scale, 0, "middle", "x");
        assert!(
            axis.ticks.is_sorted_by(|a, b| a.coordinate < b.coordinate),
            "x must increase rightwards: {:?}",
            axis.ticks
        );
        axis
    }

    fn parse_y(svg: &Element, scale: Scale) -> Axis {
        let axis = Axis::parse_ticks(svg, scale, 1, "end", "y");
        assert!(
            axis.ticks.is_sorted_by(|a, b| a.coordinate > b.coordinate),
            "y must increase upwards: {:?}",
            axis.ticks
        );
        axis
    }

    /// Also asserts that each label is at its grid line, and that all ticks are consistent with `scale`.
    fn parse_ticks(svg: &Element, scale: Scale, dimension: usize, anchor: &str, attribute: &str) -> Axis {
        let grid = svg.find_first(".grid");
        let mut lines: Vec<_> = grid.find_all("path").into_iter().map(Element::parse_vertices).collect();
        lines.retain(|line| line[0][dimension] == line[1][dimension]);
        let mut labels = grid.find_all("text");
        labels.retain(|label| label.get_attribute("text-anchor") == Some(anchor));
        assert_eq!(lines.len(), labels.len(), "expected one label per grid line on {attribute}");
        assert!(labels.len() >= 2, "expected at least 2 ticks on {attribute}");

        let mut axis = Axis { scale, ticks: Vec::new() };
        for (line, label) in lines.iter().zip(labels) {
            let offset = label.get_number(attribute) - line[0][dimension];
            assert!(offset.abs() <= 5.0, "tick label {:?} is {offset} px from its grid line", label.text);
            axis.ticks.push(Tick { value: parse_tick_label(&label.text), coordinate: line[0][dimension] });
        }
        axis.ticks.sort_by(|a, b| a.value.total_cmp(&b.value));
        for &Tick { value, coordinate } in &axis.ticks {
            axis.assert_position(coordinate, value);
        }
        axis
    }

    fn to_pixels(&self, value: f64) -> f64 {
        let transform = |value: f64| match self.scale {
            Scale::Linear => value,
            Scale::Log => value.ln(),
        };
        let first = self.ticks[0];
        let last = self.ticks[self.ticks.len() - 1];
        let fraction =
            (transform(value) - transform(first.value)) / (transform(last.value) - transform(first.value));
        first.coordinate + fraction * (last.coordinate - first.coordinate)
    }

    #[track_caller]
    fn assert_position(&self, coordinate: f64, value: f64) {
        assert_close(coordinate, self.to_pixels(value), &format!("the coordinate of {value}"));
    }
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, description: &str) {
    assert!((actual - expected).abs() <= TOLERANCE, "{description} is {actual} px, expected {expected} px");
}

#[track_caller]
fn assert_points(x_axis: &Axis, y_axis: &Axis, actual: &[[f64; 2]], expected: &[[f64; 2]]) {
    assert_eq!(actual.len(), expected.len(), "point count");
    for (pixel, point) in actual.iter().zip(expected) {
        x_axis.assert_position(pixel[0], point[0]);
        y_axis.assert_position(pixel[1], point[1]);
    }
}

fn get_circle_centers(element: &Element) -> Vec<[f64; 2]> {
    element.find_all("circle").into_iter().map(Element::get_center).collect()
}

/// Returns `[value, low, high]` of the first entry of `export[section]` that has all the fields of `filter`.
fn find_exported(export: &Value, section: &str, filter: Value) -> [f64; 3] {
    let is_match =
        |entry: &&Value| filter.as_object().unwrap().iter().all(|(key, value)| entry[key] == *value);
    let entry = export[section].as_array().unwrap().iter().find(is_match).expect("an exported entry");
    ["value", "low", "high"].map(|key| entry[key].as_f64().unwrap())
}

#[test]
fn points_match_linear_and_log_axes() {
    let expected = [[1.0, 0.002], [7.0, 0.9], [40.0, 0.035], [1000.0, 0.4]];
    let scales = [("linear", Scale::Linear), ("log", Scale::Log)];
    for (x_name, x_scale) in scales {
        for (y_name, y_scale) in scales {
            for kind in ["line", "scatter"] {
                for svg in render_chart(&format!(
                    "of: '[2, 900, 35, 400] * 1 ms'\nkind: {kind}\n\
                     x: {{of: '[1, 7, 40, 1000]', scale: {x_name}}}\ny: {{scale: {y_name}}}"
                )) {
                    let x_axis = Axis::parse_x(&svg, x_scale);
                    let y_axis = Axis::parse_y(&svg, y_scale);
                    assert_points(&x_axis, &y_axis, &get_circle_centers(&svg), &expected);
                    let paths = svg.find_first(".series").find_all("path");
                    let vertices: Vec<_> = paths.into_iter().flat_map(Element::parse_vertices).collect();
                    assert_points(&x_axis, &y_axis, &vertices, if kind == "line" { &expected } else { &[] });
                }
            }
        }
    }
}

#[test]
fn curve_vertices_match_formula() {
    for svg in render_chart("curves: {square: n ** 2}\nx: {of: 1..1000, scale: log}\ny: {scale: log}") {
        let x_axis = Axis::parse_x(&svg, Scale::Log);
        let y_axis = Axis::parse_y(&svg, Scale::Log);
        let vertices = svg.find_first(".curve").find_first("path").parse_vertices();
        let start = x_axis.to_pixels(1.0);
        let end = x_axis.to_pixels(1000.0);
        assert_close(vertices[0][0], start, "the first vertex");
        assert_close(vertices[vertices.len() - 1][0], end, "the last vertex");
        for [x, y] in vertices {
            y_axis.assert_position(y, 1000f64.powf((x - start) / (end - start)).powi(2));
        }
    }
}

#[test]
fn step_keeps_value_until_next_x() {
    let yaml =
        "of: '[10, 10, 40, 25]'\nkind: step\nx: {of: '[1, 2, 3, 5]', scale: linear}\ny: {scale: linear}";
    for svg in render_chart(yaml) {
        let x_axis = Axis::parse_x(&svg, Scale::Linear);
        let y_axis = Axis::parse_y(&svg, Scale::Linear);
        let mut vertices = svg.find_first(".stroke").find_first("path").parse_vertices();
        vertices.dedup();
        let expected = [[1.0, 10.0], [3.0, 10.0], [3.0, 40.0], [5.0, 40.0], [5.0, 25.0]];
        assert_points(&x_axis, &y_axis, &vertices, &expected);
    }
}

#[test]
fn bar_lengths_are_proportional_to_values() {
    for svg in render_chart("of: {a: 10, b: 25, c: 80, d: -20}\nkind: bar\ny: {scale: linear}") {
        let axis = Axis::parse_x(&svg, Scale::Linear);
        for (label, value) in [("a:", 10.0_f64), ("b:", 25.0), ("c:", 80.0), ("d:", -20.0)] {
            let bar = svg.find_by_tooltip(label).find_first("rect");
            axis.assert_position(bar.get_number("x"), value.min(0.0));
            axis.assert_position(bar.get_number("x") + bar.get_number("width"), value.max(0.0));
        }
    }
}

#[test]
fn log_bar_chart_draws_points() {
    for svg in render_chart("of: {a: 2, b: 50, c: 3000}\nkind: bar\ny: {scale: log}") {
        let axis = Axis::parse_x(&svg, Scale::Log);
        assert!(svg.find_all("rect").is_empty());
        for (label, value) in [("a:", 2.0), ("b:", 50.0), ("c:", 3000.0)] {
            axis.assert_position(svg.find_by_tooltip(label).find_first("circle").get_number("cx"), value);
        }
    }
}

#[test]
fn marks_are_at_their_values() {
    let yaml = "of: '[1 ms, 9 ms]'\nkind: line\nx: {of: '[1, 1000]', scale: log}\ny: {scale: linear}\n\
                marks: {vertical: 42, horizontal: 6.5 ms}";
    for svg in render_chart(yaml) {
        let x_axis = Axis::parse_x(&svg, Scale::Log);
        let y_axis = Axis::parse_y(&svg, Scale::Linear);
        for [x, _] in svg.find_by_tooltip("vertical").find_first("path").parse_vertices() {
            x_axis.assert_position(x, 42.0);
        }
        for [_, y] in svg.find_by_tooltip("horizontal").find_first("path").parse_vertices() {
            y_axis.assert_position(y, 6.5e-3);
        }
    }
    for svg in render_chart("of: {a: 10, b: 80}\nkind: bar\ny: {scale: linear}\nmarks: {limit: 55}") {
        for [x, _] in svg.find_by_tooltip("limit").find_first("path").parse_vertices() {
            Axis::parse_x(&svg, Scale::Linear).assert_position(x, 55.0);
        }
    }
}

/// The chart has `per: n`, so every timing is divided by its `n`.
#[test]
fn point_and_mark_intervals_span_low_to_high() {
    let book = build_showcase();
    let export = book.read_json_output("export --machine primary");
    for svg in parse_figure(&book.read_article("charts"), "line") {
        let x_axis = Axis::parse_x(&svg, Scale::Log);
        let y_axis = Axis::parse_y(&svg, Scale::Log);
        for (case, label) in [("scan", "numbers.index(x)"), ("halve", "halve")] {
            for n in [1, 10, 100, 1000] {
                let filter = serde_json::json!({"bench": "find", "case": case, "params": {"n": n}});
                let x = f64::from(n);
                let [value, low, high] = find_exported(&export, "timings", filter).map(|time| [x, time / x]);
                let point = svg.find_by_tooltip(&format!("{label}, items = {n}:"));
                assert_points(&x_axis, &y_axis, &get_circle_centers(point), &[value]);
                assert_points(&x_axis, &y_axis, &point.find_first("path").parse_vertices(), &[low, high]);
            }
        }
        let [_, low, high] = find_exported(&export, "values", serde_json::json!({"name": "c_scan"}));
        let band = svg.find_by_tooltip("comparison").find_first("rect");
        y_axis.assert_position(band.get_number("y"), high);
        y_axis.assert_position(band.get_number("y") + band.get_number("height"), low);
    }
}

#[test]
fn bar_intervals_span_low_to_high() {
    let book = build_showcase();
    let export = book.read_json_output("export --machine primary");
    for svg in parse_figure(&book.read_article("timings"), "allocate-chart") {
        let axis = Axis::parse_x(&svg, Scale::Linear);
        for case in ["zeros", "integers"] {
            let [value, low, high] = find_exported(&export, "timings", serde_json::json!({"case": case}));
            let bar = svg.find_by_tooltip(case);
            let rectangle = bar.find_first("rect");
            let interval = bar.find_first("path").parse_vertices();
            axis.assert_position(rectangle.get_number("x") + rectangle.get_number("width"), value);
            axis.assert_position(interval[0][0], low);
            axis.assert_position(interval[1][0], high);
        }
    }
}

#[test]
fn heatmap_cells_form_grid() {
    let book = build_showcase();
    let export = book.read_json_output("export --machine primary");
    for svg in parse_figure(&book.read_article("charts"), "heatmap") {
        let find_cell = |rows, columns| {
            svg.find_by_tooltip(&format!("rows = {rows}, columns = {columns}:")).find_first("rect")
        };
        let labels: Vec<_> =
            svg.find_all(".grid").into_iter().flat_map(|group| group.find_all("text")).collect();
        let find_label = |value: i32| labels.iter().find(|label| label.text == value.to_string()).unwrap();
        let [left, top, width, height] =
            ["x", "y", "width", "height"].map(|name| find_cell(1, 10).get_number(name));
        let mut opacities = Vec::new();
        for (row_index, rows) in (0..).zip([1, 4]) {
            for (column_index, columns) in (0..).zip([10, 100, 1000]) {
                let cell = find_cell(rows, columns);
                // Adjacent cells are 1 px apart.
                let x = left + f64::from(column_index) * (width + 1.0);
                let y = top + f64::from(row_index) * (height + 1.0);
                for (name, expected) in [("x", x), ("y", y), ("width", width), ("height", height)] {
                    assert_close(
                        cell.get_number(name),
                        expected,
                        &format!("`{name}` of cell {rows}, {columns}"),
                    );
                }
                assert!((x..x + width).contains(&find_label(columns).get_number("x")), "label {columns}");
                assert!((y..y + height).contains(&find_label(rows).get_number("y")), "label {rows}");
                let filter =
                    serde_json::json!({"bench": "grid", "params": {"rows": rows, "columns": columns}});
                opacities
                    .push((find_exported(&export, "timings", filter)[0], cell.get_number("fill-opacity")));
            }
        }
        opacities.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(opacities.is_sorted_by(|a, b| a.1 < b.1), "opacity must increase with time: {opacities:?}");
    }
}

#[test]
fn labels_stay_inside_view_box() {
    let book = build_showcase();
    let mut svgs = Vec::new();
    for id in ["line", "bar", "scatter", "step", "heatmap"] {
        svgs.extend(parse_figure(&book.read_article("charts"), id));
    }
    let label = "a long label ".repeat(12);
    svgs.extend(render_chart(&format!(
        "of: {{{label}: 1, b: 123456789}}\nkind: bar\nmarks: {{{label}: 1e8}}"
    )));
    svgs.extend(render_chart(&format!(
        "curves: {{{label}: n, b: 2 * n}}\nx: {{of: 1..1e6, label: {label}}}\ny: {{label: {label}}}\n\
         marks: {{first: 1, {label}: 1e6}}"
    )));
    for svg in svgs {
        let view_box = parse_numbers(svg.get_attribute("viewBox").unwrap());
        assert!(!svg.find_all("text").is_empty());
        for label in svg.find_all("text") {
            let width = label.text.chars().count() as f64 * MIN_GLYPH_WIDTH;
            let left = match label.get_attribute("text-anchor") {
                Some("middle") => label.get_number("x") - width / 2.0,
                Some("end") => label.get_number("x") - width,
                _ => label.get_number("x"),
            };
            let baseline = label.get_number("y");
            assert!(
                left >= 0.0
                    && left + width <= view_box[2]
                    && (GLYPH_ASCENT..=view_box[3]).contains(&baseline),
                "label {:?} at left={left}, baseline={baseline} is outside viewBox {view_box:?}",
                label.text
            );
        }
    }
}
