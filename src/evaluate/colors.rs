//! Assigns colours to the lines of a book's charts, so that a case has the same one in all of them.

use super::chart::Chart;
use crate::book::ChartKind;
use crate::quantity::Quantity;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// The number of series colours in the theme, whose classes are `s0` to `s7`.
const COLOR_COUNT: usize = 8;

/// A case of a block, on one machine.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct CaseId {
    machine_name: Arc<str>,
    chapter_index: usize,
    block: String,
    name: String,
}

impl CaseId {
    /// The case from which `quantity` is computed, if there is exactly one.
    pub(super) fn from_quantity(quantity: &Quantity) -> Option<CaseId> {
        let mut cases = quantity.origins.iter().filter_map(|origin| {
            Some(CaseId {
                machine_name: origin.machine_name.clone(),
                chapter_index: origin.chapter_index,
                block: origin.block.clone(),
                name: origin.case.clone()?,
            })
        });
        let first = cases.next()?;
        cases.all(|other| other == first).then_some(first)
    }
}

/// Sets `color_index` in each line of `charts`, which are in reading order.
pub(super) fn assign_colors(mut charts: Vec<&mut Chart>) {
    let case_colors =
        select_case_colors(charts.iter().map(|chart| &**chart).filter(|chart| needs_colors(chart)));
    for chart in &mut charts {
        if needs_colors(chart) {
            assign_distinct_colors(chart, &case_colors);
            continue;
        }
        for line in &mut chart.lines {
            line.color_index =
                line.case.as_ref().and_then(|case| case_colors.get(case)).map_or(0, |&color| color);
        }
    }
}

/// Whether only colour tells the lines apart. A single group of bars has a label on each.
fn needs_colors(chart: &Chart) -> bool {
    match chart.kind {
        ChartKind::Line | ChartKind::Scatter | ChartKind::Step => true,
        ChartKind::Bar => chart.lines.iter().any(|line| line.points.len() > 1),
        ChartKind::Heatmap => false,
    }
}

/// Colours greedily the graph in which two cases are adjacent if one of `charts` shows both.
/// Cases of different blocks that have the same name get the same colour where that is possible.
fn select_case_colors<'a>(charts: impl Iterator<Item = &'a Chart>) -> HashMap<CaseId, usize> {
    let cases_by_chart: Vec<Vec<&CaseId>> =
        charts.map(|chart| chart.lines.iter().filter_map(|line| line.case.as_ref()).collect()).collect();
    let mut chart_indices: HashMap<&CaseId, Vec<usize>> = HashMap::new();
    for (chart_index, cases) in cases_by_chart.iter().enumerate() {
        for case in cases {
            chart_indices.entry(case).or_default().push(chart_index);
        }
    }
    let mut used_colors = vec![HashSet::new(); cases_by_chart.len()];
    let mut colors_by_name = HashMap::new();
    let mut colors = HashMap::new();
    for &case in cases_by_chart.iter().flatten() {
        let Some(indices) = chart_indices.remove(case) else { continue };
        let mut candidates = colors_by_name.get(&case.name).copied().into_iter().chain(0..COLOR_COUNT);
        let is_free = |color: &usize| indices.iter().all(|&index| !used_colors[index].contains(color));
        let Some(color) = candidates.find(is_free) else { continue };
        for &index in &indices {
            used_colors[index].insert(color);
        }
        colors_by_name.entry(&case.name).or_insert(color);
        colors.insert(case.clone(), color);
    }
    colors
}

/// Gives each case its colour, and the other lines the remaining colours.
/// If there are as many curves as data lines, each curve has the colour of the corresponding line.
fn assign_distinct_colors(chart: &mut Chart, case_colors: &HashMap<CaseId, usize>) {
    let mut used_colors = HashSet::new();
    let fixed_colors: Vec<Option<usize>> = chart
        .lines
        .iter()
        .map(|line| case_colors.get(line.case.as_ref()?).copied().filter(|&color| used_colors.insert(color)))
        .collect();
    let mut free_colors =
        (0..COLOR_COUNT).filter(|color| !used_colors.contains(color)).chain((0..COLOR_COUNT).cycle());
    let data_line_count = chart.iter_data_lines().count();
    let has_paired_curves = chart.lines.len() == 2 * data_line_count;
    for (index, fixed_color) in fixed_colors.into_iter().enumerate() {
        chart.lines[index].color_index = match index.checked_sub(data_line_count) {
            Some(curve_index) if has_paired_curves => chart.lines[curve_index].color_index,
            _ => fixed_color.or_else(|| free_colors.next()).unwrap_or(0),
        };
    }
}
