//! The raw data that sampling acquires.

use crate::units::{Cycles, Hertz, Seconds};
use serde::{Deserialize, Serialize};

/// The result of running a fixed piece of machine code on the worker's core.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeReading {
    /// Cost of a loop that saturates the core. It rises when another hardware thread shares the core.
    pub cycles: Cycles,
    /// Clock frequency, from a chain of additions that take one cycle each.
    pub frequency: Hertz,
}

/// Consecutive calls that were timed together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// Number of timed calls.
    pub iterations: u64,
    /// Total time of the timed calls.
    pub time: Seconds,
    /// Time from request to response, which includes untimed calls and preparations.
    pub elapsed: Seconds,
    /// CPU time of the worker's main thread, where the system reports it.
    pub cpu_time: Option<Seconds>,
    /// Part of `elapsed` for which other processes held the core.
    pub preempted_time: Seconds,
    /// The probe just before the batch.
    pub before: ProbeReading,
    /// The probe just after the batch.
    pub after: ProbeReading,
}

/// The result of one process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Total time over total calls.
    pub time: Seconds,
    /// Mean clock frequency during those calls.
    pub frequency: Hertz,
}

/// How many readings of a timing were left out of its samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RejectionCounts {
    /// Batches that are in no sample.
    pub rejected_batches: usize,
    /// All batches.
    pub total_batches: usize,
    /// Processes that gave no sample.
    pub rejected_processes: usize,
}

/// What determines the duration of a call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Workload {
    /// One thread that runs without blocking, so its time can be converted to cycles.
    CpuBound,
    /// It waits for a clock, input, a thread or a process.
    Waiting,
    /// Other threads do part of the work.
    Multithreaded,
    /// The system does not report what the code did.
    Unclassified,
}

impl Workload {
    /// The value that should repeat between processes: cycles for CPU-bound code, and otherwise seconds.
    pub(crate) fn get_comparable_value(self, sample: Sample) -> f64 {
        if self == Workload::CpuBound { (sample.time * sample.frequency).0 } else { sample.time.0 }
    }
}
