//! Inspects a call in a language whose code is a list of commands, which its worker cannot observe.

use super::CallResult;
use crate::diagnostic::{Diagnostic, error};
use crate::files::{self, RootDirectory};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_SHOWN_BYTES: u64 = 40;

/// The whole of the file at `output_path`, as a result for `agree`. No output is no result.
pub(super) fn read_output_result(output_path: &Path, book_root: &RootDirectory) -> Option<CallResult> {
    let file = File::open(output_path).ok()?;
    let byte_count = file.metadata().ok()?.len();
    let mut first_bytes = Vec::new();
    file.take(MAX_SHOWN_BYTES).read_to_end(&mut first_bytes).ok().filter(|&length| length > 0)?;
    let digest = files::compute_file_digest(output_path, book_root).ok()?;
    let mut shown = format!("\"{}\"", String::from_utf8_lossy(&first_bytes).escape_debug());
    if byte_count > MAX_SHOWN_BYTES {
        shown += &format!("… ({byte_count} bytes with digest {digest})");
    }
    Some(CallResult { rest: digest, shown, ..CallResult::default() })
}

pub(super) fn diagnose_background_process(name: &str) -> Diagnostic {
    error(format!("the timed code left `{name}` running, so its time would not be measured")).with_hint(
        "end the case with `wait`, or start a server in the preparation and stop it in the cleanup",
    )
}
