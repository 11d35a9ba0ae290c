//! Receipts: the paths behind a record's `environment`, kept in the checkout that measured it.
//!
//! A receipt is a list of parts. Each part is the `Inputs` of one group, in a file that is named by its
//! contents, so that an interpreter or a package is stored and checked once for all blocks.

use super::set::{Access, Input, Inputs};
use super::summary::InputSummary;
use super::{origin, variables};
use crate::diagnostic::Result;
use crate::files::{self, RootDirectory};
use crate::layout::LOCAL_DIRECTORY;
use std::collections::{BTreeMap, HashMap};

/// The most changes that are named for one part, since an upgrade changes hundreds of files.
const MAX_NAMED_CHANGES: usize = 2;

/// Whether this machine still has the environment in which a record was measured.
#[derive(Clone, Default)]
pub(crate) struct ReceiptStatus {
    /// A description of each input that has changed.
    pub changes: Vec<String>,
    /// There is no receipt, or the code may now find other files. Only a run can show what it uses.
    pub needs_observation: bool,
}

/// The receipts of one book. It remembers what it has checked, so it must not outlive a measurement.
pub(crate) struct Receipts<'a> {
    book_root: &'a RootDirectory,
    part_statuses: HashMap<String, ReceiptStatus>,
}

impl<'a> Receipts<'a> {
    pub(crate) fn new(book_root: &'a RootDirectory) -> Receipts<'a> {
        Receipts { book_root, part_statuses: HashMap::new() }
    }

    /// Stores the environment of `summary` as the receipt `name`. `block_id` identifies the block in any revision.
    pub(crate) fn save(&self, name: &str, block_id: &str, summary: &InputSummary) -> Result<()> {
        let convert_group = |members: &BTreeMap<_, Input>| Inputs {
            files: members.values().cloned().collect(),
            ..Inputs::default()
        };
        let parts = summary.groups.values().map(convert_group).chain([summary.ungrouped.clone()]);
        // The block's former code may come back, but the files that it wrote have now been overwritten.
        if summary.ungrouped.files.iter().any(|input| input.access == Access::Write) {
            let pointer_path = get_path(&files::compute_digest(block_id));
            if let Ok(former_name) = self.book_root.read(&pointer_path, u64::MAX) {
                self.book_root.remove(&get_path(
                    &String::from_utf8_lossy(&former_name).replace(['/', '\\', '.'], ""),
                ))?;
            }
            self.book_root.write(&pointer_path, name.as_bytes())?;
        }
        let mut part_names = Vec::new();
        for part in parts {
            let bytes = part.serialize();
            let part_name = files::compute_digest(&bytes);
            self.book_root.write(&get_path(&part_name), &bytes)?;
            part_names.push(part_name);
        }
        self.book_root.write(&get_path(name), part_names.join(" ").as_bytes())
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.book_root.root.join(get_path(name)).exists()
    }

    pub(crate) fn check(&mut self, name: &str) -> ReceiptStatus {
        let Ok(part_names) = self.book_root.read(&get_path(name), u64::MAX) else {
            return ReceiptStatus::UNKNOWN;
        };
        let mut status = ReceiptStatus::default();
        for part_name in String::from_utf8_lossy(&part_names).split(' ') {
            let part_status =
                self.part_statuses.entry(part_name.to_owned()).or_insert_with_key(|part_name| {
                    Inputs::load(self.book_root, &get_path(part_name))
                        .map_or(ReceiptStatus::UNKNOWN, |part| check_part(&part, self.book_root))
                });
            status.changes.extend_from_slice(&part_status.changes);
            status.needs_observation |= part_status.needs_observation;
        }
        status
    }
}

impl ReceiptStatus {
    const UNKNOWN: ReceiptStatus = ReceiptStatus { changes: Vec::new(), needs_observation: true };
}

fn check_part(part: &Inputs, book_root: &RootDirectory) -> ReceiptStatus {
    let mut status = ReceiptStatus::default();
    for name in part.list_changed_variables() {
        if variables::is_location(name) {
            status.needs_observation = true;
        } else {
            status.changes.push(format!("${name} changed"));
        }
    }
    let mut changed_inputs = part.files.iter().filter(|input| !input.is_current(book_root));
    while status.changes.len() < MAX_NAMED_CHANGES
        && let Some(input) = changed_inputs.next()
    {
        // The listing of a source directory is here only for the files that git ignores.
        if input.access != Access::Write && (origin::is_search_input(input) || input.is_directory()) {
            status.needs_observation = true;
            continue;
        }
        let path = input.path.strip_prefix(&book_root.root).unwrap_or(&input.path).display();
        let change = if input.path.exists() { "changed" } else { "is missing" };
        status.changes.push(format!("{path} {change}"));
    }
    status
}

fn get_path(name: &str) -> String {
    format!("{LOCAL_DIRECTORY}/inputs/{name}")
}
