//! The measurements that a case has.

/// Which measurement of a case an expression refers to.
///
/// `block.case` is the time, and a function such as `cycles(block.case)` selects another metric.
/// `evaluate::metrics` reads each metric from a record.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::VariantArray)]
pub(crate) enum Metric {
    /// Wall time per call.
    Time,
    /// Wall time of the first call in a process.
    First,
    /// Estimated CPU cycles per call.
    Cycles,
    /// Peak memory of a call.
    Memory,
}

impl Metric {
    /// The name of the function that selects this metric, or `None` for the default metric.
    pub(crate) fn get_function_name(self) -> Option<&'static str> {
        match self {
            Metric::Time => None,
            Metric::First => Some("first"),
            Metric::Cycles => Some("cycles"),
            Metric::Memory => Some("memory"),
        }
    }
}
