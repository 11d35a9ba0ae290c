//! The measuring session, which brings the local machine's records up to date.

use super::baseline_cache;
use super::events::{BlockOutcome, Event, Observer};
use super::options::{BuildOptions, RemeasurePolicy};
use super::project::Project;
use super::time_estimate::TimeEstimate;
use crate::book::{BlockKind, Case};
use crate::compare;
use crate::diagnostic::{Diagnostics, Result, error, wrap_error};
use crate::machine::Machine;
use crate::measure;
use crate::plan::Toolchains;
use crate::plan::{BlockStatus, CacheStatus, Freshness, Job};
use crate::runner::Executor;
use crate::sampling::{self, NoiseMonitor};
use crate::store::{MachineRecords, ProbeBaseline, Record};
use std::collections::HashSet;
use std::fs::File;

/// The inputs of one build's measurements.
pub(crate) struct MeasuringSession<'a> {
    pub project: &'a Project,
    /// Their records say how long each block takes.
    pub other_machines: &'a [MachineRecords],
    pub toolchains: &'a Toolchains<'a>,
    pub executor: &'a dyn Executor,
    pub options: &'a BuildOptions,
    pub observer: Observer<'a>,
}

/// What a session updates as it measures.
struct SessionState<'a> {
    machine_records: &'a mut MachineRecords,
    diagnostics: &'a mut Diagnostics,
    monitor: NoiseMonitor<'a>,
    trace_file: Option<File>,
    failed_ids: HashSet<String>,
}

/// The record to store for a block, and how it was obtained.
struct RecordUpdate {
    record: Record,
    outcome: BlockOutcome,
}

