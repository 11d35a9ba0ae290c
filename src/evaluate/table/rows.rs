//! The rows of a table, each of which is identified by a sweep point.

use crate::diagnostic::{Result, error};
use crate::evaluate::data::{DataSource, MachineData, SelectedData};
use crate::expression::{ParameterValue, SweepPoint, find_parameter};
use crate::quantity::Unit;
use std::collections::HashSet;

/// The parameter whose value is a source's label, in a table with a row for each case. No sweep has this name.
const CASE_PARAMETER: &str = "each case";
const CASE_HEADING: &str = "case";

/// What all machines' rows and default columns have in common.
pub(super) struct RowLayout {
    /// The open parameters. If there are none, the table has a row for each source.
    parameters: Vec<String>,
    /// Whether every number among the sources is a time.
    pub has_only_times: bool,
}

impl RowLayout {
    pub(super) fn new(data: &SelectedData) -> RowLayout {
        let values = data.iter_sources().flat_map(|source| source.series.iter_values());
        RowLayout {
            parameters: data.list_parameters().into_iter().map(str::to_owned).collect(),
            has_only_times: values
                .filter_map(|value| value.as_quantity())
                .all(|time| time.unit == Unit::TIME),
        }
    }

    pub(super) fn has_case_rows(&self) -> bool {
        self.parameters.is_empty()
    }

    pub(super) fn list_key_headings(&self) -> Vec<String> {
        if self.has_case_rows() { vec![CASE_HEADING.to_owned()] } else { self.parameters.clone() }
    }

    pub(super) fn list_keys(&self, point: &SweepPoint) -> Vec<ParameterValue> {
        point.iter().map(|(_, value)| value.clone()).collect()
    }

    /// The point of each row. A source that lacks a parameter adds no rows, and is repeated along it.
    pub(super) fn list_points(&self, data: &MachineData) -> Result<Vec<SweepPoint>> {
        if self.has_case_rows() {
            return Ok(data.sources.iter().map(create_case_point).collect());
        }
        let mut seen = HashSet::new();
        let mut points = Vec::new();
        // The longest series comes first, so that a case with a narrower sweep does not disturb the order.
        let mut sources: Vec<&DataSource> = data.sources.iter().collect();
        sources.sort_by_key(|source| std::cmp::Reverse(source.series.rows.len()));
        for row in sources.iter().flat_map(|source| &source.series.rows) {
            let values: Option<Vec<&ParameterValue>> =
                self.parameters.iter().map(|name| find_parameter(&row.point, name)).collect();
            if let Some(values) = values
                && seen.insert(values.iter().map(|value| value.to_key()).collect::<Vec<_>>())
            {
                points.push(self.parameters.iter().cloned().zip(values.into_iter().cloned()).collect());
            }
        }
        if points.is_empty() && data.sources.iter().all(DataSource::has_data) {
            let names = self.parameters.join(", ");
            return Err(error(format!("no series in `of` has all of the parameters {names}"))
                .with_hint("fix some of them with `at`"));
        }
        Ok(points)
    }
}

/// The point of the row for `source`, in a table with a row for each case.
pub(super) fn create_case_point(source: &DataSource) -> SweepPoint {
    vec![(CASE_PARAMETER.to_owned(), ParameterValue::Text(source.label.clone()))]
}
