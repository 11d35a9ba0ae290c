//! The commands, each a sequence of stages. They print nothing, and report progress through `Event`.

// One module for each command.
pub(crate) mod build;
pub(crate) mod diff;
pub(crate) mod embed;
pub(crate) mod export;
pub(crate) mod init;
pub(crate) mod log;
pub(crate) mod prune;
pub(crate) mod serve;
pub(crate) mod status;

// What the commands share.
mod baseline_cache;
mod caveat_warnings;
mod events;
mod figures;
mod lock;
mod machine_query;
mod options;
mod output_directory;
mod project;
mod session;
mod stages;
mod time_estimate;

pub use events::{BlockOutcome, Event, Observer};
pub use options::{BuildOptions, OutputFormat, RemeasurePolicy};
pub use project::Project;
pub use stages::visit_stages;
