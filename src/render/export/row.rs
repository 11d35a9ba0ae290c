//! The schema of one exported number. Its field names are the keys that the manual documents.

use crate::caveat::Caveat;
use crate::memory_kind::MemoryKind;
use crate::quantity::{Provenance, Quantity, format};
use crate::units::Seconds;
use serde::Serialize;

/// Significant digits of a measured number. Further digits are noise, and may differ between hosts.
pub(super) const MEASURED_DIGITS: usize = 6;
/// Significant digits of an exact number: as many as an `f64` always preserves.
const EXACT_DIGITS: usize = 15;

/// One number with its 95 % interval.
#[derive(Serialize)]
pub(super) struct Row<'a> {
    pub chapter: &'a str,
    #[serde(flatten)]
    pub subject: Subject<'a>,
    /// `None` if the number does not exist on this machine.
    pub value: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub unit: String,
    pub caveats: Vec<Caveat>,
    /// The records from which the number derives, of which CSV gives the latest date.
    #[serde(skip)]
    pub origins: Provenance,
}

/// Identifies the number in a row.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Subject<'a> {
    Timing {
        bench: &'a str,
        case: &'a str,
        params: serde_json::Map<String, serde_json::Value>,
        #[serde(skip_serializing_if = "Option::is_none")]
        memory: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        memory_kind: Option<MemoryKind>,
        /// Time per call in each process.
        samples: &'a [Seconds],
        frequency: Option<f64>,
        cycles: Option<f64>,
    },
    Value {
        name: &'a str,
    },
    /// A number in a `table`, or in the data of a `plot`.
    Cell {
        name: &'a str,
        column: &'a str,
        /// The values of the key columns, by heading.
        row: serde_json::Map<String, serde_json::Value>,
    },
    Estimate {
        table: &'a str,
        field: String,
        task: String,
        /// "predicted" or "measured".
        side: &'static str,
    },
    /// A number that only a page's CSV file has, with the text of its columns.
    Other {
        kind: &'static str,
        name: String,
        case: String,
        params: String,
    },
}

impl<'a> Row<'a> {
    pub(crate) fn new(chapter: &'a str, subject: Subject<'a>, quantity: Option<&Quantity>) -> Row<'a> {
        let Some(quantity) = quantity else {
            return Row {
                chapter,
                subject,
                value: None,
                low: None,
                high: None,
                unit: String::new(),
                caveats: Vec::new(),
                origins: Provenance::new(),
            };
        };
        let digits = if quantity.is_approximate() { MEASURED_DIGITS } else { EXACT_DIGITS };
        let (low, high) = quantity.get_interval();
        Row {
            chapter,
            subject,
            value: Some(format::round_to_digits(quantity.value, digits)),
            low: Some(format::round_to_digits(low, digits)),
            high: Some(format::round_to_digits(high, digits)),
            unit: quantity.unit.format_symbol(),
            caveats: quantity.collect_caveats().into_iter().collect(),
            origins: quantity.origins.clone(),
        }
    }
}
