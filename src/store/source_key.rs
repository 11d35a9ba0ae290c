//! The part of a record's cache key that comes from the chapter's text.

use serde::{Deserialize, Serialize};

/// Digests of a block's source. They are separate so that a stale record can report which part changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SourceKey {
    pub code: String,
    pub options: String,
    pub setup: String,
}

impl SourceKey {
    /// Describes each part that differs in `other`, as in "code changed".
    pub(crate) fn describe_changes(&self, other: &SourceKey) -> Vec<String> {
        let mut changes = Vec::new();
        if self.code != other.code {
            changes.push("code changed".to_owned());
        }
        if self.options != other.options {
            changes.push("options changed".to_owned());
        }
        if self.setup != other.setup {
            changes.push("setup changed".to_owned());
        }
        changes
    }
}
