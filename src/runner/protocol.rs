//! The messages between benchbook and a worker.
//!
//! A worker first writes `GREETING` on a line, runs the setup, and responds as if to a request. Each
//! request is then one line, `VERB NUMBER [ARGUMENT…]`, and each response one line, `ok JSON` or
//! `error JSON`. A worker responds `ok null` to a verb that does not apply to its language.

use crate::diagnostic::{Result, error, wrap_error};
use crate::limits::MAX_RESULT_NUMBERS;
use crate::units::Seconds;
use indexmap::IndexMap;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

/// Anything that precedes this line is the output of a start-up script.
pub(super) const GREETING: &str = "benchbook worker";
/// The file, beside a worker's `BENCHBOOK_TMP`, that holds `CallResult::floats` in native byte order.
const FLOATS_FILE: &str = "floats";

/// What the iterations of a batch run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BatchKind {
    /// The case, on the current input.
    Repeated {
        /// Calls to make first, to refill the caches. Workers that gain nothing from them skip them.
        untimed_calls: u64,
    },
    /// The case, on a new preparation for every call. The preparations are not timed.
    Fresh,
    /// An empty statement.
    Empty,
}

impl BatchKind {
    /// The case on the current input, with every call timed.
    pub const REPEATED: BatchKind = BatchKind::Repeated { untimed_calls: 0 };
}

/// One for each method of `Worker` that needs the process.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request<'a> {
    /// Implicit: the worker responds once its setup has run.
    Ready,
    Prepare {
        point_index: usize,
        restored_names: &'a [String],
    },
    Time {
        kind: BatchKind,
        iterations: u64,
    },
    Inspect,
    Specialise,
    /// Sent only if the language has a tiered compiler.
    WarmUp(BatchKind),
    Collect,
    CollectionPeriod {
        step: u64,
    },
    Memory,
    Report,
    Xray,
    Finish,
}

impl Request<'_> {
    /// The line to send, if any.
    pub(crate) fn encode(self) -> Option<String> {
        Some(match self {
            Request::Ready => return None,
            Request::Prepare { point_index, restored_names } => {
                format!("prepare {point_index} {}\n", restored_names.join(" "))
            }
            Request::Time { kind: BatchKind::Repeated { untimed_calls }, iterations } => {
                format!("time {iterations} {untimed_calls}\n")
            }
            Request::Time { kind: BatchKind::Fresh, iterations } => format!("fresh {iterations}\n"),
            Request::Time { kind: BatchKind::Empty, iterations } => format!("empty {iterations}\n"),
            Request::CollectionPeriod { step } => format!("period {step}\n"),
            Request::Inspect => "inspect 1\n".into(),
            Request::Specialise => "specialise 1\n".into(),
            Request::WarmUp(BatchKind::Repeated { .. }) => "warm 1 time\n".into(),
            Request::WarmUp(BatchKind::Fresh) => "warm 1 fresh\n".into(),
            Request::WarmUp(BatchKind::Empty) => "warm 1 empty\n".into(),
            Request::Collect => "collect 1\n".into(),
            Request::Memory => "memory 1\n".into(),
            Request::Report => "report 1\n".into(),
            Request::Xray => "xray 1\n".into(),
            Request::Finish => "finish 1\n".into(),
        })
    }
}

/// Decodes a response line. `null` gives the default of `T`.
pub(super) fn decode_response<T: for<'a> Deserialize<'a> + Default>(
    line: &str,
) -> Option<Result<T, Failure>> {
    match line.split_once(' ')? {
        ("ok", json) => {
            serde_json::from_str::<Option<T>>(json).ok().map(|value| Ok(value.unwrap_or_default()))
        }
        ("error", json) => serde_json::from_str(json).ok().map(Err),
        _ => None,
    }
}

/// An exception in the chapter's code.
#[derive(Deserialize)]
pub(super) struct Failure {
    pub message: String,
    /// Line number in the chapter.
    pub line: Option<usize>,
    pub trace: String,
    pub hint: Option<String>,
    /// The variable, if the failure is that one is not defined.
    pub undefined_name: Option<String>,
}

