//! The result that every form of `diff` returns.

use crate::compare::ComparisonReport;
use crate::diagnostic::Diagnostics;

/// The reports of `diff`, and the errors that did not prevent them.
#[derive(Default)]
pub struct DiffOutput {
    /// One for each machine that was compared.
    pub reports: Vec<ComparisonReport>,
    /// Errors and warnings that did not stop the comparison.
    pub diagnostics: Diagnostics,
    /// The revision or range as the user wrote it, for the commands that a report suggests.
    pub(crate) range_text: String,
}
