//! The `<svg>` elements of a chart.

use super::canvas::Canvas;
use super::{bars, heatmap, plot};
use crate::book::ChartKind;
use crate::evaluate::Chart;
use crate::render::escape::escape_markup;

/// A width at which charts are drawn, with the class by which the theme's CSS selects it.
struct Layout {
    class: &'static str,
    width: i32,
}

pub(super) const WIDE_LAYOUT_WIDTH: i32 = 680;
/// A chart is drawn for desktops and for phones, so that its text is never scaled down.
const LAYOUTS: [Layout; 2] =
    [Layout { class: "wide", width: WIDE_LAYOUT_WIDTH }, Layout { class: "narrow", width: 350 }];
/// Generated alternative text names at most this many series.
const MAX_DESCRIBED_SERIES: usize = 12;

/// Draws `chart` as one `<svg>` element for each layout, or returns `None` if it has no points.
/// If `alt_text` is empty, a description is generated.
pub(crate) fn render_svg(chart: &Chart, alt_text: &str) -> Option<String> {
    chart.iter_points().next()?;
    let description = describe_chart(chart, alt_text);
    let description = escape_markup(&description);
    let render_layout = |Layout { class, width }| {
        let Drawing { content, height } = draw_chart(chart, width);
        let size = format!("viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\"");
        format!(
            "<svg class=\"chart {class}\" {size} role=\"img\" aria-label=\"{description}\">{content}</svg>"
        )
    };
    Some(LAYOUTS.map(render_layout).concat())
}

/// The SVG elements of a chart, and the height that they take.
pub(super) struct Drawing {
    pub content: String,
    pub height: i32,
}

pub(super) fn draw_chart(chart: &Chart, width: i32) -> Drawing {
    let canvas = Canvas::default();
    let height = match chart.kind {
        ChartKind::Bar => bars::draw_bar_chart(&canvas, chart, width),
        ChartKind::Heatmap => heatmap::draw_heatmap(&canvas, chart, width),
        ChartKind::Line | ChartKind::Scatter | ChartKind::Step => plot::draw_plot(&canvas, chart, width),
    };
    Drawing { content: canvas.into_svg(), height }
}

/// `alt_text`, or a generated description if it is empty.
pub(crate) fn describe_chart(chart: &Chart, alt_text: &str) -> String {
    if !alt_text.is_empty() {
        return alt_text.to_owned();
    }
    let kind = match chart.kind {
        ChartKind::Line => "Line",
        ChartKind::Bar => "Bar",
        ChartKind::Scatter => "Scatter",
        ChartKind::Step => "Step",
        ChartKind::Heatmap => "Heatmap",
    };
    let x_clause =
        if chart.x.label.is_empty() { String::new() } else { format!(" against {}", chart.x.label) };
    let labels: Vec<&str> =
        chart.lines.iter().take(MAX_DESCRIBED_SERIES).map(|line| line.label.as_str()).collect();
    format!("{kind} chart of {}{x_clause}, for {}.", chart.y.label, labels.join("; "))
}
