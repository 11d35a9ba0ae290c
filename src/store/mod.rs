//! The schema of records, and their storage in `chapters/_measurements/<machine>/<chapter>/<block>.yaml`.

mod baseline;
mod figures;
mod machine_records;
mod record;
mod serialization;
mod source_key;
#[cfg(test)]
mod tests;
mod timing;
mod xray;

pub(crate) use baseline::ProbeBaseline;
pub(crate) use figures::{Drawing, FigureStore, StoredFigure};
pub(crate) use machine_records::{MachineRecords, list_machine_names};
pub(crate) use record::{Record, describe_version_changes};
pub(crate) use serialization::FORMAT_VERSION;
pub(crate) use source_key::SourceKey;
pub(crate) use timing::Timing;
pub use xray::Xray;
pub(crate) use xray::{Instruction, Listing};
