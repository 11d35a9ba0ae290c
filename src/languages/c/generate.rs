//! Generates the C or C++ functions `bb_case` and `bb_empty`, which worker/worker.c calls.

use crate::languages::generated_source::GeneratedSource;
use crate::languages::parameters::{self, Parameter, ParameterType};
use crate::languages::program::{BuildRequest, ProgramKind};
use crate::source::MappedText;

/// Opens the loop of one timed batch.
const BATCH_START: &str = "bb_start_timer(); for (long long bb_i = bb_iterations; bb_i > 0; bb_i--) {";
/// Closes the loop that `BATCH_START` opens.
const BATCH_END: &str = "bb_barrier(); } bb_stop_timer();";

/// One way to start the definition of `main`.
struct MainForm {
    prefix: &'static str,
    /// A macro that inserts a declaration, with the same parameters, which sets the function's symbol.
    renaming_macro: &'static str,
}

const MAIN_FORMS: [MainForm; 2] = [
    MainForm {
        prefix: "int main",
        renaming_macro: "#define main(...) main(__VA_ARGS__) BB_MAIN_SYMBOL; int main(__VA_ARGS__)",
    },
    MainForm {
        prefix: "auto main",
        renaming_macro: "#define main(...) main(__VA_ARGS__) -> int BB_MAIN_SYMBOL; auto main(__VA_ARGS__)",
    },
];

/// What differs between the generated source of C and that of C++.
pub(in crate::languages) struct Dialect {
    pub boolean_type: &'static str,
    /// The class of a string parameter. Without one, the parameter is a `const char *`.
    pub string_class: Option<StringClass>,
    /// Whether `#include "…"` in a preparation or case is taken to be a header, as `#include <…>` is.
    pub moves_quoted_includes: bool,
}

pub(in crate::languages) struct StringClass {
    pub name: &'static str,
    pub header: &'static str,
}

/// For an X-ray, this is only the setup code.
pub(in crate::languages) fn generate_source(request: &BuildRequest, dialect: &Dialect) -> GeneratedSource {
    let mut source = GeneratedSource::new(&["<stdin>:"]);
    for setup in &request.setups {
        source.push_code(setup);
    }
    match request.kind {
        ProgramKind::Xray { .. } => {}
        ProgramKind::Bench | ProgramKind::Run => push_case(request, dialect, &mut source),
    }
    source
}

/// Takes the address of the function `name`, so that the compiler emits it even if every call is inlined.
pub(in crate::languages) fn push_function_reference(name: &str, source: &mut GeneratedSource) {
    source.push_generated(format!("void *bb_shown = (void *){name};"));
}

fn push_case(request: &BuildRequest, dialect: &Dialect, source: &mut GeneratedSource) {
    let prepare = move_includes(request.prepare, dialect, source);
    let body = match MAIN_FORMS.iter().find(|form| request.defines_main(form.prefix)) {
        Some(form) => push_main(request.body, form, source),
        None => move_includes(request.body, dialect, source),
    };
    let cleanup = move_includes(request.cleanup, dialect, source);
    let parameters = parameters::list_parameters(&request.points);
    if let Some(class) = &dialect.string_class
        && parameters.iter().any(|parameter| matches!(parameter.value_type, ParameterType::String))
    {
        source.push_generated(format!("#include <{}>", class.header));
    }
    source.push_generated(format!("void bb_empty(void) {{ {BATCH_START} {BATCH_END} }}"));

    source.push_generated("void bb_case(long long bb_point) { (void)bb_point;");
    let parameter_barriers: String =
        parameters.iter().map(|parameter| push_parameter(parameter, dialect, source)).collect();
    source.push_code(&prepare);
    source.push_generated(format!("while (bb_await_batch()) {{ {BATCH_START} {parameter_barriers}{{"));
    source.push_code(&body);
    source.push_generated(format!("}} {BATCH_END} }}"));
    source.push_code(&cleanup);
    source.push_generated("}");
}

/// Appends the lines of `code` that include headers to `source`, since a header cannot define anything
/// inside a function. Returns the other lines.
fn move_includes(code: &MappedText, dialect: &Dialect, source: &mut GeneratedSource) -> MappedText {
    let mut statements = code.slice_empty();
    for line in code.lines() {
        let file_name = line.text.strip_prefix("#include").map_or("", str::trim_start);
        if file_name.starts_with('<') || dialect.moves_quoted_includes && file_name.starts_with('"') {
            source.push_code(&line);
        } else {
            statements.push(&line);
        }
    }
    statements
}

/// Appends `program`, which defines `main`, to `source`. Returns the statement that calls it.
fn push_main(program: &MappedText, form: &MainForm, source: &mut GeneratedSource) -> MappedText {
    for line in program.lines() {
        if line.text.starts_with(form.prefix) {
            source.push_generated(form.renaming_macro);
        }
        source.push_code(&line);
    }
    let mut call = program.slice_empty();
    call.push_generated("bb_call_main(bb_main);", call.get_source_offset(0));
    call
}

/// Declares `parameter`, and returns the statement that hides it from the optimiser before each call.
/// The value comes from a volatile array, so that it is never a constant.
fn push_parameter(parameter: &Parameter, dialect: &Dialect, source: &mut GeneratedSource) -> String {
    let type_name = match parameter.value_type {
        ParameterType::Unsigned | ParameterType::Signed => "bb_integer",
        ParameterType::Float => "double",
        ParameterType::Boolean => dialect.boolean_type,
        ParameterType::String => "const char *",
    };
    let format_literal = |value: &String| match parameter.value_type {
        ParameterType::Unsigned | ParameterType::Signed | ParameterType::Float => value.clone(),
        ParameterType::Boolean => u8::from(value == "true").to_string(),
        ParameterType::String => quote_string(value),
    };
    let literals = parameter.values.iter().map(format_literal).collect::<Vec<_>>().join(", ");
    let name = parameter.name;
    let (variable_type, barrier) = match (parameter.value_type, &dialect.string_class) {
        (ParameterType::String, Some(class)) => (class.name, format!("bb_use(&{name}); ")),
        _ => (type_name, format!("bb_hide({name}); ")),
    };
    source.push_generated(format!(
        "static {type_name} volatile bb_{name}_at[] = {{{literals}}}; {variable_type} {name} = bb_{name}_at[bb_point];"
    ));
    barrier
}

fn quote_string(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            _ if character.is_ascii_control() => literal += &format!("\\{:03o}", u32::from(character)),
            _ => literal.push(character),
        }
    }
    literal + "\""
}
