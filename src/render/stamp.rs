//! The stamp: a footer that gives the date, hardware and software of a page's measurements.

use super::clock::describe_clocks;
use crate::inputs::COMMAND_PREFIX;
use crate::languages::{CRATE_GRAPH_PREFIX, describe_software};
use crate::machine::Machine;
use crate::store::{Record, Timing};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fmt;

/// The entry of a record's `with` that is the version of the measuring method, not of any software.
const METHOD_KEY: &str = "method";

/// The parts of a stamp. The theme formats them for HTML, and `Display` as one line of plain text.
#[derive(Serialize)]
pub(crate) struct Stamp {
    date: String,
    confirmed: Option<String>,
    hardware: String,
    clock: Option<String>,
    system: String,
    label: Option<String>,
    software: Vec<String>,
}

impl Stamp {
    /// The stamp for `records` of `machine`, or `None` if there are none.
    pub(crate) fn new(records: &[&Record], machine: &Machine) -> Option<Stamp> {
        let first_date = records.iter().map(|record| record.measured.as_str()).min()?;
        let last_date = records.iter().map(|record| record.measured.as_str()).max()?;
        // A confirmation is shown only if every record was confirmed after the last measurement.
        let confirmation_date = records
            .iter()
            .map(|record| record.confirmed.as_deref().unwrap_or(&record.measured))
            .min()
            .filter(|&date| date > last_date);
        let clocks = records.iter().flat_map(|record| record.times.values()).map(Timing::get_clock);
        Some(Stamp {
            date: if first_date == last_date {
                first_date.to_owned()
            } else {
                format!("{first_date} to {last_date}")
            },
            confirmed: confirmation_date.map(str::to_owned),
            hardware: machine.describe_hardware(),
            clock: describe_clocks(clocks),
            system: format!("{} {}", machine.os, machine.arch),
            label: machine.label.clone(),
            software: list_software(records),
        })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Stamp { date, hardware, system, .. } = self;
        let confirmed = self.confirmed.as_ref().map_or_default(|date| format!(" (confirmed {date})"));
        let clock = self.clock.as_ref().map_or_default(|clock| format!(", {clock}"));
        let label = self.label.as_ref().map_or_default(|label| format!(", “{label}”"));
        let separator = if self.software.is_empty() { "" } else { "; " };
        let software = self.software.join(", ");
        write!(
            formatter,
            "Measured on {date}{confirmed}: {hardware}{clock}, {system}{label}{separator}{software}."
        )
    }
}

fn list_software(records: &[&Record]) -> Vec<String> {
    let descriptions: BTreeSet<_> = records
        .iter()
        .flat_map(|record| &record.versions)
        .filter(|(name, _)| *name != METHOD_KEY && !name.starts_with(CRATE_GRAPH_PREFIX))
        .map(|(name, version)| describe_software(name, version))
        .collect();
    let environment_keys = records.iter().flat_map(|record| record.environment.keys());
    let commands: BTreeSet<&str> =
        environment_keys.filter_map(|key| key.strip_prefix(COMMAND_PREFIX)).collect();
    descriptions
        .into_iter()
        .map(|description| description.text)
        .chain(commands.into_iter().map(str::to_owned))
        .collect()
}
