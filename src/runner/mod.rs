//! Starts worker processes and exchanges typed requests and responses with them.
//!
//! Preflight and sampling reach processes, cores and the clock only through `Executor`, so tests can
//! substitute a simulated machine.

mod commands;
mod executor;
mod failure;
mod inputs;
mod interface;
mod output;
mod process;
mod program;
mod protocol;
mod redaction;
mod supervisor;

pub use executor::ProcessExecutor;
pub use interface::{Executor, ProcessRole, Program, Response, TracingEffect, Worker};
pub use protocol::{BatchKind, CallEffects, CallResult, UsageReport};
