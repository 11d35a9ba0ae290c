//! Gathers the inputs of a program: from the tracer, from its worker's report, and from its build.

use super::UsageReport;
use super::program::LocalProgram;
use crate::diagnostic::{Result, error};
use crate::expression::ParameterValue;
use crate::files;
use crate::inputs::{self, Access, Inputs};
use crate::plan::Task;

pub(super) fn collect_inputs(program: &LocalProgram, usage: &UsageReport) -> Result<Inputs> {
    let LocalProgram { task, recorder, .. } = program;
    // A compiler's X-ray starts no process, so the fallback has nothing to make up for.
    if program.built.static_xray.is_some() {
        let mut inputs = Inputs::default();
        inputs.add_build_inputs(&program.built.build_inputs);
        return Ok(inputs);
    }
    let working_directory = task.get_working_directory();
    for path in usage.read.iter().chain(&usage.visited) {
        recorder.add_path(&working_directory.join(path), Access::Read);
    }
    for path in &usage.written {
        recorder.add_path(&working_directory.join(path), Access::Write);
    }
    for code in task.list_code() {
        recorder.add_named_variables(code);
    }
    if !recorder.is_complete() {
        for text in task.list_code().chain(list_option_values(task)) {
            recorder.add_named_files(text, &working_directory);
        }
    }
    let mut inputs = recorder.collect_inputs(&task.book_root);
    // A worker may run the code under a name beside the chapter's, which its runtime then looks for.
    let alias_prefix = format!("{}.", task.book_root.join_path(&task.case.span.source.path).display());
    inputs
        .files
        .retain(|input| input.digest.is_some() || !input.path.to_string_lossy().starts_with(&alias_prefix));
    inputs.add_build_inputs(&program.built.build_inputs);
    check_revision_is_isolated(program, &inputs)?;
    Ok(inputs)
}

/// The strings that the `sweep` and `env` options pass to the code.
fn list_option_values<'a>(task: &'a Task) -> impl Iterator<Item = &'a str> {
    let parameters = task.points.iter().flatten().filter_map(|(_, value)| match value {
        ParameterValue::Text(text) => Some(text),
        _ => None,
    });
    parameters.chain(task.case.options.env.values()).map(String::as_str)
}

/// Fails if code of another revision used the working tree, which would compare the new code with itself.
fn check_revision_is_isolated(program: &LocalProgram, inputs: &Inputs) -> Result<()> {
    if program.task.book_root.root == program.cache_root.root {
        return Ok(());
    }
    let Some(path) = inputs::find_source_file(inputs, files::find_repository_root(&program.cache_root.root))
    else {
        return Ok(());
    };
    Err(error(format!("the old revision's code reads `{path}` from the working tree, and not its own copy"))
        .with_span(&program.task.case.span)
        .with_hint(
            "use a path relative to the chapter, and install your package through chapters/requirements.txt",
        ))
}
