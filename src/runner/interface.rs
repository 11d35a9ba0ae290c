//! The traits through which measuring code reaches the machine.

use super::{BatchKind, CallEffects, UsageReport};
use crate::analysis::ProbeReading;
use crate::diagnostic::Result;
use crate::inputs::Inputs;
use crate::plan::Task;
use crate::platform::ThreadUsage;
use crate::store::Xray;
use crate::units::Seconds;

/// A machine that can run code. Its methods must be called on the thread that created it.
pub trait Executor {
    /// Generates and, where needed, compiles a program for each task.
    fn build_programs<'a>(&'a self, tasks: &[&'a Task<'a>]) -> Result<Vec<Box<dyn Program + 'a>>>;
    /// Runs the probe once on this thread.
    fn run_probe(&self) -> ProbeReading;
    /// The fraction of a few milliseconds for which other processes pre-empt this thread.
    fn measure_preemption(&self) -> f64;
    /// Restricts this thread to one core, indexed modulo the number of usable cores, or to all of them.
    fn pin_to_core(&self, core: Option<usize>);
    /// Monotonic time since the executor was created.
    fn get_time(&self) -> Seconds;
    /// Today's date as `YYYY-MM-DD`.
    fn get_date(&self) -> String;
}

/// One case of a block, ready to run.
pub trait Program: Send {
    /// Starts a process without waiting for it.
    fn start(&self, role: ProcessRole) -> Result<Box<dyn Worker + '_>>;

    /// What its build and its first preflight process used, with what that process reported in `usage`.
    fn collect_inputs(&self, _usage: &UsageReport) -> Result<Inputs> {
        Ok(Inputs::default())
    }

    /// The X-ray, if the compiler produced it and no process is needed.
    fn get_static_xray(&self) -> Option<Xray> {
        None
    }
}

/// The purpose of a process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProcessRole {
    /// Instruments the code, which slows it. Its times are never published.
    Preflight,
    /// Runs the code with no instrumentation.
    Timer,
}

/// What the tracer did to a program's first preflight process, which is the only one that it follows.
#[derive(Clone, Copy, PartialEq)]
pub enum TracingEffect {
    /// It paused none of the calls from which the timing is calibrated.
    None,
    /// It paused such a call, which therefore seemed slower, and seemed to wait.
    SlowedCalls,
    /// The code did something that fails under a tracer.
    Conflict,
}

/// A running process of a program.
pub trait Worker {
    /// Blocks until the chapter's setup code has run.
    fn wait_until_ready(&mut self) -> Result<()>;
    /// Cleans up, then prepares the input of a point. Variables of the setup in `restored_names` are
    /// created again. Returns the elapsed time.
    fn prepare(&mut self, point_index: usize, restored_names: &[String]) -> Result<Seconds>;
    /// Returns the total time of `iterations` calls.
    fn time_batch(&mut self, kind: BatchKind, iterations: u64) -> Result<Response<Seconds>>;
    /// Makes one call, and reports its effects.
    fn inspect_call(&mut self) -> Result<Response<CallEffects>>;
    /// Applies the optimisations that the runtime would apply after a few more calls.
    fn specialise(&mut self) -> Result<()>;
    /// Repeats calls of `kind` until a tiered compiler has finished with them, once for each point.
    fn warm_up(&mut self, _kind: BatchKind) -> Result<()> {
        Ok(())
    }
    /// Runs a full garbage collection, if the language has a collector.
    fn collect_garbage(&mut self) -> Result<()>;
    /// The number of calls from one full garbage collection to the next, to the nearest `step`,
    /// or nothing if collections are too rare to matter.
    fn measure_collection_period(&mut self, step: u64) -> Result<Option<u64>>;
    /// Peak bytes allocated by one call.
    fn measure_memory(&mut self) -> Result<u64>;
    /// The files and modules used so far, and the open figures.
    fn report_usage(&mut self) -> Result<UsageReport>;
    /// The bytecode of the function that an `xray` directive names.
    fn get_xray(&mut self) -> Result<Xray>;
    /// Runs the final cleanup and ends the process. Returns what it printed.
    fn finish(&mut self) -> Result<String>;
    /// The core on which the main thread last ran, where the system reports it.
    fn get_core(&self) -> Option<usize>;
    /// As `Executor::pin_to_core`, for the main thread. Threads that already exist are not affected.
    fn pin_to_core(&mut self, core: Option<usize>);
    /// Total CPU time of the threads other than the main one.
    fn get_other_threads_cpu_time(&self) -> Seconds;

    /// How tracing has affected the process so far.
    fn get_tracing_effect(&self) -> TracingEffect {
        TracingEffect::None
    }
}

/// The result of a request that ran the case's code.
pub struct Response<T> {
    /// What the worker reported.
    pub value: T,
    /// Time from request to response.
    pub elapsed: Seconds,
    /// What the main thread did in that time, where the system reports it.
    pub usage: Option<ThreadUsage>,
}
