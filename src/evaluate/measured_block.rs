//! A block and its record, as the value to which the block's name evaluates.

use super::machines::MachineIdentity;
use super::metrics::{MetricOptions, read_metric};
use super::record_reader::RecordReader;
use crate::book::{BlockKind, Case};
use crate::diagnostic::{Result, error, find_closest_match};
use crate::expression::{BlockValue, Metric, Row, Series, SweepPoint, TimedCase, Value, format_entry_key};
use crate::machine::Machine;
use crate::memory_kind::MemoryKind;
use crate::plan::BlockStatus;
use crate::quantity::Quantity;
use crate::store::{Record, Timing};
use indexmap::IndexSet;
use std::sync::{Arc, OnceLock};
use strum::EnumCount;

/// The field of a `run` block that has what it printed.
const OUTPUT_FIELD: &str = "output";

/// A `bench`, `run` or `xray` block with its measurements on one machine.
pub(crate) struct MeasuredBlock {
    name: String,
    machine_name: Arc<str>,
    chapter_index: usize,
    is_bench: bool,
    cases: Vec<MeasuredCase>,
    /// `None` if the block has no fresh record.
    record: Option<Arc<Record>>,
    /// Computed on first use, since only exports and comparisons need every timing.
    timings: OnceLock<Vec<EvaluatedTiming>>,
}

struct MeasuredCase {
    name: String,
    label: String,
    record_key: String,
    points: Vec<SweepPoint>,
    metric_options: MetricOptions,
    /// The series of each metric, computed on first use and indexed by the metric's discriminant.
    series_cache: [OnceLock<Series>; Metric::COUNT],
}

/// The timing of one case at one sweep point, for exports and comparisons.
#[derive(Clone)]
pub(crate) struct EvaluatedTiming {
    /// Name of the block.
    pub bench: String,
    /// Name of the case, or of the block if it has no `case` markers.
    pub case: String,
    pub point: SweepPoint,
    /// The timing's key in the record, such as `list n=1000`.
    pub entry: String,
    pub time: Quantity,
    /// The timing as it is stored.
    pub timing: Timing,
    /// Peak memory in bytes, if it was measured.
    pub memory: Option<u64>,
    pub memory_kind: MemoryKind,
}

impl MeasuredCase {
    fn new(case: &Case, machine: &Machine) -> Result<MeasuredCase> {
        Ok(MeasuredCase {
            name: case.name.clone(),
            label: case.label.clone(),
            record_key: case.get_record_key(),
            points: case.options.sweep.list_points(machine)?,
            metric_options: MetricOptions::new(&case.options),
            series_cache: Default::default(),
        })
    }
}

impl MeasuredBlock {
    /// Fails if a sweep of the block is invalid on the machine.
    pub(crate) fn new(status: &BlockStatus, identity: &MachineIdentity) -> Result<MeasuredBlock> {
        let machine = &identity.machine;
        let block = status.block;
        Ok(MeasuredBlock {
            name: block.name.clone(),
            machine_name: identity.name.clone(),
            chapter_index: status.chapter_index,
            is_bench: block.kind == BlockKind::Bench,
            cases: block.cases.iter().map(|case| MeasuredCase::new(case, machine)).collect::<Result<_>>()?,
            record: status.get_fresh_record().and(status.record.as_ref()).map(|(_, record)| record.clone()),
            timings: OnceLock::new(),
        })
    }

    /// The timing of each case at each sweep point that was measured.
    pub(super) fn get_timings(&self) -> &[EvaluatedTiming] {
        self.timings.get_or_init(|| self.evaluate_timings())
    }

    fn evaluate_timings(&self) -> Vec<EvaluatedTiming> {
        let mut timings = Vec::new();
        let Some(record) = &self.record else { return timings };
        for case in self.get_timed_cases() {
            for Row { point, value } in &self.get_series(case, Metric::Time).rows {
                let key = format_entry_key(&case.name, point);
                let (Some(time), Some(timing)) = (value.as_quantity(), record.times.get(&key)) else {
                    continue;
                };
                timings.push(EvaluatedTiming {
                    bench: self.name.clone(),
                    case: if case.name.is_empty() { self.name.clone() } else { case.name.clone() },
                    point: point.clone(),
                    time: time.clone(),
                    timing: timing.clone(),
                    memory: record.memory.get(&key).copied(),
                    memory_kind: record.memory_kind,
                    entry: key,
                });
            }
        }
        timings
    }

    /// The cases of a `bench` block. Other blocks have no timed cases.
    fn get_timed_cases(&self) -> &[MeasuredCase] {
        if self.is_bench { &self.cases } else { &[] }
    }

