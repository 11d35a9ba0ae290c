//! `status`: the cache status of each machine.

use super::machine_query;
use super::project::Project;
use crate::diagnostic::{Diagnostics, Result};
use crate::languages::ToolchainAccess;
use crate::plan::CacheStatus;
use crate::store::MachineRecords;

/// One machine's section of the output of `status`.
pub(crate) struct MachineStatus<'a> {
    pub name: String,
    /// What `--machine` accepts for it, if there are others.
    pub short_name: Option<String>,
    /// Whether this is the machine on which the command runs.
    pub is_local: bool,
    pub is_published: bool,
    pub cache_status: CacheStatus<'a>,
}

/// The status of the machine that `query` names, or else of every machine.
/// The local machine is included even if it has no records.
pub(crate) fn get_status<'a>(
    project: &'a Project,
    query: Option<&str>,
    label: Option<&str>,
) -> Result<Vec<MachineStatus<'a>>, Diagnostics> {
    let toolchains = project.create_toolchains(ToolchainAccess::ReadOnly);
    let mut all_records = project.load_all_records()?;
    let mut local_name = project.find_local_machine(&toolchains, label).map(str::to_owned);
    if local_name.is_none()
        && let Ok(machine) = project.detect_local_machine(&toolchains, label)
    {
        local_name = Some(machine.get_name());
        all_records.push(MachineRecords::empty(machine));
    }
    if let Some(query) = query {
        let selected_name = project.resolve_machine_name(query)?;
        all_records.retain(|records| records.name == selected_name);
    }
    let published_name = project.find_published_machine();
    let get_machine_status = |records: &MachineRecords| {
        let is_local = local_name.as_ref() == Some(&records.name);
        let cache_status = if is_local {
            project.get_local_cache_status(records, &toolchains)
        } else {
            project.get_cache_status(records)
        };
        let is_published = published_name == Some(&records.name);
        let names = &project.machine_names;
        let short_name = machine_query::find_short_name(names, &records.name).filter(|_| names.len() > 1);
        MachineStatus { name: records.name.clone(), short_name, is_local, is_published, cache_status }
    };
    Ok(all_records.iter().map(get_machine_status).collect())
}
