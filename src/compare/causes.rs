//! Names what changed in the inputs from which two records of a block were measured.

use crate::expression::{SweepPoint, format_entry_key};
use crate::plan::CaseKeys;
use crate::store::{Record, SourceKey};

/// A record, with the keys of its block's cases if that version of the block is known.
#[derive(Clone, Copy)]
pub(crate) struct RecordInputs<'a> {
    pub record: &'a Record,
    pub case_keys: Option<&'a CaseKeys>,
}

impl<'a> RecordInputs<'a> {
    /// `None` if the record was measured from another version of the block, or the case does not exist.
    fn get_case_key(self, case_name: &str) -> Option<&'a SourceKey> {
        self.case_keys.filter(|keys| keys.block_key == self.record.source)?.get_case_key(case_name)
    }
}

/// Describes each change in the source, files and software that the case of the timing `entry_key` uses.
pub(crate) fn list_case_causes(old: RecordInputs, new: RecordInputs, entry_key: &str) -> Vec<String> {
    let case_name = &get_case_name(entry_key);
    let case_keys = old.get_case_key(case_name).zip(new.get_case_key(case_name));
    let (old_key, new_key) = case_keys.unwrap_or((&old.record.source, &new.record.source));
    [old_key.describe_changes(new_key), Record::list_changed_inputs(old.record, new.record, Some(case_name))]
        .concat()
}

/// Describes each change in the source, files and software of the whole block.
pub(super) fn list_block_causes(old: &Record, new: &Record) -> Vec<String> {
    [old.source.describe_changes(&new.source), Record::list_changed_inputs(old, new, None)].concat()
}

/// The record key of the case in `entry_key`: `list` for `list n=10`, and that of an unnamed case for `n=10`.
fn get_case_name(entry_key: &str) -> String {
    let name = entry_key.split(' ').next().filter(|word| !word.contains('='));
    format_entry_key(name.unwrap_or(""), &SweepPoint::new())
}
