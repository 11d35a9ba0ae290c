//! `log [NAME]`: the history of timings and model values, from git.

use super::options::matches_chapter;
use super::project::Project;
use crate::diagnostic::{Diagnostics, Result, error, warning};
use crate::files;
use crate::history::{self, MachineHistory};
use crate::layout::CHAPTERS_DIRECTORY;

/// The result of `log`.
pub(crate) struct LogOutput {
    /// With the published machine first.
    pub machines: Vec<MachineHistory>,
    pub diagnostics: Diagnostics,
}

/// Reads the histories up to HEAD, of every machine or the one that `machine_query` names.
pub(crate) fn read_log(
    project: &Project,
    name: Option<&str>,
    machine_query: Option<&str>,
) -> Result<LogOutput> {
    let mut machine_names: Vec<&str> = match machine_query {
        Some(query) => vec![project.resolve_machine_name(query)?],
        None => project.machine_names.iter().map(String::as_str).collect(),
    };
    let published_name = project.find_published_machine();
    machine_names.sort_by_key(|&name| Some(name) != published_name);

    let directory = &project.directory.root;
    let commits =
        files::list_commits(directory, &files::resolve_commit(directory, "HEAD")?, CHAPTERS_DIRECTORY)?;
    let mut diagnostics = Diagnostics::default();
    if files::is_shallow_clone(directory) {
        let message = "this is a shallow clone, so the history starts at its oldest commit";
        diagnostics.push(warning(message).with_hint(files::SHALLOW_CLONE_HINT));
    }
    let mut machines = history::replay_commits(directory, commits, &machine_names, &mut diagnostics)?;
    if let Some(name) = name {
        select_histories(&mut machines, name)?;
    }
    machines.retain(|machine| !machine.timings.is_empty() || !machine.values.is_empty());
    Ok(LogOutput { machines, diagnostics })
}

/// Keeps what `name` denotes: a chapter, a directory, a block, `block.case` or a value, or `chapter.md:NAME`.
fn select_histories(machines: &mut [MachineHistory], name: &str) -> Result<()> {
    let mut known_names = Vec::new();
    let mut is_selected = |chapter: &str, own_names: &[&str]| {
        let stem = chapter.trim_end_matches(".md");
        known_names.extend(own_names.iter().chain([&stem]).map(|&known_name| known_name.to_owned()));
        let (chapter_name, own_name) = name.rsplit_once([':', '/']).unwrap_or((stem, name));
        matches_chapter(name, stem) || own_names.contains(&own_name) && matches_chapter(chapter_name, stem)
    };
    for MachineHistory { timings, values, .. } in machines.iter_mut() {
        timings.retain(|timing| {
            is_selected(&timing.chapter, &[&timing.bench, &format!("{}.{}", timing.bench, timing.case)])
        });
        values.retain(|value| is_selected(&value.chapter, &[&value.name]));
    }
    if machines.iter().any(|machine| !machine.timings.is_empty() || !machine.values.is_empty()) {
        return Ok(());
    }
    known_names.sort_unstable();
    known_names.dedup();
    Err(error(format!("no committed timing or model value is named `{name}`"))
        .with_suggestion(name, known_names))
}
