//! A chart as an SVG file, which has its own background and the built-in theme's colours.

use super::svg::{Drawing, WIDE_LAYOUT_WIDTH, draw_chart};
use crate::evaluate::Chart;
use crate::render::escape::escape_markup;
use std::sync::LazyLock;

/// The margin around the chart. Labels may extend into it.
const PADDING: i32 = 16;
const THEME: &str =
    concat!(include_str!("../../../templates/book.css"), include_str!("../../../templates/figures.css"));

/// The theme's rules for charts. Variables are resolved, since converters to PDF and PNG do not support them.
static STYLESHEET: LazyLock<String> = LazyLock::new(|| {
    let is_series_rule = |line: &str| matches!(line.as_bytes(), [b'.', b's', b'0'..=b'9', ..]);
    let rules: Vec<&str> =
        THEME.lines().filter(|line| line.starts_with(".chart ") || is_series_rule(line)).collect();
    let rules =
        format!(".background {{ fill: var(--paper); }} svg {{ color: var(--ink); }} {}", rules.join(" "));
    // Every rule is repeated, so that each keeps its precedence.
    let [light, dark] = [false, true].map(|is_dark| resolve_variables(&rules, is_dark));
    format!("{light} @media (prefers-color-scheme: dark) {{ {dark} }}")
});

/// Draws `chart` as an SVG document, or returns `None` if it has no points.
///
/// The background is opaque, so the text is legible even if the page's theme is not the reader's preferred one.
pub(crate) fn render_standalone_svg(chart: &Chart, description: &str) -> Option<String> {
    chart.iter_points().next()?;
    let Drawing { content, height } = draw_chart(chart, WIDE_LAYOUT_WIDTH);
    let [width, height] = [WIDE_LAYOUT_WIDTH, height].map(|length| length + 2 * PADDING);
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" role=\"img\" aria-label=\"{}\"><style>{}</style>\
         <rect class=\"background\" width=\"{width}\" height=\"{height}\" rx=\"6\"/>\
         <g class=\"chart\" transform=\"translate({PADDING} {PADDING})\">{content}</g></svg>",
        escape_markup(description),
        *STYLESHEET
    );
    // Unlike HTML, XML rejects a document that contains one of these.
    let is_forbidden = |character: char| {
        (character < ' ' && character != '\n') || matches!(character, '\u{fffe}' | '\u{ffff}')
    };
    Some(svg.replace(is_forbidden, " ") + "\n")
}

/// Replaces each of the theme's variables in `css` with its value in the light or the dark scheme.
fn resolve_variables(css: &str, is_dark: bool) -> String {
    let mut css = css.to_owned();
    for (name, value) in
        THEME.lines().filter_map(|line| line.trim().strip_circumfix("--", ";")?.split_once(": "))
    {
        let schemes = value.strip_circumfix("light-dark(", ")").and_then(|pair| pair.split_once(", "));
        let (light, dark) = schemes.unwrap_or((value, value));
        css = css.replace(&format!("var(--{name})"), if is_dark { dark } else { light });
    }
    css
}
