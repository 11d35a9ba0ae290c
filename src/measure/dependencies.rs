//! The part of a record that says what it depends on.

use crate::book::BlockKind;
use crate::diagnostic::Result;
use crate::inputs::{Access, DeclaredInput, InputRecorder, InputSummary, Inputs, Receipts};
use crate::plan::{self, Job, Task};
use crate::preflight::CaseProfile;
use crate::runner::Program;
use crate::store::{FORMAT_VERSION, Record};
use std::collections::{BTreeMap, BTreeSet};

/// A record of `job` with its dependencies and no results. Its receipt is saved. Call this after the last
/// process has ended, so that an input that was edited meanwhile is noticed.
pub(super) fn create_record(
    job: &Job,
    programs: &[Box<dyn Program + '_>],
    profiles: &[CaseProfile],
) -> Result<Record> {
    let mut record = Record {
        format: FORMAT_VERSION,
        source: job.source_key.clone(),
        skipped: job.skipped.clone(),
        versions: plan::collect_method_version(),
        ..Record::default()
    };
    let mut summary = InputSummary::new(&job.book_root, &job.chapter_directory);
    let mut case_names_by_key: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    let mut all_declared_inputs = Vec::new();
    for ((task, program), profile) in job.tasks.iter().zip(programs).zip(profiles) {
        let mut inputs = program.collect_inputs(&profile.usage)?;
        // What a `bench` writes is scratch, but a page may show what a `run` writes.
        inputs.files.retain(|input| input.access != Access::Write || *task.kind == BlockKind::Run);
        let package_names = task.toolchain.resolve_packages(&profile.usage.modules, &mut inputs);
        let versions = plan::collect_task_versions(task, &package_names);
        let declared_inputs = expand_needs(task)?;

        let mut keys = summary.add_inputs(inputs);
        keys.extend(
            summary.add_inputs(read_paths(task, declared_inputs.iter().flat_map(|declared| &declared.files))),
        );
        keys.extend(versions.keys().cloned());
        keys.extend(plan::identify_toolchain(task).map(|(key, _)| key));
        for key in keys {
            case_names_by_key.entry(key).or_default().push(&task.case.name);
        }
        record.versions.extend(versions);
        all_declared_inputs.extend(declared_inputs.into_iter().map(|declared| (task, declared)));
    }
    for (task, declared) in all_declared_inputs {
        let keys = match summary.merge_declared_files(&declared) {
            Some(key) => BTreeSet::from([key]),
            None => summary.add_inputs(read_paths(task, &declared.directories)),
        };
        for key in keys {
            case_names_by_key.entry(key).or_default().push(&task.case.name);
        }
    }

    record.files = summary.files.clone();
    record.environment = summary.describe_environment()?;
    record.environment.extend(job.tasks.iter().filter_map(plan::identify_toolchain));
    record.is_untraced = profiles.iter().any(|profile| profile.has_tracer_conflict);
    for (key, case_names) in case_names_by_key {
        let case_names = BTreeSet::from_iter(case_names);
        let is_stored = [&record.files, &record.versions, &record.environment]
            .iter()
            .any(|inputs| inputs.contains_key(&key));
        if is_stored && case_names.len() < job.tasks.len() {
            record.used_by.insert(key, Vec::from_iter(case_names).join(" "));
        }
    }
    // Without its receipt, the record is only observed again by the next build.
    let block_id = format!("{}/{}", job.chapter.path, job.block.name);
    Receipts::new(&job.book_root).save(&plan::compute_receipt_name(job, &record), &block_id, &summary).ok();
    Ok(record)
}

/// What the `needs` options of the case and its setups name.
fn expand_needs(task: &Task) -> Result<Vec<DeclaredInput>> {
    let setup_paths = task.setups.iter().flat_map(|setup| &setup.options.needs);
    let paths = setup_paths.chain(&task.case.options.needs);
    paths.map(|path| DeclaredInput::expand(path, &task.get_working_directory())).collect()
}

fn read_paths<'a>(task: &Task, paths: impl IntoIterator<Item = &'a std::path::PathBuf>) -> Inputs {
    let recorder = InputRecorder::default();
    for path in paths {
        recorder.add_path(path, Access::Read);
    }
    Inputs { files: recorder.collect_inputs(&task.book_root).files, ..Inputs::default() }
}
