//! The requests that preflight's checks make on one point of a case.

use crate::analysis::Workload;
use crate::diagnostic::Result;
use crate::runner::{BatchKind, CallEffects, Response, Worker};
use crate::units::Seconds;

/// A batch of this duration hides the timer's cost.
pub(super) const MIN_BATCH_TIME: Seconds = Seconds(0.2e-3);
/// Bounds the growth of a batch whose loop the compiler removed.
pub(super) const MAX_ITERATIONS: u64 = 1 << 30;
/// A batch of fresh calls stops growing at this duration, including its preparations.
const MAX_FRESH_BATCH_DURATION: Seconds = Seconds(2e-3);
/// A call above this duration varies too little to need more than `MIN_SINGLE_CALLS` tries.
const LONG_CALL: Seconds = Seconds(0.1e-3);
const MIN_SINGLE_CALLS: usize = 3;
const MAX_SINGLE_CALLS: usize = 15;

/// An inspected call.
pub(super) struct InspectedCall {
    pub effects: CallEffects,
    pub time: Seconds,
    /// As far as this one call shows it.
    pub workload: Workload,
}

/// A preflight worker, set to one point.
pub(super) struct PointRunner<'a> {
    pub worker: &'a mut dyn Worker,
    pub point_index: usize,
    pub restored_names: &'a mut Vec<String>,
    /// The shortest time that a preparation of this point has taken.
    pub preparation_time: Seconds,
}

impl PointRunner<'_> {
    pub(crate) fn prepare(&mut self) -> Result<()> {
        let elapsed = self.worker.prepare(self.point_index, self.restored_names)?;
        self.preparation_time = self.preparation_time.min(elapsed);
        Ok(())
    }

    /// Makes later preparations create `names` again.
    pub(crate) fn restore_names<'n>(&mut self, names: impl IntoIterator<Item = &'n String>) {
        for name in names {
            if !self.restored_names.contains(name) {
                self.restored_names.push(name.clone());
            }
        }
    }

    pub(crate) fn inspect_call(&mut self) -> Result<InspectedCall> {
        let other_threads_before = self.worker.get_other_threads_cpu_time();
        let Response { value: effects, elapsed, usage } = self.worker.inspect_call()?;
        let other_threads_time = self.worker.get_other_threads_cpu_time() - other_threads_before;
        let workload = match usage {
            None => Workload::Unclassified,
            Some(usage) if usage.has_started_threads => Workload::Multithreaded,
            Some(usage) => classify_workload(f64::from(usage.has_blocked), other_threads_time / elapsed),
        };
        Ok(InspectedCall { time: effects.time.unwrap_or(elapsed), effects, workload })
    }

    /// The shortest time of several single calls on the current input.
    pub(crate) fn time_single_call(&mut self) -> Result<Seconds> {
        let mut shortest = Seconds(f64::INFINITY);
        for count in 1..=MAX_SINGLE_CALLS {
            shortest = shortest.min(self.worker.time_batch(BatchKind::REPEATED, 1)?.value);
            if count >= MIN_SINGLE_CALLS && shortest > LONG_CALL {
                break;
            }
        }
        Ok(shortest)
    }

    /// The time and elapsed time per call, from a batch that is long enough to hide the timer.
    pub(crate) fn time_per_call(&mut self, kind: BatchKind) -> Result<Response<Seconds>> {
        self.worker.warm_up(kind)?;
        let mut iterations = 1;
        loop {
            let Response { value, elapsed, usage } = self.worker.time_batch(kind, iterations)?;
            let is_too_slow = kind == BatchKind::Fresh && elapsed > MAX_FRESH_BATCH_DURATION;
            if value > MIN_BATCH_TIME || is_too_slow || iterations >= MAX_ITERATIONS {
                return Ok(Response {
                    value: value / iterations as f64,
                    elapsed: elapsed / iterations as f64,
                    usage,
                });
            }
            iterations *= 8;
        }
    }
}

/// Classifies code from two fractions of its elapsed time: that of the requests in which its main
/// thread blocked, and the CPU time of its other threads.
pub(super) fn classify_workload(blocking_fraction: f64, other_threads_fraction: f64) -> Workload {
    if other_threads_fraction > 0.2 {
        Workload::Multithreaded
    } else if blocking_fraction > 0.1 {
        Workload::Waiting
    } else {
        Workload::CpuBound
    }
}
