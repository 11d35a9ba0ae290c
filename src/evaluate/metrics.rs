//! When each `Metric` is available, and how it is read from a record.

use super::record_reader::{DrawSeedKind, RecordReader};
use crate::book::{BlockOptions, OnceMode};
use crate::diagnostic::{Result, error};
use crate::expression::{Metric, Value};
use crate::quantity::{Origin, Quantity, Unit};
use crate::store::Timing;

/// The options of a case that determine which metrics are recorded.
#[derive(Clone, Copy)]
pub(crate) struct MetricOptions {
    is_once: bool,
    records_memory: bool,
}

impl MetricOptions {
    pub(crate) fn new(options: &BlockOptions) -> MetricOptions {
        MetricOptions { is_once: options.once != OnceMode::No, records_memory: options.memory }
    }

    /// The metric to read when a formula requests `metric`. Fails if the case does not record it.
    pub(crate) fn resolve_metric(self, metric: Metric, block_name: &str) -> Result<Metric> {
        match metric {
            // With `once`, every timed call is a first call.
            Metric::First if self.is_once => Ok(Metric::Time),
            Metric::Memory if !self.records_memory => {
                Err(error(format!("`{block_name}` does not record memory"))
                    .with_hint("add `#| memory: true` to the block"))
            }
            Metric::Time | Metric::First | Metric::Cycles | Metric::Memory => Ok(metric),
        }
    }
}

/// Reads `metric` for the case and sweep point that the entry `key` identifies.
pub(crate) fn read_metric(reader: RecordReader, metric: Metric, key: &str) -> Value {
    let record = reader.record;
    let value = match metric {
        Metric::Time => {
            record.times.get(key).map(|timing| read_time(reader, timing, key, DrawSeedKind::RepeatedCalls))
        }
        Metric::First => Some(read_first_call(reader, key)),
        Metric::Cycles => record.times.get(key).map(|timing| read_cycles(reader, timing, key)),
        Metric::Memory => record.memory.get(key).map(|&bytes| read_memory(reader, bytes, key)),
    };
    value.unwrap_or_else(|| Value::missing(format!("the record of `{}` lacks {key}", reader.block_name)))
}

fn read_time(reader: RecordReader, timing: &Timing, key: &str, stream: DrawSeedKind) -> Value {
    let time =
        Quantity { frequency: timing.get_frequency(), ..Quantity::exact(timing.get_time().0, Unit::TIME) };
    reader.add_uncertainty(time, timing, key, stream)
}

fn read_first_call(reader: RecordReader, key: &str) -> Value {
    match reader.record.first.get(key) {
        Some(timing) => read_time(reader, timing, &format!("first {key}"), DrawSeedKind::FirstCalls),
        None => {
            Value::missing(format!("no process began with {key}; `once` times first calls in a long sweep"))
        }
    }
}

fn read_cycles(reader: RecordReader, timing: &Timing, key: &str) -> Value {
    match timing.get_cycles() {
        Ok(cycles) => reader.add_uncertainty(
            Quantity::dimensionless(cycles.0),
            timing,
            key,
            DrawSeedKind::RepeatedCalls,
        ),
        Err(reason) => {
            Value::missing(format!("`{}` has no cycle count, because {reason}", reader.block_name))
        }
    }
}

fn read_memory(reader: RecordReader, bytes: u64, key: &str) -> Value {
    let memory_kind = Some(reader.record.memory_kind);
    let origin = Origin { memory_kind, ..reader.create_origin(&format!("memory {key}"), None) };
    let origins = [origin.into()].into();
    Value::Number(Quantity { origins, ..Quantity::exact(bytes as f64, Unit::SIZE) })
}
