//! Every setting of the sampler. docs/performance.md gives the effect of the main ones.

use crate::units::Seconds;

/// How readings are acquired and filtered, and when sampling stops.
#[derive(Clone, Copy, Debug)]
pub struct SamplingConfig {
    /// Target duration of a batch: long enough to hide the timer, short enough to fit between disturbances.
    pub batch_duration: Seconds,
    /// A process is warmed up for this long, and for `warm_up_calls` calls.
    pub warm_up_duration: Seconds,
    /// CPython 3.11 specialises a function on its eighth call.
    pub warm_up_calls: u64,
    /// Upper bound on the time spent to reach `warm_up_calls`.
    pub max_warm_up_duration: Seconds,
    /// Duration of accepted batches to collect in each process.
    pub process_duration: Seconds,
    /// A process is abandoned after `max_attempts` rejected batches that total this duration.
    pub max_rejected_duration: Seconds,
    /// See `max_rejected_duration`.
    pub max_attempts: usize,
    /// Duration of each probe as a fraction of the adjacent batch, so that long batches get more evidence.
    pub probe_fraction: f64,
    /// Upper bound on the duration of a probe.
    pub max_probe_duration: Seconds,
    /// A probe is quiet within this ratio of the baseline. Contention for the core adds 15 % or more.
    pub probe_tolerance: f64,
    /// A batch counts as pre-empted above this fraction of its duration, plus `wake_up_latency`.
    pub preemption_tolerance: f64,
    /// Run-queue time that receiving a request and sending its response cause by themselves.
    pub wake_up_latency: Seconds,
    /// Above this duration, quiet probes around a batch are weak evidence about the time between them.
    pub long_batch_duration: Seconds,
    /// Long batches are marked busy if more than this fraction of them was rejected.
    pub max_long_batch_rejection: f64,
    /// A timing with fewer accepted processes is marked busy.
    pub min_processes: usize,
    /// Sampling continues to this many accepted processes while `time_budget` lasts.
    pub target_processes: usize,
    /// Sampling always stops at this many accepted processes, or twice as many in total.
    pub max_processes: usize,
    /// Relative 95 % half-width over processes at which sampling stops.
    pub target_margin: f64,
    /// Time for one timing, waiting excluded, after which `min_processes` are enough.
    pub time_budget: Seconds,
    /// Relative 95 % half-width of the variation between runs that the processes of one run share.
    pub drift: f64,
    /// A timing with a wider interval is marked unsteady.
    pub unsteady_margin: f64,
}

impl SamplingConfig {
    /// The settings for stored records.
    pub const PUBLISH: SamplingConfig = SamplingConfig {
        batch_duration: Seconds(0.5e-3),
        warm_up_duration: Seconds(4e-3),
        warm_up_calls: 10,
        max_warm_up_duration: Seconds(20e-3),
        process_duration: Seconds(8e-3),
        max_rejected_duration: Seconds(0.1),
        max_attempts: 3,
        probe_fraction: 0.05,
        max_probe_duration: Seconds(4e-3),
        probe_tolerance: 1.04,
        preemption_tolerance: 0.02,
        wake_up_latency: Seconds(60e-6),
        long_batch_duration: Seconds(10e-3),
        max_long_batch_rejection: 0.5,
        min_processes: 6,
        target_processes: 8,
        max_processes: 30,
        target_margin: 0.02,
        time_budget: Seconds(1.5),
        drift: 0.02,
        unsteady_margin: 0.1,
    };

    /// The settings for pairs of old and new processes. The counts and `target_margin` apply to their ratios.
    pub const COMPARE: SamplingConfig = SamplingConfig {
        target_processes: 20,
        max_processes: 200,
        target_margin: 0.003,
        time_budget: Seconds(7.0),
        ..SamplingConfig::PUBLISH
    };

    /// Reduces the time budget of each timing in a block of more than four, so that long sweeps stay affordable.
    pub fn scale_budget(self, timing_count: usize) -> SamplingConfig {
        let factor = (4.0 / timing_count as f64).clamp(0.15, 1.0);
        SamplingConfig { time_budget: self.time_budget * factor, ..self }
    }
}

impl Default for SamplingConfig {
    fn default() -> SamplingConfig {
        SamplingConfig::PUBLISH
    }
}
