//! `prune`: removes orphaned records and figures, and moves the records of renamed blocks.

use super::events::Observer;
use super::figures::list_unused_figures;
use super::lock::BookLock;
use super::project::Project;
use crate::diagnostic::{Diagnostics, Result};
use std::path::Path;

/// The files that `prune` removes, relative to the book's root.
pub(crate) struct PrunedPaths {
    pub records: Vec<String>,
    /// Empty if one machine is pruned, because figures belong to no machine.
    pub figures: Vec<String>,
}

/// Prunes the machine that `machine_query` names, or else every machine, and returns the orphans' paths.
/// With `is_dry_run`, no record is removed or moved.
pub(crate) fn prune_records(
    book_path: &Path,
    machine_query: Option<&str>,
    is_dry_run: bool,
    observer: Observer,
) -> Result<PrunedPaths, Diagnostics> {
    let _lock = BookLock::acquire(&Project::resolve_directory(book_path)?, observer)?;
    let project = Project::open(book_path)?;
    let selected_name = machine_query.map(|query| project.resolve_machine_name(query)).transpose()?;
    let figure_paths =
        if selected_name.is_none() { list_unused_figures(&project.directory)? } else { Vec::new() };
    let mut orphan_paths = Vec::new();
    for mut records in project.load_all_records()? {
        if selected_name.is_some_and(|name| records.name != name) {
            continue;
        }
        let cache_status = project.get_cache_status(&records);
        orphan_paths.extend(
            cache_status.unused_record_ids.iter().map(|record_id| records.get_record_path(record_id)),
        );
        if is_dry_run {
            continue;
        }
        for record_id in &cache_status.unused_record_ids {
            records.remove_record(&project.directory, record_id)?;
        }
        records.move_records(&project.directory, &cache_status.list_record_moves())?;
    }
    if !is_dry_run {
        figure_paths.iter().try_for_each(|path| project.directory.remove(path))?;
    }
    Ok(PrunedPaths { records: orphan_paths, figures: figure_paths })
}
