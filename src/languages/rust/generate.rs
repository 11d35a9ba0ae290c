//! Generates a Rust `main` that passes the case to worker/worker.rs as a closure.

use crate::languages::generated_source::GeneratedSource;
use crate::languages::parameters::{self, Parameter, ParameterType};
use crate::languages::program::{BuildRequest, ProgramKind};

const INCLUDE_MACROS: [&str; 3] = ["include", "include_str", "include_bytes"];

pub(super) fn generate_source(request: &BuildRequest) -> GeneratedSource {
    let mut source = GeneratedSource::new(&["<anon>:"]);
    for macro_name in INCLUDE_MACROS {
        push_include_macro(request, macro_name, &mut source);
    }
    for setup in &request.setups {
        source.push_code(setup);
    }
    match request.kind {
        // Taking the function's address makes the compiler emit it, even if every call is inlined.
        ProgramKind::Xray { .. } => source.push_generated(format!(
            "#[unsafe(no_mangle)] pub fn bb_shown() -> *const () {{ {} as *const () }}",
            request.body.text
        )),
        ProgramKind::Bench | ProgramKind::Run => push_main(request, &mut source),
    }
    source
}

/// rustc resolves no relative path in source from standard input. This shadows the standard macro
/// `macro_name` with one that makes each path in the chapter's code absolute.
fn push_include_macro(request: &BuildRequest, macro_name: &str, source: &mut GeneratedSource) {
    let call_prefix = format!("{macro_name}!(\"");
    let mut rules = String::new();
    for code in request.setups.iter().chain([&request.prepare, &request.body, &request.cleanup]) {
        for arguments in code.text.split(&call_prefix).skip(1) {
            // A literal with an escape sequence is passed on unchanged.
            if let Some((path, _)) = arguments.split_once('"')
                && !path.contains(['\\', '\n'])
            {
                let absolute_path =
                    quote_string(&request.get_working_directory().join(path).to_string_lossy());
                rules += &format!("(\"{path}\") => {{ std::{macro_name}! {{ {absolute_path} }} }}; ");
            }
        }
    }
    if !rules.is_empty() {
        let fallback_rule = format!("($($any:tt)*) => {{ std::{macro_name}! {{ $($any)* }} }}");
        source.push_generated(format!("macro_rules! {macro_name} {{ {rules}{fallback_rule} }}"));
    }
}

fn push_main(request: &BuildRequest, source: &mut GeneratedSource) {
    source.push_generated("use bb::keep; fn main() { bb::serve_requests(|bb_worker, bb_point| {");
    for parameter in parameters::list_parameters(&request.points) {
        source.push_generated(declare_parameter(&parameter));
    }
    source.push_code(request.prepare);
    source.push_generated("bb_worker.time_case(|| { keep({");
    source.push_code(request.body);
    if request.defines_main("fn main") {
        source.push_generated("main()");
    }
    source.push_generated("}); });");
    source.push_code(request.cleanup);
    source.push_generated("; }) }");
    source.push_generated("mod bb { std::include!(env!(\"BENCHBOOK_WORKER\")); }");
}

/// Passes the value through `black_box`, so that the optimiser cannot treat it as a constant.
fn declare_parameter(parameter: &Parameter) -> String {
    let type_name = match parameter.value_type {
        ParameterType::Unsigned => "usize",
        ParameterType::Signed => "i64",
        ParameterType::Float => "f64",
        ParameterType::Boolean => "bool",
        ParameterType::String => "&str",
    };
    let format_literal = |value: &String| match parameter.value_type {
        ParameterType::Unsigned | ParameterType::Signed | ParameterType::Boolean => value.clone(),
        ParameterType::Float => format!("{value}f64"),
        ParameterType::String => quote_string(value),
    };
    let literals = parameter.values.iter().map(format_literal).collect::<Vec<_>>().join(", ");
    format!("let {}: {type_name} = std::hint::black_box([{literals}][bb_point]);", parameter.name)
}

fn quote_string(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}
