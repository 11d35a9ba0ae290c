//! What the `memory` option measures, which depends on the language.

use serde::{Deserialize, Serialize};

/// Records and `export` have the lowercase name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MemoryKind {
    /// The peak of the bytes that one call allocates.
    #[default]
    Allocated,
    /// The peak resident size of a whole process during one call, with its runtime and its input.
    Resident,
}

impl MemoryKind {
    pub(crate) fn is_allocated(&self) -> bool {
        *self == MemoryKind::Allocated
    }
}
