//! The lines that `build --trace` writes.

use crate::analysis::{Batch, ProbeReading, Workload};
use crate::units::{Cycles, Seconds};
use serde::{Deserialize, Serialize};
use std::io::{self, BufWriter, Write};

/// One line of a trace.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum TraceEvent {
    /// One run of the probe.
    Probe {
        /// Time since the command started.
        timestamp: Seconds,
        /// What it read.
        #[serde(flatten)]
        reading: ProbeReading,
    },
    /// The start of a timing's lines: the batches that follow belong to it.
    Timing {
        /// Path of the chapter.
        chapter: String,
        /// Name of the block.
        bench: String,
        /// The case and point, as the record names them.
        name: String,
        /// How preflight classified the code.
        workload: Workload,
        /// The baseline against which the batches were filtered.
        baseline: Option<Cycles>,
    },
    /// One batch, accepted or not.
    Batch {
        /// Index of the process, in order of execution.
        process: usize,
        /// What was read.
        #[serde(flatten)]
        batch: Batch,
    },
}

/// Appends `events` to `output` as JSON Lines.
pub(crate) fn write_trace(events: &[TraceEvent], output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    for event in events {
        serde_json::to_writer(&mut output, event)?;
        output.write_all(b"\n")?;
    }
    output.flush()
}
