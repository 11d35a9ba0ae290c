//! Runs a compiler on generated source, and turns its errors into diagnostics at the chapter's lines.

use super::interface::CompiledLanguage;
use super::messages::{extract_error_text, is_message};
use crate::diagnostic::{Diagnostic, Result, error, wrap_error};
use crate::inputs::{Access, InputRecorder, Inputs};
use crate::languages::generated_source::GeneratedSource;
use crate::languages::program::BuildRequest;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const COMPILER_TIMEOUT: Duration = Duration::from_secs(300);
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// The number of the compiler's messages that a diagnostic quotes.
const MAX_LOG_LINES: usize = 12;

/// One case's source, and the compiler for it.
pub(super) struct Compilation<'a> {
    pub language: &'static dyn CompiledLanguage,
    /// The executable, then any arguments.
    pub compiler_command: &'a [String],
    pub request: &'a BuildRequest<'a>,
    pub source: &'a GeneratedSource,
    pub recorder: &'a InputRecorder,
}

impl Compilation<'_> {
    /// The `flags` option follows the language's defaults, and so overrides them. `arguments` come last.
    pub(crate) fn create_command(&self, arguments: &[OsString]) -> Command {
        let mut command = Command::new(&self.compiler_command[0]);
        command.args(&self.compiler_command[1..]);
        command.current_dir(self.request.get_working_directory()).envs(self.request.environment);
        self.language.configure_compiler(&mut command, self.request);
        command.args(self.request.flags).args(arguments);
        command
    }

    /// Passes the source on standard input, so that its includes are resolved in the chapter's directory.
    pub(crate) fn run_compiler(&self, arguments: &[OsString]) -> Result<()> {
        let source_path = self.request.write_file("source", &self.source.text)?;
        let log_path = self.request.build_directory.join("log");
        let compiler = &self.compiler_command[0];
        let status = self
            .run_with_timeout(self.create_command(arguments), &source_path, &log_path)
            .map_err(wrap_error(format!("run {compiler}")))?;
        match status {
            Some(status) if status.success() => Ok(()),
            Some(status) => Err(self.diagnose_failure(status, &log_path)),
            None => {
                let message = format!("`{compiler}` did not finish within {} s", COMPILER_TIMEOUT.as_secs());
                Err(error(message).with_span(self.request.span))
            }
        }
    }

    /// What the compiler has used so far.
    pub(crate) fn collect_inputs(&self) -> Result<Inputs> {
        if !self.recorder.is_complete() {
            self.add_included_files()?;
        }
        Ok(self.recorder.collect_inputs(self.request.book_root))
    }

    /// The fallback where there is no tracer: the compiler's list of includes, and the files that `flags` names.
    fn add_included_files(&self) -> Result<()> {
        /// Stands for an escaped space while the rule is split into paths.
        const SPACE_PLACEHOLDER: &str = "\0";

        let rule_path = self.request.build_directory.join("includes.d");
        self.run_compiler(&self.language.get_dependency_arguments(&rule_path))?;
        let rule =
            fs::read_to_string(rule_path).map_err(wrap_error("read the compiler's list of includes"))?;
        let rule = rule.replace("\\ ", SPACE_PLACEHOLDER);
        let words = rule.split_whitespace().map(|word| word.replace(SPACE_PLACEHOLDER, " "));

        let directory = self.request.get_working_directory();
        for path in words.map(|word| directory.join(word)).filter(|path| path.is_file()) {
            self.recorder.add_path(&path, Access::Read);
        }
        self.recorder.add_named_files(&self.request.flags.join(" "), &directory);
        Ok(())
    }

    /// Returns nothing if the compiler was killed at `COMPILER_TIMEOUT`.
    fn run_with_timeout(
        &self,
        mut command: Command,
        source_path: &Path,
        log_path: &Path,
    ) -> io::Result<Option<ExitStatus>> {
        command.stdin(File::open(source_path)?).stdout(Stdio::null()).stderr(File::create(log_path)?);
        let mut tree = self.recorder.spawn(&mut command, self.request.build_directory)?;
        let start = Instant::now();
        while start.elapsed() < COMPILER_TIMEOUT {
            if let Some(status) = tree.try_wait()? {
                return Ok(Some(status));
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        Ok(None)
    }

    fn diagnose_failure(&self, status: ExitStatus, log_path: &Path) -> Diagnostic {
        let log = String::from_utf8_lossy_owned(fs::read(log_path).unwrap_or_default());
        let messages: Vec<&str> = log.lines().filter(|line| is_message(line)).take(MAX_LOG_LINES).collect();
        let messages = (self.request.redact_paths)(&messages.join("\n"));
        let case_span = self.request.span;
        let output = self.source.translate_output(&messages, &case_span.source.path);

        let cause = match output.text.lines().find_map(extract_error_text) {
            Some(text) => text.to_owned(),
            None => format!("`{}` failed ({status})", self.compiler_command[0]),
        };
        let span = output.error_line.map_or_else(|| case_span.clone(), |line| case_span.get_line_span(line));
        error(format!("the code does not compile: {cause}")).with_span(&span).with_note(output.text)
    }
}
