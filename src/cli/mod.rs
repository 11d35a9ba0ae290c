//! The command-line interface: arguments, progress and output. No other module prints.

mod arguments;
mod diff;
mod dispatch;
mod log;
mod progress;
mod status;
mod table;

use crate::commands::Event;
use arguments::Arguments;
use clap::Parser;
use dispatch::CommandOutcome;
use progress::ProgressReporter;
use std::process::ExitCode;

/// The stack size of every thread. It fits the deepest expression and chain of `uses` that the limits allow.
const STACK_BYTES: usize = 64 << 20;

/// Runs the command in the process's arguments, and returns its exit code.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global().ok();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || run_and_report(arguments));
    thread.ok().and_then(|thread| thread.join().ok()).unwrap_or(ExitCode::FAILURE)
}

fn run_and_report(arguments: Arguments) -> ExitCode {
    let reporter = ProgressReporter::default();
    let CommandOutcome { diagnostics, has_failed } =
        dispatch::run_command(arguments, &|event| reporter.handle_event(event))
            .unwrap_or_else(|diagnostics| CommandOutcome { diagnostics, has_failed: true });
    reporter.handle_event(Event::DiagnosticsReported(&diagnostics));
    if has_failed || diagnostics.has_errors() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
