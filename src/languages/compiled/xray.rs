//! The X-ray of a compiled function: its source, and its assembly at each optimisation level.

use super::assembly::{self, FunctionLocation};
use super::compilation::Compilation;
use crate::diagnostic::{Result, error, wrap_error};
use crate::languages::syntax;
use crate::store::Xray;
use std::ops::RangeInclusive;

const WRAPPER_HINT: &str = "define a function with another name that calls the one to show, and list that";

pub(super) fn build_xray(compilation: &Compilation, optimisation_levels: &[String]) -> Result<Xray> {
    let Compilation { language, request, source, .. } = *compilation;
    let line_numbers = find_definition_lines(compilation)?;
    let lines: Vec<&str> =
        source.text.lines().take(*line_numbers.end()).skip(line_numbers.start() - 1).collect();
    let mut xray = Xray { source: lines.join("\n"), ..Xray::default() };

    let assembly_path = request.build_directory.join("function.s");
    for level in optimisation_levels {
        let mut arguments = language.get_assembly_arguments(level);
        arguments.extend(["-o".into(), assembly_path.clone().into()]);
        compilation.run_compiler(&arguments)?;
        let text =
            std::fs::read_to_string(&assembly_path).map_err(wrap_error("read the compiler's assembly"))?;
        let location = FunctionLocation {
            symbol: find_symbol(compilation, &text, level)?,
            file_name: language.get_stdin_name(),
            line_numbers: line_numbers.clone(),
        };
        let listing = assembly::extract_listing(&text, &location, |symbol| language.demangle_symbol(symbol));
        xray.listings.insert(level.clone(), listing);
    }
    Ok(xray)
}

/// The line numbers, from 1, of the function's definition in the generated source.
fn find_definition_lines(compilation: &Compilation) -> Result<RangeInclusive<usize>> {
    let Compilation { language, request, source, .. } = *compilation;
    let name = &request.body.text;
    let tree = syntax::parse_code(&language.get_grammar().parser, &source.text);
    let diagnostic = match language.find_definitions(&tree, &source.text, name)[..] {
        [definition] => return Ok(definition.start_position().row + 1..=definition.end_position().row + 1),
        [] => error(format!("no earlier `{} setup` block defines `{name}`", language.get_name())),
        ref overloads => error(format!("`{name}` has {} overloads", overloads.len())).with_hint(WRAPPER_HINT),
    };
    Err(diagnostic.with_span(request.span))
}

/// The function's label in `assembly`, which was compiled at `level`.
fn find_symbol<'a>(compilation: &Compilation, assembly: &'a str, level: &str) -> Result<&'a str> {
    let Compilation { language, request, .. } = *compilation;
    let name = &request.body.text;
    let symbols: Vec<&str> =
        assembly::list_labels(assembly).filter(|symbol| language.is_function_symbol(symbol, name)).collect();
    let diagnostic = match symbols[..] {
        [symbol] => return Ok(symbol),
        [] => error(format!("the compiler emitted no code for `{name}` at {level}"))
            .with_hint("a C++ template needs an explicit instantiation in a `setup` block"),
        _ => {
            error(format!("`{name}` has {} instantiations at {level}", symbols.len())).with_hint(WRAPPER_HINT)
        }
    };
    Err(diagnostic.with_span(request.span))
}
