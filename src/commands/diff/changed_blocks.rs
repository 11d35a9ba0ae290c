//! Selects the blocks that `diff --measure` runs: those whose source, files or software differ between the sides.

use super::measured::MeasuredSide;
use crate::compare;
use crate::diagnostic::Diagnostics;
use crate::machine::Machine;
use crate::plan::{self, BlockStatus, CacheStatus};
use crate::store::{MachineRecords, Record};

/// The indices of a changed block in the old and the new book.
pub(super) struct ChangedBlock {
    /// `None` if the block was added.
    pub old_index: Option<usize>,
    pub new_index: usize,
}

/// Lists the blocks that may behave differently on the two sides.
///
/// Only a record tells which files and packages a block uses. So if `has_changed_files`, a block is left out
/// only if some machine's record is fresh on both sides, and both sides have the same software for it.
pub(super) fn find_changed_blocks(
    old: &MeasuredSide,
    new: &MeasuredSide,
    machine: &Machine,
    has_changed_files: bool,
) -> Result<Vec<ChangedBlock>, Diagnostics> {
    let get_statuses =
        |records: &MachineRecords| [old, new].map(|side| side.project.get_cache_status(records));
    let [old_status, new_status] = get_statuses(&MachineRecords::default());
    let stored_records = new.project.load_all_records()?;
    let stored_statuses: Vec<[CacheStatus; 2]> = stored_records.iter().map(get_statuses).collect();
    let has_same_inputs = |old_index: usize, new_index: usize| {
        let mut fresh_records = stored_statuses.iter().map(|[old_status, new_status]| {
            (old_status.blocks[old_index].get_fresh_record(), new_status.blocks[new_index].get_fresh_record())
        });
        if !has_changed_files {
            // A block can read a chapter as data.
            return fresh_records.all(|(old, new)| old.is_some() == new.is_some());
        }
        fresh_records.find_map(|(old, new)| new.filter(|_| old == new)).is_some_and(|record| {
            describe_software(old, &old_status.blocks[old_index], machine, record)
                == describe_software(new, &new_status.blocks[new_index], machine, record)
        })
    };

    let mut changed_blocks = Vec::new();
    for pair in compare::pair_blocks(&old_status, &new_status) {
        let Some(new_index) = pair.after else { continue };
        let is_unchanged = pair.before.is_some_and(|old_index| {
            old_status.blocks[old_index].source_key == new_status.blocks[new_index].source_key
                && has_same_inputs(old_index, new_index)
        });
        if !is_unchanged {
            changed_blocks.push(ChangedBlock { old_index: pair.before, new_index });
        }
    }
    Ok(changed_blocks)
}

/// How the software of `side` differs from that of `record`, or `None` if the block cannot run there.
fn describe_software(
    side: &MeasuredSide,
    entry: &BlockStatus,
    machine: &Machine,
    record: &Record,
) -> Option<Vec<String>> {
    let mut job = side.project.create_job(entry, machine, &side.toolchains).ok()?;
    // The record may be from a machine on which other cases were skipped, which would hide the versions.
    let skipped = std::mem::replace(&mut job.skipped, record.skipped.clone());
    Some([skipped, plan::describe_environment_changes(&job, record)].concat())
}
