//! Acquires the batches of one timing in one process: prepare, warm up, then alternate probes and batches.
//!
//! The old and the new process of a paired comparison take turns, batch by batch, on one core.

use super::NoiseMonitor;
use crate::analysis::{Batch, ProbeReading, SamplingConfig, Workload, filter};
use crate::diagnostic::Result;
use crate::runner::{BatchKind, Worker};
use crate::units::Seconds;

/// Two versions whose calls differ in duration by more than this ratio keep their own calibrations.
const MAX_ALIGNED_RATIO: f64 = 2.0;

/// How the calls of a timing get their input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InputMode {
    /// All calls of a process share one preparation.
    Shared,
    /// Every call has its own preparation.
    Fresh,
    /// Each process makes a single call.
    Once,
}

/// What preflight found out about how to time one point of a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calibration {
    pub input_mode: InputMode,
    /// Typical duration of a call, including its preparation if that is fresh.
    pub call_duration: Seconds,
    /// Number of calls after which an expensive one recurs, or 1. Every batch covers whole periods.
    pub period: u64,
    pub workload: Workload,
}

impl Calibration {
    /// Gives two versions of similar cost the same batches. Preflight can differ between them by chance,
    /// and a call costs slightly more in a short batch than in a long one.
    pub(super) fn align_with(self, partner: Calibration) -> Calibration {
        let log_ratio = (self.call_duration / partner.call_duration).ln();
        if self.input_mode != partner.input_mode || log_ratio.abs() > MAX_ALIGNED_RATIO.ln() {
            return self;
        }
        let period = if self.period == 1 { partner.period } else { self.period };
        Calibration { call_duration: self.call_duration.max(partner.call_duration), period, ..self }
    }
}

/// One worker, the point that it times, and what it has read.
pub(super) struct TimedProcess<'a> {
    pub worker: &'a mut dyn Worker,
    pub point_index: usize,
    pub restored_names: &'a [String],
    pub calibration: Calibration,
    /// The time of the first call on the prepared input, unless that call is the only batch.
    pub first_call: Option<Seconds>,
    pub batches: Vec<Batch>,
}

/// Times one point in one process, or in several that take turns.
pub(super) struct BatchRunner<'a, 'm> {
    pub monitor: &'a mut NoiseMonitor<'m>,
    pub random: &'a mut fastrand::Rng,
    pub config: &'a SamplingConfig,
}

impl BatchRunner<'_, '_> {
    /// Gives each of `processes` its first call, and the same number of batches.
    pub(crate) fn run(mut self, processes: &mut [TimedProcess]) -> Result<()> {
        // A worker's run-queue time says nothing about its children, and includes waits for its own
        // threads. Pre-emption of such code is therefore measured on this thread, before and after it runs.
        let is_cpu_bound = processes.iter().all(TimedProcess::is_cpu_bound);
        let preemption = (!is_cpu_bound).then(|| self.monitor.wait_for_idle_core(self.config));

        processes.iter_mut().try_for_each(TimedProcess::prepare)?;
        self.move_to_quiet_core(processes);
        let result = processes
            .iter_mut()
            .try_for_each(|process| process.warm_up(self.random, self.config))
            .and_then(|()| self.collect_batches(processes));
        self.pin_to_core(processes, None);
        result?;
        if let Some(before) = preemption {
            let fraction = before.max(self.monitor.executor.measure_preemption());
            for batch in processes.iter_mut().flat_map(|process| &mut process.batches) {
                batch.preempted_time = batch.elapsed * fraction;
            }
        }
        Ok(())
    }

    /// Threads and children would inherit the affinity, so only CPU-bound code is pinned beside the probe.
    fn move_to_quiet_core(&mut self, processes: &mut [TimedProcess]) {
        let core = self.monitor.wait_for_quiet_core(processes[0].worker.get_core().unwrap_or(0), self.config);
        let is_cpu_bound = processes.iter().all(TimedProcess::is_cpu_bound);
        self.pin_to_core(processes, is_cpu_bound.then_some(core));
    }

    fn pin_to_core(&self, processes: &mut [TimedProcess], core: Option<usize>) {
        self.monitor.executor.pin_to_core(core);
        processes.iter_mut().for_each(|process| process.worker.pin_to_core(core));
    }