impl MeasuringSession<'_> {
    /// Measures the selected blocks that need it, and saves each record as soon as it is complete.
    ///
    /// Returns the record ids of the blocks that failed, whose errors are added to `diagnostics`.
    pub(crate) fn update_records(
        &self,
        machine_records: &mut MachineRecords,
        diagnostics: &mut Diagnostics,
    ) -> Result<HashSet<String>> {
        let options = self.options;
        let cache_status = self.project.get_local_cache_status(machine_records, self.toolchains);
        options.validate_names(&self.project.book, &cache_status)?;
        machine_records.move_records(&self.project.directory, &cache_status.list_record_moves())?;

        let baseline = baseline_cache::load_baseline(
            options.cache_directory.as_deref(),
            &machine_records.machine,
            machine_records.baseline.cycles,
        );
        let mut monitor = NoiseMonitor::new(self.executor, baseline, options.max_wait);
        let mut trace_file = None;
        if let Some(path) = &options.trace_path {
            trace_file = Some(File::create(path).map_err(wrap_error(format!("write {}", path.display())))?);
            monitor.trace = Some(Vec::new());
        }
        let mut state =
            SessionState { machine_records, diagnostics, monitor, trace_file, failed_ids: HashSet::new() };

        let mut block_count = self.run_pass(&cache_status, options.remeasure, &mut state)?;
        // A pass may find a lower baseline, which shows other records to be contended, or write a file that
        // another block reads. Passes go on for as long as each has less to do than the last.
        let mut previous_count = usize::MAX;
        while block_count > 0 {
            let mut cache_status =
                self.project.get_local_cache_status(state.machine_records, self.toolchains);
            if block_count >= previous_count {
                self.report_unsettled_blocks(&cache_status, &mut state);
                break;
            }
            cache_status.blocks.iter_mut().for_each(|entry| entry.needs_observation = false);
            previous_count = block_count;
            block_count = self.run_pass(&cache_status, RemeasurePolicy::Never, &mut state)?;
        }
        Ok(state.failed_ids)
    }

    /// Fails each selected block that is stale although it has just been measured.
    fn report_unsettled_blocks(&self, cache_status: &CacheStatus, state: &mut SessionState) {
        for entry in cache_status.list_unmeasured_blocks().filter(|entry| self.options.selects_block(entry)) {
            if state.failed_ids.insert(entry.get_record_id()) {
                let cause = entry.describe_staleness().unwrap_or_default();
                state.diagnostics.push(
                    error(format!(
                        "the inputs of `{}` change each time that the book is measured: {cause}",
                        entry.block.name
                    ))
                    .with_span(&entry.block.span)
                    .with_hint(
                        "write scratch files to `$BENCHBOOK_TMP`, and build again if you were editing",
                    ),
                );
            }
        }
    }

    /// Measures each selected block that needs it and has not failed. Returns the number of those blocks.
    fn run_pass(
        &self,
        cache_status: &CacheStatus,
        remeasure: RemeasurePolicy,
        state: &mut SessionState,
    ) -> Result<usize> {
        let pending_blocks: Vec<(&BlockStatus, String)> = cache_status
            .blocks
            .iter()
            .filter(|entry| {
                self.options.selects_block(entry) && !state.failed_ids.contains(&entry.get_record_id())
            })
            .filter_map(|entry| Some((entry, get_reason_to_measure(entry, remeasure, &state.monitor)?)))
            .collect();
        let block_count = pending_blocks.len();
        let is_measured =
            |entry: &BlockStatus| !entry.needs_observation || remeasure != RemeasurePolicy::Never;
        let blocks = pending_blocks.iter().map(|&(entry, _)| (entry, is_measured(entry)));
        let estimate = TimeEstimate::new(blocks, self.other_machines);
        let pass_start_time = self.executor.get_time();
        for (index, (entry, reason)) in pending_blocks.iter().enumerate() {
            let title = entry.format_title();
            let start_time = self.executor.get_time();
            if let Some(remaining) = estimate.get_remaining_time(index, start_time - pass_start_time) {
                (self.observer)(Event::TimeEstimated { remaining, is_total: index == 0 });
            }
            (self.observer)(Event::BlockStarted { title: &title, reason, index, block_count });
            let outcome = self.update_record(entry, remeasure, state)?;
            state.flush_trace()?;
            let elapsed = self.executor.get_time() - start_time;
            (self.observer)(Event::BlockFinished { title: &title, outcome, elapsed });
        }
        Ok(block_count)
    }

    /// Measures one block and saves its record. Only a write error is returned; a block's error goes to `state`.
    fn update_record(
        &self,
        entry: &BlockStatus,
        remeasure: RemeasurePolicy,
        state: &mut SessionState,
    ) -> Result<BlockOutcome> {
        let machine_records = &mut *state.machine_records;
        let result = self
            .measure_block(entry, &machine_records.machine, remeasure, &mut state.monitor)
            .map_err(|diagnostic| diagnostic.with_span(&entry.block.span));
        let Some(RecordUpdate { record, outcome }) = state.diagnostics.collect_error(result) else {
            state.failed_ids.insert(entry.get_record_id());
            return Ok(BlockOutcome::Failed);
        };
        let directory = &self.project.directory;
        let cycles = state.monitor.baseline;
        machine_records.save_machine_file(directory, ProbeBaseline { cycles, ..machine_records.baseline })?;
        machine_records.save_record(directory, &entry.get_record_id(), record.into())?;
        baseline_cache::save_baseline(
            self.options.cache_directory.as_deref(),
            &machine_records.machine,
            cycles,
        );
        Ok(outcome)
    }

    /// Measures one block, and chooses between its new record and its existing one.
    fn measure_block(
        &self,
        entry: &BlockStatus,
        machine: &Machine,
        remeasure: RemeasurePolicy,
        monitor: &mut NoiseMonitor,
    ) -> Result<RecordUpdate> {
        let job = self.project.create_job(entry, machine, self.toolchains)?;
        if let Some(old) = entry.get_fresh_record() {
            let keep_record = |outcome| Ok(RecordUpdate { record: old.clone(), outcome });
            if job.skips_more_than(old) && remeasure != RemeasurePolicy::Force {
                return keep_record(BlockOutcome::Unavailable);
            }
            let is_rerun_needed = remeasure != RemeasurePolicy::Never || is_contended(old, monitor);
            if !is_rerun_needed && measure::has_same_dependencies(&job, old, self.executor)? {
                return keep_record(BlockOutcome::Verified);
            }
        }
        let mut reruns = self.measure_job(&job, monitor)?;
        if remeasure == RemeasurePolicy::Refresh
            && let Some(old) = entry.get_fresh_record()
            && !old.is_busy()
            && !is_contended(old, monitor)
        {
            // One differing timing among many is usually chance, so the block is measured a second time.
            if !compare::is_confirmed(old, &reruns)
                && entry.block.kind == BlockKind::Bench
                && !reruns[0].is_busy()
            {
                reruns.extend(self.measure_job(&job, monitor)?);
            }
            if compare::is_confirmed(old, &reruns) {
                let record = Record { confirmed: Some(self.executor.get_date()), ..old.clone() };
                return Ok(RecordUpdate { record, outcome: BlockOutcome::Confirmed });
            }
            reruns.retain(|rerun| !rerun.is_busy());
            if reruns.is_empty() {
                return Ok(RecordUpdate { record: old.clone(), outcome: BlockOutcome::Kept });
            }
        }
        let record = reruns.pop().expect("each job yields one record");
        for message in describe_skipped_cases(&job) {
            (self.observer)(Event::Message(&message));
        }
        let outcome = if job.tasks.is_empty() {
            BlockOutcome::Skipped
        } else if record.times.is_empty() {
            BlockOutcome::Recorded
        } else {
            BlockOutcome::Timed { timing_count: record.times.len() }
        };
        Ok(RecordUpdate { record, outcome })
    }

    fn measure_job(&self, job: &Job, monitor: &mut NoiseMonitor) -> Result<Vec<Record>> {
        let report_progress = |fraction| (self.observer)(Event::BlockProgressed(fraction));
        let start_time = self.executor.get_time();
        let mut records = measure::measure_jobs(&[job], monitor, &self.options.sampling, &report_progress)?;
        // Other blocks are quick, and their records should not change unless their results do.
        if job.block.kind == BlockKind::Bench {
            records[0].duration_seconds = Some((self.executor.get_time() - start_time).0.ceil() as u32);
        }
        Ok(records)
    }
}

