//! What a process tree used: files, directories, commands and environment variables.
//!
//! An `InputRecorder` observes processes and gives their `Inputs`, which can tell whether they are still
//! current. The compile cache and the virtual environment store those as they are. A block's inputs are
//! split by `InputSummary`: source goes in its record by path, and is checked on any host. The rest is
//! environment, which goes in the record as digests without paths, and in a local receipt with them.

mod access_log;
mod declared;
mod origin;
mod project;
mod receipt;
mod recorder;
mod set;
mod source;
mod summary;
mod variables;

pub(crate) use declared::DeclaredInput;
pub(crate) use origin::COMMAND_PREFIX;
pub(crate) use project::LocalProjects;
pub(crate) use receipt::{ReceiptStatus, Receipts};
pub(crate) use recorder::InputRecorder;
pub(crate) use set::Access;
pub use set::Inputs;
pub(crate) use source::SourceDigests;
pub(crate) use summary::{InputSummary, find_source_file};
