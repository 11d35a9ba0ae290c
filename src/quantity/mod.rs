//! Numbers with a unit, an uncertainty and a provenance, and arithmetic that propagates all three.

mod digits;
pub(crate) mod format;
mod number;
mod provenance;
mod scale;
#[cfg(test)]
mod tests;
mod unit;

pub(crate) use number::Quantity;
pub(crate) use provenance::{ClockFrequency, Origin, Provenance, summarize_origins};
pub(crate) use scale::Scale;
pub(crate) use unit::Unit;
