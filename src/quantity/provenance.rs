//! The measurements from which a value was computed.

use crate::caveat::Caveat;
use crate::memory_kind::MemoryKind;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

/// `summarize_origins` keeps every origin of a provenance that has at most this many.
const MAX_DETAILED_ORIGINS: usize = 64;

/// All record entries on which a value depends.
pub(crate) type Provenance = BTreeSet<Arc<Origin>>;

/// One record entry on which a value depends.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Origin {
    /// Name of the machine's directory in `_measurements`.
    pub machine_name: Arc<str>,
    /// Index of the block's chapter in the book.
    pub chapter_index: usize,
    /// Name of the block.
    pub block: String,
    /// Name of the case, or `None` if the entry is a recorded value or an X-ray.
    pub case: Option<String>,
    /// Key of the entry in the block's record, such as `list n=1000`.
    pub entry: String,
    pub caveats: Vec<Caveat>,
    /// `None` if the entry is not a timing.
    pub clock: Option<ClockFrequency>,
    /// `None` if the entry is not a reading of memory.
    pub memory_kind: Option<MemoryKind>,
}

/// The CPU clock frequency at which a timing was measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum ClockFrequency {
    Measured {
        megahertz: u32,
    },
    /// The timing is from a format 1 record, whose times were scaled to a reference frequency.
    Scaled,
    /// The probe may have run on another core than the worker.
    Unknown,
}

/// Reduces a large `provenance` to one entry for each combination of the properties that pages display.
///
/// Otherwise, dividing a series by its own fit would give each of its points the origins of all of them.
pub(crate) fn summarize_origins(provenance: &Provenance) -> Provenance {
    if provenance.len() <= MAX_DETAILED_ORIGINS {
        return provenance.clone();
    }
    let mut seen = HashSet::new();
    let distinct_origins = provenance.iter().filter(|&origin| {
        let Origin { machine_name, chapter_index, block, case, entry: _, caveats, clock, memory_kind } =
            &**origin;
        seen.insert((machine_name, chapter_index, block, case, caveats, clock, memory_kind))
    });
    distinct_origins.cloned().collect()
}
