//! Turns the failure of a request into a diagnostic at the chapter's code.

use super::output;
use super::program::LocalProgram;
use super::protocol::{Failure, Request};
use crate::diagnostic::{Diagnostic, error};
use crate::expression::format_entry_key;
use crate::source::Span;
use std::process::ExitStatus;

/// A request that failed, and the state of the worker that received it.
pub(super) struct RequestContext<'a> {
    pub program: &'a LocalProgram<'a>,
    /// The sweep point that was last prepared.
    pub point_index: Option<usize>,
    pub request: Request<'a>,
}

impl RequestContext<'_> {
    /// The span of the chapter's code that `request` runs.
    fn get_span(&self) -> Span {
        let task = self.program.task;
        let code = match self.request {
            Request::Ready => task.setups.last().map(|setup| &setup.code),
            Request::Prepare { .. } => Some(&task.case.prepare),
            Request::Finish => Some(&task.case.cleanup),
            _ => Some(&task.case.body),
        };
        code.filter(|code| !code.text.trim().is_empty())
            .map_or_else(|| task.case.span.clone(), |code| code.slice_substring(code.text.trim()).get_span())
    }

    /// Labels the chapter's `line`, or else the code that the request runs, with the sweep point.
    pub(super) fn add_location(&self, diagnostic: Diagnostic, line: Option<usize>) -> Diagnostic {
        let task = self.program.task;
        let span = line.map_or_else(|| self.get_span(), |line| task.case.span.get_line_span(line));
        let point = self.point_index.map(|index| &task.points[index]).filter(|point| !point.is_empty());
        diagnostic.with_labeled_span(
            &span,
            point.map_or_default(|point| format!("with {}", format_entry_key("", point))),
        )
    }

    /// The diagnostic for a `failure` that the worker reported.
    pub(super) fn diagnose_failure(&self, failure: Failure) -> Diagnostic {
        let mut diagnostic = error(failure.message).with_note(failure.trace);
        diagnostic.hints.extend(failure.hint);
        // Notebook users expect the variables of one block to exist in the next.
        if let Some(name) = failure.undefined_name
            && let Some(block) = self.program.task.find_earlier_block_using(&name)
        {
            let hint =
                format!("blocks share nothing: move `{name}` from `{}` to a `setup` block", block.name);
            diagnostic = diagnostic.with_hint(hint);
        }
        self.add_location(diagnostic, failure.line)
    }

    /// The diagnostic for a process that ended without a response. `printed` is its output.
    pub(super) fn diagnose_exit(
        &self,
        status: Option<ExitStatus>,
        has_timed_out: bool,
        printed: &str,
    ) -> Diagnostic {
        let task = self.program.task;
        let chapter_path = &task.case.span.source.path;
        let output = self.program.built.source.translate_output(output::get_tail(printed), chapter_path);
        let diagnostic = if has_timed_out {
            error(format!("the code did not finish within {} s", task.get_timeout_seconds()))
                .with_hint("increase the `timeout` option if it needs longer")
        } else {
            let cause = status.map_or("cause unknown".into(), |status| status.to_string());
            error(format!("the code terminated its process ({cause})"))
        };
        self.add_location(diagnostic.with_note(output.text), output.error_line)
    }
}
