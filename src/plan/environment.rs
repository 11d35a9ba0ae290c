//! The software with which a record was measured, and whether this machine still has it.

use super::job::{Job, Task};
use crate::files;
use crate::inputs::{ReceiptStatus, Receipts};
use crate::store::{self, Record};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

/// Increment this when a change to the measuring method would change the results.
const METHOD_VERSION: &str = "5";
/// The key of `METHOD_VERSION` in a record's `with`.
const METHOD_KEY: &str = "method";

/// Environment variables that set the size of a library's thread pool.
const THREAD_COUNT_VARIABLES: [&str; 8] = [
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "BLIS_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMEXPR_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "RAYON_NUM_THREADS",
];

/// The entry that every record's `with` has.
pub(crate) fn collect_method_version() -> BTreeMap<String, String> {
    BTreeMap::from([(METHOD_KEY.to_owned(), METHOD_VERSION.to_owned())])
}

/// The entries of a record's `with` for `task`, which uses the packages in `package_names`.
pub(crate) fn collect_task_versions(task: &Task, package_names: &[String]) -> BTreeMap<String, String> {
    let tool_name = task.case.language.get_tool_name();
    let mut versions =
        BTreeMap::from([(qualify_name(task, tool_name), task.toolchain.get_version().to_owned())]);
    for name in THREAD_COUNT_VARIABLES {
        // A variable that the `env` option sets is part of the cache key instead.
        if !task.case.options.env.contains_key(name)
            && let Ok(value) = std::env::var(name)
        {
            versions.insert(name.to_owned(), value);
        }
    }
    for name in package_names {
        if let Some(version) = task.toolchain.get_package_version(name) {
            versions.insert(qualify_name(task, name), version.to_owned());
        }
    }
    versions
}

/// The entry of a record's `environment` that tells apart two builds of one version of `task`'s toolchain,
/// and two lists of arguments in a variable such as `CC`.
pub(crate) fn identify_toolchain(task: &Task) -> Option<(String, String)> {
    let command = task.toolchain.get_command();
    let (executable, arguments) = command.split_first()?;
    let executable = files::resolve_links(which::which(executable).ok()?).ok()?;
    let identity = json!([files::compute_file_digest(&executable, &task.book_root).ok(), arguments]);
    let key = format!("toolchain {}", qualify_name(task, task.case.language.get_tool_name()));
    Some((key, files::compute_digest(identity.to_string())))
}

/// The name of the receipt of `record`. It changes with anything that may lead the code to other files.
pub(crate) fn compute_receipt_name(job: &Job, record: &Record) -> String {
    let commands: Vec<Vec<String>> = job.tasks.iter().map(|task| task.toolchain.get_command()).collect();
    let key = json!([job.chapter_directory, commands, record.source, record.files, record.environment]);
    files::compute_digest(key.to_string())
}

/// Compares this machine's software with that with which `record` was measured.
pub(crate) fn check_environment(job: &Job, record: &Record, receipts: &mut Receipts) -> ReceiptStatus {
    let mut changes = describe_environment_changes(job, record);
    changes.dedup();
    if changes.is_empty() {
        return receipts.check(&compute_receipt_name(job, record));
    }
    ReceiptStatus { changes, needs_observation: false }
}

/// Describes each difference between this machine's tools and packages and those of `record`.
pub(crate) fn describe_environment_changes(job: &Job, record: &Record) -> Vec<String> {
    if job.skipped != record.skipped {
        return vec!["a `when` condition changed".into()];
    }
    let mut versions = collect_method_version();
    let mut outdated_causes = BTreeSet::new();
    for task in &job.tasks {
        let names = list_recorded_packages(job, task, record);
        versions.extend(collect_task_versions(task, &names));
        outdated_causes.extend(names.iter().filter_map(|name| task.toolchain.get_outdated_cause(name)));
    }
    let mut version_changes = store::describe_version_changes(&record.versions, &versions);
    version_changes.extend(outdated_causes.into_iter().map(str::to_owned));
    if !version_changes.is_empty() {
        return version_changes;
    }
    let describe_change = |task: &Task| {
        let (key, digest) = identify_toolchain(task)?;
        (record.environment.get(&key) != Some(&digest)).then(|| format!("{key} changed"))
    };
    job.tasks.iter().filter_map(describe_change).collect()
}

/// The names in the `with` of `record` that may be packages of `task`'s toolchain.
fn list_recorded_packages(job: &Job, task: &Task, record: &Record) -> Vec<String> {
    let is_tool = |name: &str| job.tasks.iter().any(|task| task.case.language.get_tool_name() == name);
    let mut names = Vec::new();
    for key in record.versions.keys() {
        let name = key.split_once(' ').map_or(key.as_str(), |(name, _qualifier)| name);
        let is_package = name != METHOD_KEY && !is_tool(name) && task.toolchain.accepts_package_key(name);
        if is_package && qualify_name(task, name) == *key {
            names.push(name.to_owned());
        }
    }
    names
}

/// The key of `name` in a record's `with`: `numpy`, or `numpy (old)` under book.yaml's interpreter `old`.
fn qualify_name(task: &Task, name: &str) -> String {
    match task.get_interpreter_name() {
        Some(interpreter_name) => format!("{name} ({interpreter_name})"),
        None => name.to_owned(),
    }
}