    fn get_reader(&self) -> Option<RecordReader<'_>> {
        let record = self.record.as_deref()?;
        Some(RecordReader {
            record,
            machine_name: &self.machine_name,
            chapter_index: self.chapter_index,
            block_name: &self.name,
            case_name: None,
        })
    }

    /// The reader for the results of `case`, or the reason why it has none.
    fn get_case_reader<'a>(&'a self, case: &'a MeasuredCase) -> Result<RecordReader<'a>, String> {
        let Some(reader) = self.get_reader() else {
            return Err(format!("`{}` is not measured on this machine", self.name));
        };
        if reader.record.skipped.contains(&case.record_key) {
            return Err(format!("`{}` is skipped on this machine", case.label));
        }
        Ok(RecordReader { case_name: Some(&case.name), ..reader })
    }

    fn get_series<'a>(&self, case: &'a MeasuredCase, metric: Metric) -> &'a Series {
        case.series_cache[metric as usize].get_or_init(|| {
            let reader = self.get_case_reader(case);
            let read_row = |point: &SweepPoint| {
                let value = match &reader {
                    Ok(reader) => read_metric(*reader, metric, &format_entry_key(&case.name, point)),
                    Err(reason) => Value::expected_missing(reason),
                };
                Row { point: point.clone(), value }
            };
            Series { rows: case.points.iter().map(read_row).collect() }
        })
    }

    /// The `metric` of the timed case `name`, or `None` if there is no such case.
    fn read_case(&self, name: &str, metric: Metric) -> Result<Option<Value>> {
        let Some(case) = self.get_timed_cases().iter().find(|case| case.name == name) else {
            return Ok(None);
        };
        let metric = case.metric_options.resolve_metric(metric, &self.name)?;
        Ok(Some(self.get_series(case, metric).clone().into()))
    }

    /// The value that the block's code recorded as `name`, over the sweep of the case that has most of them.
    fn read_recorded_series(&self, reader: RecordReader, name: &str) -> Option<Value> {
        let scale = reader.get_recorded_scale(name);
        let read_row = |point: &SweepPoint| {
            let value = reader.read_recorded_value(&format_entry_key(name, point), &scale)?;
            Some(Row { point: point.clone(), value })
        };
        let rows_by_case =
            self.cases.iter().map(|case| case.points.iter().filter_map(read_row).collect::<Vec<_>>());
        let rows = rows_by_case.max_by_key(Vec::len)?;
        (!rows.is_empty()).then(|| Series { rows }.into())
    }
}

impl BlockValue for MeasuredBlock {
    fn get_name(&self) -> &str {
        &self.name
    }

    fn list_fields(&self) -> Vec<String> {
        let case_names = self.cases.iter().map(|case| case.name.as_str()).filter(|name| !name.is_empty());
        let recorded_keys = self.record.iter().flat_map(|record| record.values.keys());
        let recorded_names = recorded_keys.filter_map(|key| key.split(' ').next());
        let distinct_names: IndexSet<&str> = case_names.chain(recorded_names).collect();
        distinct_names.into_iter().map(str::to_owned).collect()
    }

    /// `name` is a case, a recorded value, `OUTPUT_FIELD`, or the language of X-rayed functions.
    fn get_field(&self, name: &str, metric: Metric) -> Result<Value> {
        if let Some(value) = self.read_case(name, metric)? {
            return Ok(value);
        }
        if let Some(reader) = self.get_reader()
            && let Some(value) = self.read_recorded_series(reader, name).or_else(|| reader.read_xrays(name))
        {
            return Ok(value);
        }
        if name == OUTPUT_FIELD
            && !self.is_bench
            && let Some(record) = self.record.as_deref().filter(|record| record.skipped.is_empty())
        {
            return Ok(Value::Text(record.output.trim_end().to_owned()));
        }
        // Code that was not run might record any name, but one that resembles a case's is a misspelling.
        let fields = self.list_fields();
        let is_misspelled =
            self.is_bench && find_closest_match(name, &fields).is_some_and(|field| field != name);
        match self.cases.iter().find_map(|case| self.get_case_reader(case).err()) {
            Some(reason) if !is_misspelled => Ok(Value::expected_missing(reason)),
            _ => Err(error(format!("`{}` has no `{name}`", self.name)).with_suggestion(name, fields)),
        }
    }

    fn get_unnamed_case(&self, metric: Metric) -> Result<Option<Value>> {
        self.read_case("", metric)
    }

    fn list_timed_cases(&self) -> Option<Vec<TimedCase<'_>>> {
        let cases = self.cases.iter().map(|case| TimedCase {
            name: &case.name,
            label: &case.label,
            times: self.get_series(case, Metric::Time),
        });
        self.is_bench.then(|| cases.collect())
    }
}
