//! How a machine is identified among the others, for `across` and `machines: all`.

use crate::machine::{Machine, shorten_titles};
use crate::plan::CacheStatus;
use std::collections::HashSet;
use std::sync::Arc;

/// The machine for which a book is evaluated.
pub(crate) struct MachineIdentity {
    /// Name of the machine's directory in `_measurements`.
    pub name: Arc<str>,
    pub machine: Machine,
    /// The text that distinguishes its series and rows from those of the other machines.
    pub label: String,
    /// Whether it has a fresh record of every block.
    pub is_complete: bool,
}

impl MachineIdentity {
    pub(crate) fn new(name: &str, machine: &Machine, cache_status: &CacheStatus) -> MachineIdentity {
        MachineIdentity {
            name: name.into(),
            machine: machine.clone(),
            label: name.to_owned(),
            is_complete: cache_status.list_unmeasured_blocks().next().is_none(),
        }
    }
}

/// Labels each machine with the parts of its title that not all share, unless two labels would be equal.
pub(crate) fn shorten_labels(identities: &mut [MachineIdentity]) {
    let titles: Vec<String> = identities.iter().map(|identity| identity.machine.get_title()).collect();
    let labels = shorten_titles(&titles);
    if labels.iter().collect::<HashSet<_>>().len() == labels.len() {
        for (identity, label) in identities.iter_mut().zip(labels) {
            identity.label = label;
        }
    }
}
