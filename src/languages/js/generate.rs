//! Generates the ES module of one case.
//!
//! The setups, and the body of a `run` block, are the module's top level, on the lines that they have in
//! the chapter. A `bench` then passes its preparation to worker/bench.mjs, as a function.

use super::source::ParsedCode;
use crate::diagnostic::{Result, error};
use crate::languages::generated_source::GeneratedSource;
use crate::languages::program::{BuildRequest, ProgramKind};
use std::collections::HashSet;

pub(super) fn generate_source(request: &BuildRequest) -> Result<GeneratedSource> {
    let setups: Vec<ParsedCode> = request.setups.iter().map(|code| ParsedCode::parse(code)).collect();
    let [prepare, body, cleanup] = [request.prepare, request.body, request.cleanup].map(ParsedCode::parse);
    let is_script = request.kind == ProgramKind::Run;
    if !is_script && body.has_only_imports() {
        return Err(error("a static `import` runs before the timed code, so this case would time nothing")
            .with_span(&request.body.get_span())
            .with_hint("to time an import, write `await import(\"name\")` and set the option `once`"));
    }

    let mut source = GeneratedSource::default();
    for part in setups.iter().chain(is_script.then_some(&body)) {
        source.push_aligned_code(part.code, &part.remove_imports());
        // Otherwise a part that starts with a bracket would continue the last statement of this one.
        source.push_generated(";");
    }
    // Imports are hoisted wherever they are. Several blocks may repeat one, which a module may not.
    let mut seen_imports = HashSet::new();
    for import in setups.iter().chain([&prepare, &body, &cleanup]).flat_map(ParsedCode::list_imports) {
        if seen_imports.insert(import.text.trim_suffix(';').replace('\'', "\"")) {
            source.push_code(&import);
        }
    }
    if is_script {
        return Ok(source);
    }

    let names: Vec<&str> = request.points.iter().take(1).flatten().map(|(name, _)| name.as_str()).collect();
    let is_async = body.has_top_level_await();
    let function_start = if is_async { "async () => {" } else { "() => {" };
    let empty_loop = body.remove_loop_body();
    // The function is absent in a thread or child process, which runs only the setups.
    source.push_generated(";await globalThis[Symbol.for('benchbook.serve')]?.({");
    source.push_generated(format!("isAsync: {is_async}, hasEmptyLoop: {},", empty_loop.is_some()));
    source.push_generated(format!("prepare: async ({{ {} }}) => {{", names.join(", ")));
    source.push_edited_code(prepare.code, &prepare.remove_imports());
    source.push_generated(format!(";return {{ createCall: () => {function_start}"));
    source.push_edited_code(body.code, &body.add_return());
    source.push_generated(format!("}}, createEmptyCall: () => {function_start}"));
    source.push_edited_code(body.code, &empty_loop.unwrap_or_default());
    source.push_generated("}, cleanUp: async () => {");
    source.push_edited_code(cleanup.code, &cleanup.remove_imports());
    source.push_generated("} }; } });");
    Ok(source)
}
