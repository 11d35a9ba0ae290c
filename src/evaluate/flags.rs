//! The warnings that are displayed next to a value.

use super::formatted_value::FormattedValue;
use crate::caveat::Caveat;
use crate::expression::ClaimStatus;
use crate::quantity::Provenance;
use std::collections::BTreeSet;

/// The plain text of `value`, followed by its flag in parentheses.
pub(crate) fn format_with_flag(value: &FormattedValue) -> String {
    if let FormattedValue::List(items) = value {
        return items.iter().map(format_with_flag).collect::<Vec<_>>().join(", ");
    }
    match format_flag(value) {
        Some(flag) => format!("{} ({flag})", value.to_text()),
        None => value.to_text(),
    }
}

/// The warning that is displayed next to an unreliable number, or to a claim that does not hold.
pub(crate) fn format_flag(value: &FormattedValue) -> Option<String> {
    match value {
        FormattedValue::Number { origins, .. } => format_caveat_flag(origins),
        FormattedValue::Claim(claim) => match claim.status {
            ClaimStatus::Holds => None,
            ClaimStatus::NotApplicable => Some("not tested here".into()),
            ClaimStatus::False | ClaimStatus::Unsure => {
                Some(format!("{} on this machine", claim.status.get_name()))
            }
        },
        FormattedValue::Text(_)
        | FormattedValue::List(_)
        | FormattedValue::Json(_)
        | FormattedValue::Missing(_) => None,
    }
}

/// The names of the caveats in `provenance` that make a number unreliable, if there are any.
pub(crate) fn format_caveat_flag(provenance: &Provenance) -> Option<String> {
    let names: Vec<String> = collect_caveats(provenance)
        .into_iter()
        .filter(|caveat| caveat.affects_validity())
        .map(|caveat| caveat.to_string())
        .collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// The distinct caveats of all measurements in `provenance`.
pub(crate) fn collect_caveats(provenance: &Provenance) -> BTreeSet<Caveat> {
    provenance.iter().flat_map(|origin| origin.caveats.iter().copied()).collect()
}
