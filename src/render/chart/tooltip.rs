//! The text that describes one point of a chart.

use crate::evaluate::{Chart, DataPoint, format_caveat_flag};

/// Whether `point` has a caveat that makes its value unreliable.
pub(crate) fn is_flagged(point: &DataPoint) -> bool {
    format_caveat_flag(&point.y.origins).is_some()
}

/// The value of `point`, followed by the caveats that make it unreliable.
fn format_point_value(point: &DataPoint) -> String {
    match format_caveat_flag(&point.y.origins) {
        Some(flag) => format!("{} ({flag})", point.y),
        None => point.y.to_string(),
    }
}

/// The text that is drawn at a bar or in a cell: the author's label, or else the value.
pub(crate) fn format_point_label(point: &DataPoint) -> String {
    point.label.clone().unwrap_or_else(|| format_point_value(point))
}

/// The series, x value, y value and interval of `point`.
pub(crate) fn format_tooltip(chart: &Chart, series_label: &str, point: &DataPoint) -> String {
    let series_label =
        if series_label.is_empty() { point.label.as_deref().unwrap_or("") } else { series_label };
    let x_clause = if point.x_label.is_empty() {
        String::new()
    } else {
        format!(", {} = {}", chart.x.label, point.x_label)
    };
    let interval = point.y.format_default().format_interval().map_or_default(|range| format!(" ({range})"));
    format!("{series_label}{x_clause}: {}{interval}", format_point_value(point))
}