impl SessionState<'_> {
    /// Moves the monitor's buffered readings to the trace file, if there is one.
    fn flush_trace(&mut self) -> Result<()> {
        let (Some(file), Some(events)) = (&self.trace_file, &mut self.monitor.trace) else { return Ok(()) };
        sampling::write_trace(&std::mem::take(events), file).map_err(wrap_error("write the trace"))
    }
}

/// A line for each case of `job` that is skipped, with its conditions, which name any missing tool.
fn describe_skipped_cases(job: &Job) -> Vec<String> {
    let skipped_cases = job.block.cases.iter().filter(|case| job.skipped.contains(&case.get_record_key()));
    let describe_case = |case: &Case| {
        let conditions: Vec<&str> = case.options.when.iter().map(|formula| &*formula.text.text).collect();
        format!("      {} needs `{}`", case.label, conditions.join(" and "))
    };
    skipped_cases.map(describe_case).collect()
}

/// Why the block must be measured, or `None` if its record can be kept.
fn get_reason_to_measure(
    entry: &BlockStatus,
    remeasure: RemeasurePolicy,
    monitor: &NoiseMonitor,
) -> Option<String> {
    if let Some(reason) = entry.describe_staleness() {
        return Some(reason);
    }
    if entry.get_stored_record().is_some_and(|record| is_contended(record, monitor)) {
        return Some("the machine was busy last time".into());
    }
    if remeasure != RemeasurePolicy::Never {
        return Some("rerun requested".into());
    }
    entry.needs_observation.then(|| "only if what it uses has changed".into())
}

/// Whether the current baseline of `monitor` shows that `record` was measured under contention.
fn is_contended(record: &Record, monitor: &NoiseMonitor) -> bool {
    record.get_contention(ProbeBaseline { cycles: monitor.baseline, nanoseconds: None }).is_some()
}

/// Marks the blocks in `failed_ids` as stale, so that they render as placeholders even if they have a record.
pub(crate) fn mark_failed_blocks(cache_status: &mut CacheStatus, failed_ids: &HashSet<String>) {
    for entry in cache_status.blocks.iter_mut().filter(|entry| failed_ids.contains(&entry.get_record_id())) {
        entry.freshness = Freshness::Stale(vec!["it failed".into()]);
    }
}
