//! Finds a compiler, and builds programs with it.

use super::cache::CompilerCache;
use super::compilation::Compilation;
use super::interface::CompiledLanguage;
use super::xray;
use crate::diagnostic::{Result, error};
use crate::inputs::InputRecorder;
use crate::languages::discovery::{DiscoveryContext, diagnose_missing_tool, read_variable};
use crate::languages::interface::Toolchain;
use crate::languages::program::{BuildRequest, BuiltProgram, ProgramKind};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

/// Where to look for a language's compiler.
pub(crate) struct CompilerSearch {
    /// The environment variable that may hold the command, with arguments.
    pub variable: &'static str,
    /// Without that variable, the first of these that is on `PATH` is used. MinGW, for one, has no `cc`.
    pub default_commands: &'static [&'static str],
    /// Completes the hint "install …".
    pub requirement: &'static str,
}

struct Compiler {
    language: &'static dyn CompiledLanguage,
    /// The executable, then any arguments.
    command: Vec<String>,
    cache: CompilerCache,
}

/// Runs the compiler once, to read its version.
pub(crate) fn find_compiler(
    language: &'static dyn CompiledLanguage,
    search: &CompilerSearch,
    context: &DiscoveryContext,
) -> Result<Arc<dyn Toolchain>> {
    let command = select_command(search)?;
    // A file in the working directory, such as rust-toolchain.toml, can select any program as the compiler.
    let directory = if context.is_read_only() { std::env::temp_dir() } else { context.get_chapters_path() };
    let output =
        Command::new(&command[0]).args(&command[1..]).arg("--version").current_dir(directory).output();
    let Some(output) = output.ok().filter(|output| output.status.success()) else {
        let requirement = format!("{}, or name it in {}", search.requirement, search.variable);
        return Err(diagnose_missing_tool(&command.join(" "), &requirement));
    };
    let version = parse_version(&String::from_utf8_lossy(&output.stdout));
    Ok(Arc::new(Compiler { language, command, cache: CompilerCache::new(version) }))
}

/// The executable and its arguments.
fn select_command(search: &CompilerSearch) -> Result<Vec<String>> {
    let Some(line) = read_variable(search.variable) else {
        let installed = search.default_commands.iter().find(|name| which::which(name).is_ok());
        return Ok(vec![installed.unwrap_or(&search.default_commands[0]).to_string()]);
    };
    // The path of an executable may contain spaces without being quoted.
    let words = if Path::new(&line).is_absolute() && Path::new(&line).is_file() {
        Some(vec![line.clone()])
    } else if cfg!(windows) {
        split_windows_command(&line)
    } else {
        shlex::split(&line)
    };
    words.filter(|words| !words.is_empty()).ok_or_else(|| {
        error(format!("cannot split {} into a command and its arguments: `{line}`", search.variable))
            .with_hint("close each quotation mark")
    })
}

/// Splits at whitespace outside double quotes. Backslashes and apostrophes are ordinary characters, as they
/// are in Windows paths. Returns nothing if a quote is not closed.
fn split_windows_command(line: &str) -> Option<Vec<String>> {
    let mut is_quoted = false;
    let is_separator = |character: char| {
        is_quoted ^= character == '"';
        character.is_whitespace() && !is_quoted
    };
    let words = line.split(is_separator).filter(|word| !word.is_empty()).map(|word| word.replace('"', ""));
    let words = words.collect();
    (!is_quoted).then_some(words)
}

/// The version number in the output of `--version`, after the vendor if the command could be either of two.
fn parse_version(banner: &str) -> String {
    let is_version =
        |word: &&str| word.starts_with(|character: char| character.is_ascii_digit()) && word.contains('.');
    let word = banner.split_whitespace().find(is_version);
    let number = word.and_then(|word| word.split(['-', '+', ')']).next()).unwrap_or("unknown");
    if banner.contains("clang") {
        format!("clang {number}")
    } else if banner.contains("Free Software") {
        format!("gcc {number}")
    } else {
        number.to_owned()
    }
}

impl Toolchain for Compiler {
    fn get_version(&self) -> &str {
        &self.cache.compiler_version
    }

    fn get_command(&self) -> Vec<String> {
        self.command.clone()
    }

    fn build_program(&self, request: &BuildRequest) -> Result<BuiltProgram> {
        let source = self.language.generate_source(request);
        let compilation = Compilation {
            language: self.language,
            compiler_command: &self.command,
            request,
            source: &source,
            recorder: &InputRecorder::default(),
        };
        match request.kind {
            ProgramKind::Xray { optimisation_levels, .. } => {
                let static_xray = Some(xray::build_xray(&compilation, optimisation_levels)?);
                let build_inputs = compilation.collect_inputs()?;
                Ok(BuiltProgram { source, build_inputs, static_xray, ..BuiltProgram::default() })
            }
            ProgramKind::Bench | ProgramKind::Run => {
                let executable = self.cache.build_executable(&compilation)?;
                Ok(BuiltProgram {
                    command: vec![executable.path.into()],
                    source,
                    build_inputs: executable.inputs,
                    ..BuiltProgram::default()
                })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{parse_version, split_windows_command};

    #[test]
    fn windows_command_keeps_backslashes_and_quoted_spaces() {
        let line = r#""C:\Program Files\LLVM\clang.exe"  -IC:\O'Neil\include -DNAME="a b""#;
        let expected = [r"C:\Program Files\LLVM\clang.exe", r"-IC:\O'Neil\include", "-DNAME=a b"];
        assert_eq!(split_windows_command(line).unwrap(), expected);
        assert_eq!(split_windows_command(r#""C:\gcc.exe"#), None);
    }

    #[test]
    fn version_has_the_vendor_and_no_distribution_suffix() {
        let gcc_banner = "cc (Debian 12.2.0-14) 12.2.0\nCopyright (C) 2022 Free Software Foundation, Inc.";
        assert_eq!(parse_version(gcc_banner), "gcc 12.2.0");
        assert_eq!(parse_version("Apple clang version 15.0.0 (clang-1500.3.9.4)"), "clang 15.0.0");
        assert_eq!(parse_version("rustc 1.100.0-nightly (0123abcde 2026-09-01)"), "1.100.0");
        assert_eq!(parse_version(""), "unknown");
    }
}
