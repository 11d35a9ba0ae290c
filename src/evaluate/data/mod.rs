//! Selects the data of a chart or a table, and evaluates formulas at its points.

mod points;
mod selection;
mod sources;

pub(super) use points::{MachineData, select_at_points};
pub(super) use selection::{SelectedData, describe_omission};
pub(super) use sources::{BlockField, DataSource, INDEX_PARAMETER};
