//! Writes the files from which a Python worker starts.

use crate::diagnostic::Result;
use crate::files;
use crate::languages::program::{BuildRequest, BuiltProgram, ProgramKind};
use crate::source::MappedText;
use serde_json::{Value, json};
use std::path::Path;

/// The worker compiles each part of the case separately, from job.json. chapter.py holds the same code for
/// tracebacks, `inspect.getsource` and Numba's cache. `script`, the code's `__file__`, is in the chapter's
/// directory but is not the chapter, which `inspect` would try to parse as Python.
pub(super) fn build_program(interpreter_path: &Path, request: &BuildRequest) -> Result<BuiltProgram> {
    let empty_body = request.body.slice_empty();
    let (body, xray) = match request.kind {
        ProgramKind::Xray { warmup_functions, .. } => {
            (&empty_body, json!({"function_name": request.body.text, "warmup_names": warmup_functions}))
        }
        ProgramKind::Bench | ProgramKind::Run => (request.body, Value::Null),
    };
    let all_code = request.setups.iter().copied().chain([request.prepare, body, request.cleanup]);
    let chapter_path = request.write_file("chapter.py", &align_to_chapter_lines(all_code))?;
    let repository = files::find_repository_root(&request.book_root.root);
    let chapter_name = request.span.source.path.rsplit('/').next().unwrap_or_default();
    let job = json!({
        "file": chapter_path,
        "script": format!("{chapter_name}.py"),
        "setups": request.setups.iter().map(|&code| align_to_chapter_lines([code])).collect::<Vec<_>>(),
        "prepare": align_to_chapter_lines([request.prepare]),
        "body": align_to_chapter_lines([body]),
        "cleanup": align_to_chapter_lines([request.cleanup]),
        "points": request.points,
        "agree": request.reports_result,
        "run": request.kind == ProgramKind::Run,
        "xray": xray,
        "repository": files::get_relative_path(request.get_working_directory(), repository),
    });
    let job_path = request.write_file("job.json", &job.to_string())?;
    let main_path = request.worker_directory.join("benchbook_main.py");
    Ok(BuiltProgram {
        command: vec![interpreter_path.into(), main_path.into(), job_path.into()],
        chapter_alias: Some(chapter_path),
        ..BuiltProgram::default()
    })
}

/// Joins `parts` with blank lines, so that each line has the number that it has in the chapter.
fn align_to_chapter_lines<'a>(parts: impl IntoIterator<Item = &'a MappedText>) -> String {
    let mut lines = Vec::new();
    for (line_number, line) in parts.into_iter().flat_map(MappedText::list_numbered_lines) {
        lines.resize(lines.len().max(line_number), "");
        lines[line_number - 1] = line;
    }
    lines.join("\n") + "\n"
}
