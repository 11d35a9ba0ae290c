//! Decides which interpreter runs a case.

use super::interpreter::{CommandOrigin, INTERPRETER_VARIABLE, Interpreter, MIN_MINOR_VERSION};
use super::venv;
use crate::diagnostic::{Result, error};
use crate::languages::discovery::{DiscoveryContext, read_variable};
use crate::languages::interface::Toolchain;
use crate::source::MappedText;

/// The usual command of the system's Python.
pub(crate) const DEFAULT_PYTHON_COMMAND: &str = if cfg!(windows) { "python" } else { "python3" };
/// The search for a command such as `python3.14` starts at this minor version.
const MAX_MINOR_VERSION: u32 = 30;

/// The first of: the interpreter that the case names, the one in `INTERPRETER_VARIABLE`, the default in
/// book.yaml, the book's virtual environment, and the system's Python.
pub(super) fn select_interpreter(
    context: &DiscoveryContext,
    name: Option<&MappedText>,
) -> Result<Interpreter> {
    if let Some(name) = name {
        return find_configured_interpreter(context, get_named_command(context, name)?);
    }
    if let Some(command) = read_variable(INTERPRETER_VARIABLE) {
        return Interpreter::find(context, &command, CommandOrigin::User);
    }
    if let Some(command) = &context.default_interpreter {
        return find_configured_interpreter(context, command);
    }
    venv::apply_requirements(context, find_base_interpreter(context)?)
}

/// The series of the Python from which the book's virtual environment would be created. It names the
/// machine when read-only access prevents that. Returns nothing in any other case.
pub(crate) fn find_base_python_series(context: &DiscoveryContext) -> Result<Option<String>> {
    let is_overridden =
        context.default_interpreter.is_some() || read_variable(INTERPRETER_VARIABLE).is_some();
    if is_overridden || !context.is_read_only() {
        return Ok(None);
    }
    Ok(find_base_interpreter(context)?.get_series())
}

/// The usual command or, if that is missing or unsupported, another Python on PATH, the newest name first.
fn find_base_interpreter(context: &DiscoveryContext) -> Result<Interpreter> {
    let find = |command: &str| Interpreter::find(context, command, CommandOrigin::User);
    find(DEFAULT_PYTHON_COMMAND).or_else(|diagnostic| {
        let versioned_names =
            (MIN_MINOR_VERSION..=MAX_MINOR_VERSION).rev().map(|minor| format!("python3.{minor}"));
        let names = versioned_names.chain(["python3".into(), "python".into()]);
        let mut paths = names.flat_map(|name| which::which_all(name).into_iter().flatten());
        paths.find_map(|path| find(&path.to_string_lossy()).ok()).ok_or(diagnostic)
    })
}

fn find_configured_interpreter(context: &DiscoveryContext, command: &MappedText) -> Result<Interpreter> {
    Interpreter::find(context, &command.text, CommandOrigin::Book)
        .map_err(|diagnostic| diagnostic.with_span(&command.get_span()))
}

fn get_named_command<'a>(context: &'a DiscoveryContext, name: &MappedText) -> Result<&'a MappedText> {
    context.named_interpreters.get(&name.text).ok_or_else(|| {
        error(format!("book.yaml names no interpreter `{}`", name.text))
            .with_span(&name.get_span())
            .with_suggestion(&name.text, context.named_interpreters.keys())
            .with_hint("add `python: {NAME: COMMAND}` to book.yaml")
    })
}
