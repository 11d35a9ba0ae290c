//! Runs the probe, learns its baseline, and bounds the time spent waiting for a quiet core.

use super::trace::TraceEvent;
use crate::analysis::{ProbeReading, SamplingConfig, filter};
use crate::runner::Executor;
use crate::units::{Cycles, Hertz, Seconds};

/// Number of consecutive readings from which a baseline is estimated.
const BASELINE_WINDOW: usize = 256;
/// Number of consecutive quiet readings that end a wait.
const QUIET_READINGS: usize = 8;
/// How long a machine with no known baseline is probed before its first benchmark.
const INITIAL_PROBE_DURATION: Seconds = Seconds(0.2);
/// Each block restores this fraction of the waiting time.
const WAIT_BUDGET_INCREMENT: f64 = 0.1;

/// The state that the blocks of one command share: the probe's baseline, and the waiting time left.
pub(crate) struct NoiseMonitor<'a> {
    pub executor: &'a dyn Executor,
    /// The lowest baseline seen on this machine. A higher estimate was made under steady contention.
    pub baseline: Option<Cycles>,
    /// Events not yet written, if `--trace` was given.
    pub trace: Option<Vec<TraceEvent>>,
    window: Vec<Cycles>,
    max_wait: Seconds,
    remaining_wait: Seconds,
}

impl<'a> NoiseMonitor<'a> {
    pub(crate) fn new(executor: &'a dyn Executor, baseline: Option<Cycles>, max_wait: Seconds) -> Self {
        NoiseMonitor {
            executor,
            baseline,
            trace: None,
            window: Vec::new(),
            max_wait,
            remaining_wait: max_wait,
        }
    }

    /// Restores part of the waiting time, and looks for a baseline on each core in turn if there is none.
    pub(super) fn begin_block(&mut self) {
        self.remaining_wait = (self.remaining_wait.max(Seconds::ZERO)
            + self.max_wait * WAIT_BUDGET_INCREMENT)
            .min(self.max_wait);
        if self.baseline.is_some() {
            return;
        }
        let deadline = self.executor.get_time() + INITIAL_PROBE_DURATION.min(self.max_wait);
        for core in (0..).take_while(|_| self.executor.get_time() < deadline) {
            self.executor.pin_to_core(Some(core));
            (0..BASELINE_WINDOW).for_each(|_| _ = self.run_probe());
        }
        self.executor.pin_to_core(None);
    }

    pub(super) fn can_wait(&self) -> bool {
        self.remaining_wait > Seconds::ZERO
    }

    /// Counts time lost to disturbances against the waiting time.
    pub(super) fn consume_wait_budget(&mut self, duration: Seconds) {
        self.remaining_wait -= duration;
    }

    pub(super) fn get_remaining_wait(&self) -> Seconds {
        self.remaining_wait
    }

    fn run_probe(&mut self) -> ProbeReading {
        let reading = self.executor.run_probe();
        if let Some(trace) = &mut self.trace {
            trace.push(TraceEvent::Probe { timestamp: self.executor.get_time(), reading });
        }
        self.window.push(reading.cycles);
        if self.window.len() == BASELINE_WINDOW {
            let estimate = filter::estimate_baseline(&std::mem::take(&mut self.window));
            self.baseline = filter::update_baseline(self.baseline, estimate);
        }
        reading
    }

    /// The mean of probes that last in proportion to the adjacent batch's `batch_duration`.
    pub(super) fn read_probe(&mut self, batch_duration: Seconds, config: &SamplingConfig) -> ProbeReading {
        let deadline = self.executor.get_time()
            + (batch_duration * config.probe_fraction).min(config.max_probe_duration);
        let mut readings = vec![self.run_probe()];
        while self.executor.get_time() < deadline {
            readings.push(self.run_probe());
        }
        let count = readings.len() as f64;
        ProbeReading {
            cycles: readings.iter().map(|reading| reading.cycles).sum::<Cycles>() / count,
            frequency: readings.iter().map(|reading| reading.frequency).sum::<Hertz>() / count,
        }
    }

    /// Probes each core in turn, from `core`, until one is quiet or no waiting time remains.
    /// Returns that core, and leaves this thread pinned to it.
    pub(super) fn wait_for_quiet_core(&mut self, mut core: usize, config: &SamplingConfig) -> usize {
        loop {
            let start = self.executor.get_time();
            self.executor.pin_to_core(Some(core));
            let is_quiet =
                (0..QUIET_READINGS).all(|_| filter::is_quiet(self.run_probe(), self.baseline, config));
            if is_quiet || !self.can_wait() {
                return core;
            }
            self.consume_wait_budget(self.executor.get_time() - start);
            core += 1;
        }
    }

    /// Waits until other processes leave a core idle or no waiting time remains.
    /// Returns the fraction of the time for which they still pre-empt a running thread.
    pub(super) fn wait_for_idle_core(&mut self, config: &SamplingConfig) -> f64 {
        loop {
            let start = self.executor.get_time();
            let preemption = self.executor.measure_preemption();
            if preemption <= config.preemption_tolerance || !self.can_wait() {
                return preemption;
            }
            self.consume_wait_budget(self.executor.get_time() - start);
        }
    }
}
