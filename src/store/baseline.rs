//! The stored form of the probe's baseline.

use crate::units::Cycles;
use serde::{Deserialize, Serialize, Serializer};

/// The probe's lowest steady cost on a machine, as machine.yaml stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ProbeBaseline {
    #[serde(rename = "baseline", alias = "floor_cycles", serialize_with = "serialize_cycles")]
    pub cycles: Option<Cycles>,
    /// Format 1 only: the cost in nanoseconds, at the frequency to which the records were scaled.
    #[serde(rename = "floor", default, skip_serializing_if = "Option::is_none")]
    pub nanoseconds: Option<u64>,
}

/// Writes a baseline as an integer. Deserialisation accepts both integers and floats.
pub(super) fn serialize_cycles<S: Serializer>(
    cycles: &Option<Cycles>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    cycles.map(|cycles| cycles.0.round() as u64).serialize(serializer)
}
