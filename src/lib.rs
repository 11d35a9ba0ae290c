//! benchbook builds a site from Markdown chapters whose numbers are measured, not typed.
//!
//! The library exists for the executable, the tests and the benchmarks, and its API is not stable.
//! docs/architecture.md describes the modules.

#![warn(missing_docs, unreachable_pub, unnameable_types)]

// Entry points.
mod cli;
mod commands;

// Stages, each of which uses only those above it and the leaves.
pub mod analysis;
mod book;
mod compare;
mod embed;
mod evaluate;
mod expression;
mod history;
mod inputs;
mod languages;
mod measure;
mod memory_kind;
mod plan;
mod preflight;
mod references;
mod render;
mod runner;
mod sampling;
mod store;

// Leaves.
mod caveat;
mod diagnostic;
mod files;
mod layout;
mod limits;
mod machine;
mod platform;
mod quantity;
mod source;
pub mod units;
mod yaml;

pub use cli::main as run_cli;
pub use commands::build::{build_book, build_frozen, check_book};
pub use commands::diff::{DiffOutput, measure_diff};
pub use commands::{
    BlockOutcome, BuildOptions, Event, Observer, OutputFormat, Project, RemeasurePolicy, visit_stages,
};
pub use compare::{ComparisonReport, TimingChange};
pub use diagnostic::{Diagnostic, Diagnostics};
pub use sampling::TraceEvent;

/// What is needed to run a book on real processes, or to substitute a simulated machine for them.
pub mod executor {
    pub use crate::inputs::Inputs;
    pub use crate::plan::Task;
    pub use crate::platform::ThreadUsage;
    pub use crate::runner::{
        BatchKind, CallEffects, CallResult, Executor, ProcessExecutor, ProcessRole, Program, Response,
        TracingEffect, UsageReport, Worker,
    };
    pub use crate::store::Xray;
}
