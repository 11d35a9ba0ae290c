//! Acquires raw batches from worker processes. `analysis` decides what they mean and when to stop.

mod group;
mod monitor;
mod process;
mod schedule;
mod trace;

pub(crate) use monitor::NoiseMonitor;
pub(crate) use process::{Calibration, InputMode};
pub(crate) use schedule::{CaseSampler, TimingReadings, sample_cases};
pub use trace::TraceEvent;
pub(crate) use trace::write_trace;
