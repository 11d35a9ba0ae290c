//! Reading and writing one machine's directory of records.

use super::baseline::ProbeBaseline;
use super::record::Record;
use super::serialization::{FORMAT_VERSION, deserialize, serialize};
use crate::diagnostic::{Diagnostics, Result};
use crate::files::{FileTree, RootDirectory};
use crate::layout::MEASUREMENTS_DIRECTORY;
use crate::machine::Machine;
use crate::platform;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

const MACHINE_FILE_NAME: &str = "machine.yaml";

/// All the records of one machine.
#[derive(Clone, Debug, Default)]
pub(crate) struct MachineRecords {
    /// Name of the machine's directory in `_measurements`.
    pub name: String,
    pub machine: Machine,
    pub baseline: ProbeBaseline,
    /// Keyed by record id, which is `<chapter>/<block>`.
    pub records: BTreeMap<String, Arc<Record>>,
}

/// The contents of machine.yaml.
#[derive(Serialize, Deserialize)]
struct MachineFile {
    format: u32,
    machine: Machine,
    #[serde(flatten)]
    baseline: ProbeBaseline,
}

/// The sorted names of the machines whose directories are not empty.
pub(crate) fn list_machine_names(tree: &FileTree) -> Result<Vec<String>> {
    let mut names = tree.list_subdirectories(MEASUREMENTS_DIRECTORY)?;
    names.retain(|name| {
        let directory = format!("{MEASUREMENTS_DIRECTORY}/{name}");
        tree.is_file(&format!("{directory}/{MACHINE_FILE_NAME}"))
            || !tree.list_files(&directory, &[]).is_ok_and(|paths| paths.is_empty())
    });
    Ok(names)
}

impl MachineRecords {
    /// A machine that has no records yet.
    pub(crate) fn empty(machine: Machine) -> MachineRecords {
        MachineRecords { name: machine.get_name(), machine, ..MachineRecords::default() }
    }

    /// Reads the directory of the machine `name`, and reports every record that cannot be parsed.
    pub(crate) fn load(tree: &FileTree, name: &str) -> Result<MachineRecords, Diagnostics> {
        let directory = format!("{MEASUREMENTS_DIRECTORY}/{name}");
        let machine_text =
            tree.read_text(&format!("{directory}/{MACHINE_FILE_NAME}")).map_err(|diagnostic| {
                diagnostic.with_hint(format!("restore it from git, or remove {directory} and build again"))
            })?;
        let MachineFile { machine, baseline, .. } = deserialize(&machine_text)?;

        let paths = tree.list_files(&directory, &[])?;
        let load_record = |path: &String| {
            let record_id = get_record_id(&path[directory.len() + 1..])?;
            let record = tree.read_text(path).and_then(|text| deserialize(&text));
            Some(record.map(|record| (record_id.to_owned(), Arc::new(record))))
        };
        let results: Vec<_> = paths.par_iter().filter_map(load_record).collect();
        let mut diagnostics = Diagnostics::default();
        let records = results.into_iter().filter_map(|result| diagnostics.collect_error(result)).collect();
        diagnostics.into_result(MachineRecords { name: name.to_owned(), machine, baseline, records })
    }

    /// Follows a change in `tree` to the file `path` of its directory. Returns the ID if that is a record.
    pub(crate) fn reload_file(&mut self, tree: &FileTree, path: &str) -> Result<Option<String>> {
        let relative_path = &path[MEASUREMENTS_DIRECTORY.len() + self.name.len() + 2..];
        let text = tree.is_file(path).then(|| tree.read_text(path)).transpose()?;
        let record_id = get_record_id(relative_path);
        match (record_id, text) {
            (Some(id), Some(text)) => _ = self.records.insert(id.to_owned(), deserialize(&text)?),
            (Some(id), None) => _ = self.records.remove(id),
            (None, Some(text)) if relative_path == MACHINE_FILE_NAME => {
                MachineFile { machine: self.machine, baseline: self.baseline, .. } = deserialize(&text)?;
            }
            (None, _) => {}
        }
        Ok(record_id.map(str::to_owned))
    }

    /// Writes machine.yaml only if it is missing or `baseline` changed, so that branches rarely conflict in it.
    pub(crate) fn save_machine_file(&mut self, book: &RootDirectory, baseline: ProbeBaseline) -> Result<()> {
        let path = format!("{MEASUREMENTS_DIRECTORY}/{}/{MACHINE_FILE_NAME}", self.name);
        if baseline == self.baseline && book.root.join(&path).exists() {
            return Ok(());
        }
        let file = MachineFile { format: FORMAT_VERSION, machine: self.machine.clone(), baseline };
        book.write_durably(&path, serialize(&file)?.as_bytes())?;
        self.baseline = baseline;
        Ok(())
    }

    /// The path of a record's file, relative to the book.
    pub(crate) fn get_record_path(&self, record_id: &str) -> String {
        format!("{MEASUREMENTS_DIRECTORY}/{}/{record_id}.yaml", self.name)
    }

    pub(crate) fn save_record(
        &mut self,
        book: &RootDirectory,
        record_id: &str,
        record: Arc<Record>,
    ) -> Result<()> {
        book.write_durably(&self.get_record_path(record_id), serialize(&*record)?.as_bytes())?;
        self.records.insert(record_id.to_owned(), record);
        Ok(())
    }

    pub(crate) fn remove_record(&mut self, book: &RootDirectory, record_id: &str) -> Result<()> {
        self.records.remove(record_id);
        book.remove(&self.get_record_path(record_id))
    }

    /// Applies `moves`, which are pairs of source and destination record ids.
    ///
    /// Every record is in some file at every moment, even if two are swapped, so a crash loses none.
    pub(crate) fn move_records(&mut self, book: &RootDirectory, moves: &[(String, String)]) -> Result<()> {
        let moved_records: Vec<_> = moves.iter().map(|(source, _)| self.records[source].clone()).collect();
        let mut backup_ids = Vec::new();
        for (_, destination) in moves {
            let Some(overwritten) = self.records.get(destination).cloned() else { continue };
            // The digest comes from a file, so it is sanitised before it becomes part of a path.
            let suffix =
                overwritten.source.code.replace(|character: char| !character.is_ascii_hexdigit(), "");
            let backup_id = format!("{destination}-{suffix}");
            self.save_record(book, &backup_id, overwritten)?;
            backup_ids.push(backup_id);
        }
        for ((_, destination), record) in moves.iter().zip(moved_records) {
            self.save_record(book, destination, record)?;
        }
        for (source, _) in moves {
            if !moves.iter().any(|(_, destination)| is_same_file(source, destination)) {
                self.remove_record(book, source)?;
            }
        }
        backup_ids.iter().try_for_each(|backup_id| self.remove_record(book, backup_id))
    }
}

/// The ID of the record at `path`, relative to a machine's directory, if that is a record.
fn get_record_id(path: &str) -> Option<&str> {
    path.strip_suffix(".yaml").filter(|id| id.contains('/'))
}

/// Whether two record ids name one file on this platform's file system.
fn is_same_file(first_id: &str, second_id: &str) -> bool {
    if platform::IS_FILE_SYSTEM_CASE_SENSITIVE {
        first_id == second_id
    } else {
        first_id.eq_ignore_ascii_case(second_id)
    }
}
