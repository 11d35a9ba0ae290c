//! Commits to the history of each timing and model value. No code of the book runs.
//!
//! Each commit is applied to the state that the one before left, so only what it changed is read and evaluated.

mod point;
mod replay;
mod timings;
mod values;

pub(crate) use point::HistoryPoint;
pub(crate) use replay::{MachineHistory, replay_commits};
pub(crate) use timings::TimingHistory;
pub(crate) use values::ValueHistory;
