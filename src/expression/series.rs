//! A table with one value for each point of a sweep.

use super::parameter::{ParameterKey, ParameterValue, SweepPoint, find_parameter, format_entry_key};
use crate::diagnostic::{Result, error};
use std::collections::{HashMap, HashSet};

/// The most parameter values that a hint lists.
const MAX_HINT_VALUES: usize = 30;

/// Values of type `T`, indexed by sweep point. All points have the same parameters.
#[derive(Clone)]
pub(crate) struct SweepTable<T> {
    pub rows: Vec<Row<T>>,
}

/// The value at one sweep point.
#[derive(Clone)]
pub(crate) struct Row<T> {
    pub point: SweepPoint,
    pub value: T,
}

impl<T: Clone> SweepTable<T> {
    /// A table with one row and no parameters.
    pub(crate) fn from_value(value: T) -> Self {
        SweepTable { rows: vec![Row { point: SweepPoint::new(), value }] }
    }

    pub(crate) fn iter_values(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().map(|row| &row.value)
    }

    /// The names of the parameters.
    pub(crate) fn list_parameters(&self) -> Vec<&str> {
        self.rows.first().map_or_default(|row| row.point.iter().map(|(name, _)| name.as_str()).collect())
    }

    pub(crate) fn has_parameter(&self, name: &str) -> bool {
        self.rows.first().is_some_and(|row| find_parameter(&row.point, name).is_some())
    }

    /// The distinct values of the parameter `name`, in row order.
    pub(crate) fn list_parameter_values(&self, name: &str) -> Vec<&ParameterValue> {
        let mut seen = HashSet::new();
        let values = self.rows.iter().filter_map(|row| find_parameter(&row.point, name));
        values.filter(|value| seen.insert(value.to_key())).collect()
    }

    /// Arguments that select the last row, such as `m=1, n=1000`, for use in hints.
    pub(crate) fn format_example_arguments(&self) -> Option<String> {
        self.rows.last().map(|row| format_entry_key("", &row.point).replace(' ', ", "))
    }

    /// The rows in which the parameter `name` equals `value`, without that parameter.
    pub(crate) fn select_rows(&self, name: &str, value: &ParameterValue) -> Result<Self> {
        if !self.has_parameter(name) {
            let diagnostic = error(format!("this sweep has no parameter `{name}`"));
            return Err(diagnostic.with_suggestion(name, self.list_parameters()));
        }
        let remove_parameter = |row: &Row<T>| Row {
            point: row.point.iter().filter(|(parameter, _)| parameter != name).cloned().collect(),
            value: row.value.clone(),
        };
        let matching_rows = self.rows.iter().filter(|row| find_parameter(&row.point, name) == Some(value));
        let rows: Vec<_> = matching_rows.map(remove_parameter).collect();
        if rows.is_empty() {
            let available = self.list_parameter_values(name).into_iter().take(MAX_HINT_VALUES);
            let available: Vec<String> = available.map(|value| value.to_json().to_string()).collect();
            return Err(error(format!("{name} = {} is not in the sweep", value.to_json()))
                .with_hint(format!("it has {}", available.join(", "))));
        }
        Ok(SweepTable { rows })
    }

    /// Builds the index with which values are looked up in constant time.
    pub(crate) fn build_index(&self) -> SweepIndex<'_, T> {
        let mut index = SweepIndex { parameters: self.list_parameters(), values: HashMap::new() };
        index.values = self.rows.iter().map(|row| (index.create_key(&row.point), &row.value)).collect();
        index
    }
}

/// The values of a `SweepTable` by point.
pub(crate) struct SweepIndex<'a, T> {
    parameters: Vec<&'a str>,
    values: HashMap<Vec<Option<ParameterKey<'a>>>, &'a T>,
}

impl<'a, T> SweepIndex<'a, T> {
    /// The value at `point`. Parameters of `point` that the table lacks are ignored.
    pub(crate) fn find_value(&self, point: &'a SweepPoint) -> Option<&'a T> {
        self.values.get(&self.create_key(point)).copied()
    }

    fn create_key(&self, point: &'a SweepPoint) -> Vec<Option<ParameterKey<'a>>> {
        self.parameters.iter().map(|name| find_parameter(point, name).map(ParameterValue::to_key)).collect()
    }
}