/// The effects of one call. Each worker reports what its language can observe.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CallEffects {
    /// Time of the call, if the worker has a clock.
    pub time: Option<Seconds>,
    /// The variables that the call changed, except `output_names`. Absent if they cannot be observed.
    pub changed_names: Option<Vec<String>>,
    /// Arrays that the call only writes to, and so cannot exhaust.
    pub output_names: Vec<String>,
    /// Data variables of the setup that the call refers to.
    pub setup_names: Vec<String>,
    /// A changed variable has a built-in type, such as a list.
    pub changes_builtin: bool,
    /// An array inside a changed variable was modified or removed.
    pub rewrites_array: bool,
    /// A changed variable is an iterator.
    pub advances_iterator: bool,
    /// The call bound the name of an input to another object.
    pub rebinds_input: bool,
    /// The call has no result, so it is made for a side effect, which may not be observable.
    pub is_command: bool,
    /// The result is absent, zero or an empty collection, as a read at the end of its input is.
    pub is_result_empty: Option<bool>,
    /// The result's work is yet to be done, as that of an iterator, coroutine or query plan is.
    pub is_lazy: bool,
    /// The `empty` batch runs the case's own loop without its body, so a long call can be trivial too.
    pub has_empty_loop: bool,
    /// The result came from a function's cache.
    pub is_cache_hit: bool,
    /// The call imported a module, as a JIT compiler does.
    pub imports_module: bool,
    /// The call ran a JIT compiler that the worker can observe.
    pub compiles: bool,
    /// The call triggered a garbage collection of any generation.
    pub triggers_collection: bool,
    /// The call read a clock repeatedly. Absent if that cannot be observed.
    pub polls_clock: Option<bool>,
    /// The result, if the block has `agree`.
    pub result: Option<CallResult>,
    /// The text of a `run` block's final expression, which is shown if nothing else is.
    pub final_value: String,
    /// What the code passed to `record`.
    pub values: IndexMap<String, serde_json::Value>,
    /// The units of `values`.
    pub units: BTreeMap<String, String>,
}

/// The whole of a call's result, flattened so that a list and an array of the same numbers are equal.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CallResult {
    /// As text, since JSON has no NaN or infinity, and a 64-bit float cannot hold every integer.
    pub numbers: Vec<String>,
    /// Further numbers, from `FLOATS_FILE`, which has room for more than a response has.
    #[serde(skip)]
    pub floats: Vec<f64>,
    /// A digest of the numbers that `floats` holds only approximately.
    pub exact_digest: String,
    /// A digest of the row labels, if the result has any. A result without labels matches any.
    pub label_digest: Option<String>,
    /// Everything that is not a number, or a digest of it.
    pub rest: String,
    /// A short representation for error messages.
    pub shown: String,
}

impl CallResult {
    /// Reads `floats`, if the worker has written the file in its `private_directory`.
    pub(super) fn read_floats(&mut self, private_directory: &Path) -> Result<()> {
        let path = private_directory.join(FLOATS_FILE);
        let Ok(metadata) = path.metadata() else { return Ok(()) };
        if metadata.len() / size_of::<f64>() as u64 > MAX_RESULT_NUMBERS {
            return Err(error(format!("`agree` cannot compare more than {MAX_RESULT_NUMBERS} numbers")));
        }
        let bytes = std::fs::read(&path).map_err(wrap_error("read the result of a call"))?;
        self.floats = bytes.as_chunks().0.iter().map(|&chunk| f64::from_ne_bytes(chunk)).collect();
        Ok(())
    }
}

/// What a process used. Paths are relative to the chapter's directory.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct UsageReport {
    /// Files opened for reading.
    pub read: Vec<String>,
    /// Directories and databases, which may have been read or written.
    pub visited: Vec<String>,
    /// Files opened for writing.
    pub written: Vec<String>,
    /// Top-level modules from outside the book and the standard library.
    pub modules: Vec<String>,
    /// Open matplotlib figures, as SVG documents.
    pub figures: Vec<String>,
}
