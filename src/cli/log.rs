//! The output of `log`: a sparkline for each number with the commits at which it stepped, or JSON.

use super::diff::format_ratio;
use super::table::to_single_line;
use crate::analysis::statistics;
use crate::diagnostic::{Result, format_count, wrap_error};
use crate::history::{HistoryPoint, MachineHistory, TimingHistory, ValueHistory};
use crate::quantity::format::NumberFormat;
use crate::quantity::{Quantity, Unit};
use serde::Serialize;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A longer history is drawn with the median of several entries in each bar.
const MAX_BAR_COUNT: usize = 30;
/// The bars span at least this fraction of the largest value, so that noise looks flat.
const MIN_RELATIVE_RANGE: f64 = 0.3;
/// Without a name, only the latest steps of each number are listed.
const MAX_OVERVIEW_STEPS: usize = 3;
const SHORT_COMMIT_LENGTH: usize = 8;

#[derive(Serialize)]
struct JsonDocument<'a> {
    timings: Vec<JsonRow<'a, TimingHistory>>,
    values: Vec<JsonRow<'a, ValueHistory>>,
}

#[derive(Serialize)]
struct JsonRow<'a, T> {
    machine: &'a str,
    #[serde(flatten)]
    history: &'a T,
}

pub(super) fn format_json(machines: &[MachineHistory]) -> Result<String> {
    let mut document = JsonDocument { timings: Vec::new(), values: Vec::new() };
    for MachineHistory { name, timings, values, .. } in machines {
        document.timings.extend(timings.iter().map(|history| JsonRow { machine: name, history }));
        document.values.extend(values.iter().map(|history| JsonRow { machine: name, history }));
    }
    Ok(serde_json::to_string(&document).map_err(wrap_error("write JSON"))? + "\n")
}

/// With `lists_all_steps`, no step is left out.
pub(super) fn format_text(machines: &[MachineHistory], lists_all_steps: bool) -> String {
    if machines.is_empty() {
        return "No commit has records.\n".into();
    }
    let max_steps = if lists_all_steps { usize::MAX } else { MAX_OVERVIEW_STEPS };
    let sections: Vec<String> = machines.iter().map(|machine| format_machine(machine, max_steps)).collect();
    sections.join("\n")
}

fn format_machine(machine: &MachineHistory, max_steps: usize) -> String {
    let timings =
        machine.timings.iter().map(|timing| (format_timing_name(timing), Unit::TIME, &timing.history));
    let values = machine
        .values
        .iter()
        .map(|value| (format!("{}: {}", value.chapter, value.name), value.unit, &value.history));
    let rows: Vec<_> = timings.chain(values).collect();
    let name_width = rows.iter().map(|(name, ..)| name.chars().count()).max().unwrap_or(0);
    let bar_count = rows.iter().map(|(.., history)| history.len()).max().unwrap_or(0).min(MAX_BAR_COUNT);
    let mut lines = vec![machine.title.clone()];
    for (name, unit, history) in rows {
        let Some((first, last)) = history.first().zip(history.last()) else { continue };
        let mut range = format_value(last, unit);
        if history.len() > 1 {
            range = format!("{} → {range}", format_value(first, unit));
        }
        lines.push(format!("  {name:name_width$}  {:>bar_count$}  {range}", draw_sparkline(history)));
        let steps: Vec<&HistoryPoint> =
            history.iter().filter(|point| point.verdict.is_significant()).collect();
        let omitted_count = steps.len().saturating_sub(max_steps);
        if omitted_count > 0 {
            lines.push(format!(
                "      … {}; `log NAME` lists all",
                format_count(omitted_count, "earlier step")
            ));
        }
        lines.extend(steps[omitted_count..].iter().map(|step| format_step(step, unit)));
    }
    lines.iter().map(|line| to_single_line(line) + "\n").collect()
}

fn format_timing_name(TimingHistory { chapter, bench, case, params, .. }: &TimingHistory) -> String {
    let case_suffix = if case == bench { String::new() } else { format!(".{case}") };
    let point: String = params.iter().map(|(name, value)| format!(" {name}={value}")).collect();
    format!("{chapter}: {bench}{case_suffix}{point}")
}

fn format_step(step: &HistoryPoint, unit: Unit) -> String {
    let HistoryPoint { commit, verdict, ratio, causes, .. } = step;
    let change = ratio.map_or_default(|ratio| format!(" {}", format_ratio(ratio)));
    let causes = if causes.is_empty() { "no cause found".into() } else { causes.join(", ") };
    let value = format_value(step, unit);
    let (id, date, subject) = (&commit.id, &commit.date, &commit.subject);
    format!("      {id:.SHORT_COMMIT_LENGTH$} {date}  {verdict}{change}, to {value}; {causes}; “{subject}”")
}

/// A measured value has three significant digits.
fn format_value(point: &HistoryPoint, unit: Unit) -> String {
    let digits = (point.low != point.high).then_some(3);
    Quantity::exact(point.value, unit)
        .format_with(&NumberFormat { digits, ..NumberFormat::default() })
        .format_value()
}

fn draw_sparkline(history: &[HistoryPoint]) -> String {
    let bar_count = history.len().min(MAX_BAR_COUNT);
    let get_bar_value = |index: usize| {
        let points = &history[index * history.len() / bar_count..(index + 1) * history.len() / bar_count];
        statistics::get_median(points.iter().map(|point| point.value))
    };
    let values: Vec<f64> = (0..bar_count).map(get_bar_value).collect();
    let [low, high] =
        [0.0, 1.0].map(|probability| statistics::get_quantile(values.iter().copied(), probability));
    let range = (high - low).max(MIN_RELATIVE_RANGE * high.abs().max(low.abs())).max(f64::MIN_POSITIVE);
    let select_bar =
        |value: &f64| BARS[(((value - low) / range * BARS.len() as f64) as usize).min(BARS.len() - 1)];
    values.iter().map(select_bar).collect()
}
