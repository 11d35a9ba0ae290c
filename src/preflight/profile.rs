//! The results of preflight.

use crate::caveat::Caveat;
use crate::runner::{CallEffects, UsageReport};
use crate::sampling::Calibration;
use crate::store::Xray;

/// What preflight found out about one case.
#[derive(Default)]
pub(crate) struct CaseProfile {
    pub points: Vec<PointProfile>,
    /// Variables of the setup that calls change, and that each preparation must therefore create again.
    pub restored_names: Vec<String>,
    pub usage: UsageReport,
    /// What the process printed.
    pub output: String,
    pub xray: Option<Xray>,
    /// The code did something that fails under a tracer, and was run again without.
    pub has_tracer_conflict: bool,
}

/// What preflight found out about one point of a case.
pub(crate) struct PointProfile {
    pub first_call: CallEffects,
    /// Those that needed calls of their own. `list_caveats` adds the others.
    pub caveats: Vec<Caveat>,
    pub calibration: Calibration,
    /// Peak bytes of one call, if the case has `memory`.
    pub memory: Option<u64>,
}
