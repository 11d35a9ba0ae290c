//! The warnings that a build prints for timings with caveats.

use crate::caveat::Caveat;
use crate::diagnostic::{Diagnostic, Diagnostics, warning};
use crate::expression::UNNAMED_ENTRY_KEY;
use crate::plan::{BlockStatus, CacheStatus};
use std::collections::BTreeMap;

/// The longest list of timings in a warning. In a longer list, the last item is a count of the rest.
const MAX_LISTED_TIMINGS: usize = 4;

/// One warning for each kind of caveat in each fresh block.
pub(crate) fn get_caveat_warnings(cache_status: &CacheStatus) -> Diagnostics {
    let mut warnings = Diagnostics::default();
    for entry in &cache_status.blocks {
        let Some(record) = entry.get_fresh_record() else { continue };
        if record.is_untraced && entry.block.cases.iter().all(|case| case.options.needs.is_empty()) {
            let message = format!(
                "{} uses ptrace or sudo, so the files that it reads cannot be observed",
                entry.format_title()
            );
            warnings.push(warning(message).with_span(&entry.block.span).with_hint("list them in `needs`"));
        }
        let mut timings_by_caveat: BTreeMap<Caveat, Vec<&str>> = BTreeMap::new();
        for (name, timing) in &record.times {
            for &caveat in &timing.caveats {
                timings_by_caveat.entry(caveat).or_default().push(name);
            }
        }
        // An author who sets the `fresh` option needs no warning that the input was fresh.
        if entry.block.cases.iter().any(|case| case.options.fresh == Some(true)) {
            timings_by_caveat.remove(&Caveat::Fresh);
        }
        for (caveat, timing_names) in timings_by_caveat {
            warnings.push(create_warning(entry, caveat, &timing_names));
        }
    }
    warnings
}

fn create_warning(entry: &BlockStatus, caveat: Caveat, timing_names: &[&str]) -> Diagnostic {
    let timings = if timing_names == [UNNAMED_ENTRY_KEY] {
        String::new()
    } else {
        format!(" ({})", format_timing_names(timing_names))
    };
    let mut diagnostic =
        warning(format!("{}{timings} is {caveat}: {}", entry.format_title(), caveat.get_description()));
    if caveat.affects_validity() {
        diagnostic = diagnostic.with_span(&entry.block.span);
    }
    if caveat == Caveat::Busy {
        diagnostic = diagnostic.with_hint("`build --refresh` tries again");
    }
    diagnostic
}

fn format_timing_names(names: &[&str]) -> String {
    if names.len() <= MAX_LISTED_TIMINGS {
        return names.join(", ");
    }
    let (listed, omitted) = names.split_at(MAX_LISTED_TIMINGS - 1);
    format!("{} and {} more", listed.join(", "), omitted.len())
}
