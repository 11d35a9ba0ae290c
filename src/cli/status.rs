//! Formats the output of `status`.

use super::table::to_single_line;
use crate::commands::status::MachineStatus;
use crate::diagnostic::format_count;
use crate::plan::{BlockStatus, Freshness};
use crate::store::Record;
use indexmap::IndexMap;

/// Among several machines, a longer list of one machine's blocks is summarised.
const MAX_LISTED_BLOCKS: usize = 8;

/// One paragraph for each machine.
pub(crate) fn format_status(machines: &[MachineStatus]) -> String {
    machines.iter().map(|machine| format_machine(machine, machines.len() == 1)).collect::<Vec<_>>().join("\n")
}

fn format_machine(machine: &MachineStatus, lists_all_blocks: bool) -> String {
    let cache_status = &machine.cache_status;
    let roles = match (machine.is_local, machine.is_published) {
        (true, true) => " (this machine, published)",
        (true, false) => " (this machine)",
        (false, true) => " (published)",
        (false, false) => "",
    };
    let short_name = machine.short_name.as_ref().map_or_default(|name| format!(", or `{name}`"));
    let block_count = cache_status.blocks.len();
    let fresh_count = block_count - cache_status.list_unmeasured_blocks().count();
    let mut lines = vec![
        format!("{}{roles}{short_name}", machine.name),
        format!("  {fresh_count} of {} fresh", format_count(block_count, "block")),
    ];
    // If the machine has no records, a list of its missing blocks would add nothing to the count.
    if cache_status.blocks.iter().any(|entry| entry.record.is_some()) {
        let block_lines: Vec<String> = cache_status.blocks.iter().filter_map(format_block).collect();
        if lists_all_blocks || block_lines.len() <= MAX_LISTED_BLOCKS {
            lines.extend(block_lines);
        } else {
            lines.extend(summarize_blocks(machine));
        }
    }
    let unverified_count = cache_status.blocks.iter().filter(|entry| entry.needs_observation).count();
    if unverified_count > 0 {
        let blocks = format_count(unverified_count, "block");
        lines.push(format!(
            "  the environment of {blocks} is unverified (`build` checks it, with an untimed run)"
        ));
    }
    for record_id in &cache_status.unused_record_ids {
        lines.push(format!("  orphaned  {record_id}.yaml (`prune` removes it)"));
    }
    for versions in cache_status.list_version_conflicts() {
        lines.push(format!("  incomplete: its records mix {versions}"));
    }
    lines.iter().map(|line| to_single_line(line) + "\n").collect()
}

/// A line for each state of the blocks that need attention, with the command that lists them.
fn summarize_blocks(machine: &MachineStatus) -> Vec<String> {
    let mut chapters_by_state: IndexMap<&str, Vec<&str>> = IndexMap::new();
    for entry in &machine.cache_status.blocks {
        chapters_by_state.entry(get_state(entry)).or_default().push(&entry.chapter.path);
    }
    chapters_by_state.shift_remove("fresh");
    let format_state = |(state, mut chapters): (&str, Vec<&str>)| {
        let blocks = format_count(chapters.len(), "block");
        chapters.dedup();
        let location =
            if chapters.len() <= 3 { chapters.join(", ") } else { format_count(chapters.len(), "chapter") };
        format!("  {state:<9} {blocks} in {location}")
    };
    let name = machine.short_name.as_ref().unwrap_or(&machine.name);
    chapters_by_state
        .into_iter()
        .map(format_state)
        .chain([format!("  `status --machine {name}` lists them")])
        .collect()
}

fn get_state(entry: &BlockStatus) -> &'static str {
    match entry.freshness {
        Freshness::Missing => "missing",
        Freshness::Stale(_) => "stale",
        Freshness::Fresh if entry.get_stored_record().is_some_and(Record::is_busy) => "busy",
        Freshness::Fresh => "fresh",
    }
}

/// A line for a block that is missing, stale or busy.
fn format_block(entry: &BlockStatus) -> Option<String> {
    let detail = match &entry.freshness {
        Freshness::Missing => String::new(),
        Freshness::Stale(reasons) => format!(" ({})", reasons.join(", ")),
        Freshness::Fresh if entry.get_stored_record()?.is_busy() => " (`build --refresh` tries again)".into(),
        Freshness::Fresh => return None,
    };
    Some(format!("  {:<9} {}{detail}", get_state(entry), entry.format_title()))
}
