//! Pure functions from raw readings to estimates, intervals and comparisons.
//!
//! Readings are selected here, and never adjusted. Nothing in this module reads a clock or a file.

pub mod comparison;
mod config;
mod estimate;
pub mod filter;
pub mod monte_carlo;
mod paired;
mod readings;
pub mod regression;
pub mod statistics;

pub use config::SamplingConfig;
pub use estimate::{TimingEstimate, get_busy_margin};
pub use paired::PairedEstimate;
pub use readings::{Batch, ProbeReading, RejectionCounts, Sample, Workload};
