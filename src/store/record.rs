//! The record: the stored results of one block on one machine. Its serialised form is the file format.

use super::baseline::{ProbeBaseline, serialize_cycles};
use super::source_key::SourceKey;
use super::timing::Timing;
use super::xray::Xray;
use crate::analysis;
use crate::caveat::Caveat;
use crate::memory_kind::MemoryKind;
use crate::units::Cycles;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A record's baseline was taken under contention if it exceeds the machine's by this ratio.
const CONTENDED_BASELINE_RATIO: f64 = 1.1;

/// The results of one block on one machine, with the inputs that decide whether they are still fresh.
///
/// `times`, `first`, `memory` and `values` are keyed by name and sweep point, as in `scan n=10`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub format: u32,
    pub source: SourceKey,
    /// Digests of the files that the code used, by path relative to the chapter's directory.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
    /// The date of the measurement.
    pub measured: String,
    /// The date on which `build --refresh` last reproduced these results.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confirmed: Option<String>,
    /// How long measuring took, from which another machine estimates its own time.
    #[serde(rename = "duration", default, skip_serializing_if = "Option::is_none")]
    pub duration_seconds: Option<u32>,
    /// Versions of the method, tools and packages, and thread-count variables.
    #[serde(rename = "with")]
    pub versions: BTreeMap<String, String>,
    /// Digests of what the code used from outside the repository's source, such as `command sort`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub environment: BTreeMap<String, String>,
    /// For each key of `files`, `with` or `environment` that only some cases use, their names with spaces between.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub used_by: BTreeMap<String, String>,
    /// The code cannot run under the tracer, so its inputs were found as on a system that has none.
    #[serde(rename = "untraced", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_untraced: bool,
    /// The probe baseline against which the timings that are not busy were filtered.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "serialize_cycles")]
    pub baseline: Option<Cycles>,
    /// Format 1 only: the probe baseline in nanoseconds, at the frequency to which the times were scaled.
    #[serde(rename = "probe", default, skip_serializing_if = "Option::is_none")]
    pub baseline_nanoseconds: Option<u64>,
    /// Cases whose `when` did not hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<String>,
    /// Time per call in the steady state.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub times: IndexMap<String, Timing>,
    /// Time of the first call in a process.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub first: IndexMap<String, Timing>,
    /// Peak memory of one call, in bytes.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub memory: IndexMap<String, u64>,
    #[serde(default, skip_serializing_if = "MemoryKind::is_allocated")]
    pub memory_kind: MemoryKind,
    /// The values that the code passed to `record`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub values: IndexMap<String, serde_json::Value>,
    /// The units of `values`, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub units: BTreeMap<String, String>,
    /// The text that the code printed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub xray: IndexMap<String, Xray>,
    /// SVG documents.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<String>,
}

impl Record {
    /// Whether any timing has the `busy` caveat.
    pub(crate) fn is_busy(&self) -> bool {
        self.times.values().any(Timing::is_busy)
    }

    /// The ratio of its baseline to the machine's, if that shows it to have been taken under contention.
    pub(crate) fn get_contention(&self, machine: ProbeBaseline) -> Option<f64> {
        let ratio = match self.baseline_nanoseconds {
            Some(nanoseconds) => nanoseconds as f64 / machine.nanoseconds? as f64,
            None => self.baseline? / machine.cycles?,
        };
        (ratio > CONTENDED_BASELINE_RATIO).then_some(ratio)
    }

    /// A copy in which every timing is marked busy, given the ratio from `get_contention`.
    pub(crate) fn mark_busy(&self, contention: f64) -> Record {
        let mut record = self.clone();
        // Format 1 keeps the first calls that it has always had.
        let first_calls = record.first.values_mut().filter(|_| self.format > 1);
        for timing in record.times.values_mut().chain(first_calls).filter(|timing| !timing.is_busy()) {
            timing.margin += analysis::get_busy_margin(contention);
            timing.caveats.insert(0, Caveat::Busy);
        }
        record
    }

    /// Describes each file, version and part of the environment that differs between two records. With
    /// `case_name`, it leaves out those that this case uses in neither.
    pub(crate) fn list_changed_inputs(old: &Record, new: &Record, case_name: Option<&str>) -> Vec<String> {
        let is_used =
            |key: &str| case_name.is_none_or(|name| old.is_used_by(key, name) || new.is_used_by(key, name));
        let describe_digest_change = |key: &String| is_used(key).then(|| format!("{key} changed"));
        let mut changes: Vec<String> =
            list_changed_keys(&old.files, &new.files).filter_map(describe_digest_change).collect();

        let version_keys: Vec<&String> =
            list_changed_keys(&old.versions, &new.versions).filter(|key| is_used(key)).collect();
        changes.extend(
            version_keys.iter().map(|key| describe_version_change(key, &old.versions, &new.versions)),
        );
        // A record that has no `environment` says nothing about it.
        if !old.environment.is_empty() && !new.environment.is_empty() {
            // `numpy 2.4.5 → 2.4.6` says more than `package numpy changed`.
            let has_version_change = |key: &String| {
                key.split_once(' ')
                    .is_some_and(|(_, name)| version_keys.iter().any(|version_key| *version_key == name))
            };
            let keys =
                list_changed_keys(&old.environment, &new.environment).filter(|key| !has_version_change(key));
            changes.extend(keys.filter_map(describe_digest_change));
        }
        changes
    }

    fn is_used_by(&self, key: &str, case_name: &str) -> bool {
        match self.used_by.get(key) {
            Some(case_names) => case_names.split(' ').any(|name| name == case_name),
            None => {
                [&self.files, &self.versions, &self.environment].iter().any(|inputs| inputs.contains_key(key))
            }
        }
    }

    /// Whether all results other than times and memory are equal.
    pub(crate) fn has_same_output(&self, other: &Record) -> bool {
        self.values == other.values
            && self.units == other.units
            && self.output == other.output
            && self.xray == other.xray
            && self.figures == other.figures
            && self.skipped == other.skipped
    }
}

/// Describes each difference between the software versions of two records, as in `numpy 2.4.5 → 2.4.6`.
pub(crate) fn describe_version_changes(
    old: &BTreeMap<String, String>,
    new: &BTreeMap<String, String>,
) -> Vec<String> {
    list_changed_keys(old, new).map(|name| describe_version_change(name, old, new)).collect()
}

fn describe_version_change(
    name: &str,
    old: &BTreeMap<String, String>,
    new: &BTreeMap<String, String>,
) -> String {
    let old_version = old.get(name).map_or("none", String::as_str);
    let new_version = new.get(name).map_or("none", String::as_str);
    format!("{name} {old_version} → {new_version}")
}

fn list_changed_keys<'a>(
    old: &'a BTreeMap<String, String>,
    new: &'a BTreeMap<String, String>,
) -> impl Iterator<Item = &'a String> {
    let keys: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
    keys.into_iter().filter(|&key| old.get(key) != new.get(key))
}