    fn collect_batches(&mut self, processes: &mut [TimedProcess]) -> Result<()> {
        let config = self.config;
        let is_once = processes.iter().any(|process| process.calibration.input_mode == InputMode::Once);
        let expected_duration =
            processes[0].calibration.call_duration * processes[0].count_iterations(config) as f64;
        let mut probe = self.monitor.read_probe(expected_duration, config);
        let mut accepted_duration = Seconds::ZERO;
        let mut rejected_duration = Seconds::ZERO;
        loop {
            if !filter::is_quiet(probe, self.monitor.baseline, config) && self.monitor.can_wait() {
                self.move_to_quiet_core(processes);
                probe = self.monitor.read_probe(expected_duration, config);
            }
            let mut elapsed = Seconds::ZERO;
            let mut is_undisturbed = true;
            for process in processes.iter_mut() {
                let batch = self.time_batch(process, probe)?;
                probe = batch.after;
                elapsed += batch.elapsed;
                is_undisturbed &= filter::is_undisturbed(&batch, self.monitor.baseline, config);
                process.batches.push(batch);
            }
            let mean_elapsed = elapsed / processes.len() as f64;
            if is_undisturbed || !self.monitor.can_wait() {
                accepted_duration += mean_elapsed;
            } else {
                rejected_duration += mean_elapsed;
                self.monitor.consume_wait_budget(elapsed);
            }
            let is_abandoned = rejected_duration > config.max_rejected_duration
                && processes[0].batches.len() >= config.max_attempts;
            if is_once || is_abandoned || accepted_duration >= config.process_duration {
                return Ok(());
            }
        }
    }

    /// Times one batch, and runs the probe after it.
    fn time_batch(&mut self, process: &mut TimedProcess, before: ProbeReading) -> Result<Batch> {
        let kind = process.choose_batch_kind(self.random, self.config);
        let iterations = process.count_iterations(self.config);
        let response = process.worker.time_batch(kind, iterations)?;
        let usage = response.usage.filter(|_| process.is_cpu_bound());
        Ok(Batch {
            iterations,
            time: response.value,
            elapsed: response.elapsed,
            cpu_time: response.usage.map(|usage| usage.cpu_time),
            preempted_time: usage.map_or(Seconds::ZERO, |usage| usage.run_queue_time),
            before,
            after: self.monitor.read_probe(response.elapsed, self.config),
        })
    }
}

impl TimedProcess<'_> {
    fn is_cpu_bound(&self) -> bool {
        self.calibration.workload == Workload::CpuBound
    }

    fn count_calls_in(&self, duration: Seconds) -> u64 {
        (duration / self.calibration.call_duration) as u64
    }

    /// The number of calls in a batch.
    fn count_iterations(&self, config: &SamplingConfig) -> u64 {
        let is_once = self.calibration.input_mode == InputMode::Once;
        let iterations = if is_once { 1 } else { self.count_calls_in(config.batch_duration).max(1) };
        iterations.next_multiple_of(self.calibration.period)
    }

    /// Prepares the input, and times the first call on it.
    fn prepare(&mut self) -> Result<()> {
        self.worker.prepare(self.point_index, self.restored_names)?;
        self.first_call = match self.calibration.input_mode {
            InputMode::Once => None,
            InputMode::Shared | InputMode::Fresh => {
                Some(self.worker.time_batch(BatchKind::REPEATED, 1)?.value)
            }
        };
        Ok(())
    }

    fn warm_up(&mut self, random: &mut fastrand::Rng, config: &SamplingConfig) -> Result<()> {
        let kind = match self.calibration.input_mode {
            InputMode::Once => return Ok(()),
            InputMode::Shared => BatchKind::REPEATED,
            InputMode::Fresh => BatchKind::Fresh,
        };
        self.worker.warm_up(kind)?;
        if self.calibration.period > 1 {
            self.worker.collect_garbage()?;
        }
        // A random phase keeps all processes from meeting a periodic cost at the same call.
        let phase = random.u64(0..self.calibration.period);
        let min_calls = config.warm_up_calls.min(self.count_calls_in(config.max_warm_up_duration));
        let call_count = phase + min_calls.max(self.count_calls_in(config.warm_up_duration));
        if call_count > 0 {
            self.worker.time_batch(kind, call_count)?;
        }
        if call_count < config.warm_up_calls { self.worker.specialise() } else { Ok(()) }
    }

    /// The probe displaces the code from the core's caches, which shows in a short batch, so untimed
    /// calls precede it. Their number varies so that they do not always absorb a periodic cost.
    fn choose_batch_kind(&self, random: &mut fastrand::Rng, config: &SamplingConfig) -> BatchKind {
        let is_short = self.calibration.call_duration < config.batch_duration * 2.0;
        match self.calibration.input_mode {
            InputMode::Shared if is_short => BatchKind::Repeated { untimed_calls: random.u64(1..=2) },
            InputMode::Shared | InputMode::Once => BatchKind::REPEATED,
            InputMode::Fresh => BatchKind::Fresh,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calibrations_are_aligned_only_if_their_costs_are_similar() {
        let create = |seconds, period| Calibration {
            input_mode: InputMode::Shared,
            call_duration: Seconds(seconds),
            period,
            workload: Workload::CpuBound,
        };
        let align = |own: Calibration, partner| {
            let aligned = own.align_with(partner);
            (aligned.call_duration.0, aligned.period)
        };
        assert_eq!(align(create(0.8e-3, 1), create(0.9e-3, 75)), (0.9e-3, 75));
        assert_eq!(align(create(0.9e-3, 50), create(0.8e-3, 75)), (0.9e-3, 50));
        assert_eq!(align(create(0.1, 1), create(1e-6, 5000)), (0.1, 1));
    }
}
