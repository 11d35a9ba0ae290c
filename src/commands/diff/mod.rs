//! `diff`: compares with a git revision, between two machines, or by measuring both versions.

mod changed_blocks;
mod machines;
mod measured;
mod output;
mod range;
mod revision;

pub(crate) use machines::diff_machines;
pub use measured::measure_diff;
pub use output::DiffOutput;
pub(crate) use revision::diff_revision;
