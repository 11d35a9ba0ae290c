//! Formats each kind of change as the cells of a table row.

use crate::compare::{ClaimChange, Ratio, TimingChange, ValueChange};
use crate::expression::ClaimStatus;
use crate::quantity::Quantity;
use crate::quantity::format::NumberFormat;

/// The cell for a side on which the item does not exist.
const ABSENT_CELL: &str = "–";
/// A change by at least this factor, in either direction, is shown as a factor and not as a percentage.
const MIN_DISPLAYED_FACTOR: f64 = 2.0;
/// A percentage has a decimal if the interval of the ratio is narrower than this.
const MAX_WIDTH_WITH_DECIMAL: f64 = 0.04;

/// The cells: name, chapter, before, after, change, verdict and causes.
pub(crate) fn format_timing(change: &TimingChange) -> Vec<String> {
    vec![
        change.get_name(),
        change.chapter.clone(),
        format_quantity(change.before.as_ref()),
        format_quantity(change.after.as_ref()),
        change.ratio.map_or_default(format_ratio),
        change.verdict.to_string(),
        change.causes.join(", "),
    ]
}

/// The cells: name, chapter, before, after and change.
pub(crate) fn format_value(change: &ValueChange) -> Vec<String> {
    vec![
        change.name.clone(),
        change.chapter.clone(),
        format_quantity(change.before.as_ref()),
        format_quantity(change.after.as_ref()),
        change.ratio.map_or_default(format_ratio),
    ]
}

/// The cells: text, location, before, after and operands.
pub(crate) fn format_claim(change: &ClaimChange) -> Vec<String> {
    let format_status = |status: Option<ClaimStatus>| status.map_or(ABSENT_CELL, describe_status).to_owned();
    vec![
        change.text.clone(),
        format!("{}:{}", change.chapter, change.line),
        format_status(change.before),
        format_status(change.after),
        format_operands(change),
    ]
}

/// A claim that cannot be evaluated is called untested, which a reviewer cannot mistake for false.
pub(crate) fn describe_status(status: ClaimStatus) -> &'static str {
    if status == ClaimStatus::NotApplicable { "untested" } else { status.get_name() }
}

/// The operands of the claim, or their last values if it is untested.
pub(crate) fn format_operands(change: &ClaimChange) -> String {
    if change.after == Some(ClaimStatus::NotApplicable) && !change.operands_before.is_empty() {
        return format!("last measured {}", change.operands_before.join("; "));
    }
    change.operands.join("; ")
}

/// The quantity, followed by the caveats of the timings behind it.
pub(crate) fn format_quantity(quantity: Option<&Quantity>) -> String {
    let Some(quantity) = quantity else { return ABSENT_CELL.into() };
    let caveats: Vec<String> = quantity.collect_caveats().iter().map(ToString::to_string).collect();
    let number = format_number(quantity);
    if caveats.is_empty() { number } else { format!("{number} ({})", caveats.join(", ")) }
}

/// A measured quantity has three significant digits, and an exact one has its default format.
fn format_number(quantity: &Quantity) -> String {
    if quantity.draws.is_none() {
        return quantity.to_string();
    }
    quantity.format_with(&NumberFormat { digits: Some(3), ..NumberFormat::default() }).format_value()
}

/// Such as `×2.5 (2.4 to 2.6)`, `÷3.0 (2.8 to 3.2)` or `+12 % (+9 to +15 %)`. An exact ratio has no interval.
pub(crate) fn format_ratio(Ratio { value, low, high }: Ratio) -> String {
    let (change, interval) = if value >= MIN_DISPLAYED_FACTOR {
        (format!("×{value:.1}"), format!("{low:.1} to {high:.1}"))
    } else if value <= 1.0 / MIN_DISPLAYED_FACTOR {
        (format!("÷{:.1}", 1.0 / value), format!("{:.1} to {:.1}", 1.0 / high, 1.0 / low))
    } else {
        let decimal_count = usize::from(high - low < MAX_WIDTH_WITH_DECIMAL);
        let [value, low, high] = [value, low, high].map(|ratio| {
            let scale = 10f64.powi(decimal_count as i32);
            // Adding 0.0 converts -0.0 to 0.0, which avoids "-0 %".
            format!("{:+.decimal_count$}", ((ratio - 1.0) * 100.0 * scale).round() / scale + 0.0)
        });
        (format!("{value} %"), format!("{low} to {high} %"))
    };
    if low == high { change } else { format!("{change} ({interval})") }
}
