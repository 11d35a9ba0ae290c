//! Generates the script of one case.
//!
//! The setups, and the body of a `run` block, are its top level. A `bench` then defines a function for each
//! part of the case, and sources worker/bench.sh.

use crate::diagnostic::{Result, wrap_error};
use crate::languages::generated_source::GeneratedSource;
use crate::languages::interface::COMMAND_OUTPUT_FILE;
use crate::languages::parameters::{self, Parameter};
use crate::languages::program::{BuildRequest, ProgramKind};
use std::path::Path;

/// The script with its pipelines checked. The unchecked one has the same line numbers.
pub(super) const CHECKED_SCRIPT_NAME: &str = "chapter.sh";
pub(super) const UNCHECKED_SCRIPT_NAME: &str = "timed.sh";
/// What precedes a line number of either script in the messages of bash and of dash.
const LOCATION_PREFIXES: &[&str] = &["chapter.sh: line ", "chapter.sh: ", "timed.sh: line ", "timed.sh: "];

pub(super) fn generate_source(request: &BuildRequest) -> Result<GeneratedSource> {
    let mut source = GeneratedSource::new(LOCATION_PREFIXES);
    let format_import = |name| format!(". {}", quote_path(&request.worker_directory.join(name)));
    source.push_generated(format_import("errors.sh"));
    for setup in &request.setups {
        source.push_aligned_code(setup, &setup.text);
    }
    if request.kind == ProgramKind::Run {
        source.push_aligned_code(request.body, &request.body.text);
        return Ok(source);
    }

    // Each function starts with the command `:`, since its body must not be empty.
    source.push_generated("bb_prepare() { :");
    for parameter in parameters::list_parameters(&request.points) {
        source.push_generated(assign_parameter(&parameter));
    }
    source.push_code(request.prepare);
    source.push_generated("bb_use_input; }\nbb_case() { :");
    source.push_code(request.body);
    source.push_generated("}\nbb_cleanup() { :");
    source.push_code(request.cleanup);
    source.push_generated("}");

    source.push_generated(if request.reports_result {
        format!("bb_output_path=$BENCHBOOK_TMP/{COMMAND_OUTPUT_FILE}")
    } else {
        "bb_output_path=/dev/null".into()
    });
    if request.measures_memory {
        let executable = std::env::current_exe().map_err(wrap_error("find the benchbook executable"))?;
        source.push_generated(format!("bb_benchbook_path={}", quote_path(&executable)));
    }
    source.push_generated(format_import("bench.sh"));
    Ok(source)
}

/// `bb_number` is the point index of the `prepare` request.
fn assign_parameter(parameter: &Parameter) -> String {
    let mut branches = String::new();
    for (point_index, value) in parameter.values.iter().enumerate() {
        branches += &format!("{point_index}) {}={} ;; ", parameter.name, quote_word(value));
    }
    format!("case $bb_number in {branches}esac")
}

fn quote_word(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn quote_path(path: &Path) -> String {
    quote_word(&path.to_string_lossy())
}
