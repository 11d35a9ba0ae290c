//! Selects the lines of a compiler's output that a diagnostic quotes.

use std::path::Path;

/// Occur in lines that name the enclosing function or header, and in rustc's final summary.
const CONTEXT_MARKERS: [&str; 4] = ["In function", ": In ", "In file included from", "aborting due to"];
/// Occur in the steps by which gcc and clang trace a template instantiation or an overload resolution.
const TRACE_MARKERS: [&str; 3] = [":   ", ": note: ", ": required "];

/// Excludes source excerpts and context, and the steps of a trace that are in the compiler's own headers.
/// The standard library can put dozens of those between an error and the chapter's line.
pub(super) fn is_message(line: &str) -> bool {
    let contains_any = |markers: &[&str]| markers.iter().any(|marker| line.contains(marker));
    let is_library_trace = Path::new(line).is_absolute() && contains_any(&TRACE_MARKERS);
    !line.starts_with(' ') && !contains_any(&CONTEXT_MARKERS) && !is_library_trace
}

/// The text after `error: ` or `error[CODE]: `, where that is the line's severity and not part of a name
/// such as `std::runtime_error`.
pub(super) fn extract_error_text(line: &str) -> Option<&str> {
    let mut fields = line.split_inclusive(": ");
    let is_severity =
        |field: &str| matches!(field, "error: " | "fatal error: ") || field.starts_with("error[");
    let severity = fields.find(|field| is_severity(field))?;
    Some(&line[line.substr_range(severity)?.end..])
}
