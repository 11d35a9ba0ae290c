//! Runs a package manager.

use crate::inputs::InputRecorder;
use crate::platform::ProcessTree;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

/// The number of an installer's lines of output that a diagnostic quotes.
pub(super) const MAX_OUTPUT_LINES: usize = 24;

/// The error is the end of the command's output. `target_directory` is removed if benchbook is killed.
pub(super) fn run_installer(command: Command, target_directory: &Path) -> Result<(), String> {
    capture_output(command, target_directory, None).map(drop).map_err(|output| get_last_lines(&output))
}

/// Returns both output streams of `command`, as the error if it fails. It is traced if there is a `recorder`.
/// `temporary_directory` is removed if benchbook is killed.
pub(super) fn capture_output(
    mut command: Command,
    temporary_directory: &Path,
    recorder: Option<&InputRecorder>,
) -> Result<String, String> {
    let mut run = || -> io::Result<(ExitStatus, String)> {
        let mut log = tempfile::tempfile()?;
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
        let mut tree = match recorder {
            Some(recorder) => recorder.spawn(&mut command, temporary_directory)?,
            None => ProcessTree::spawn(&mut command, temporary_directory, None)?,
        };
        let status = tree.wait()?;
        let mut output = Vec::new();
        log.rewind()?;
        log.read_to_end(&mut output)?;
        Ok((status, String::from_utf8_lossy_owned(output)))
    };
    let (status, output) =
        run().map_err(|cause| format!("cannot start {}: {cause}", command.get_program().display()))?;
    if status.success() { Ok(output) } else { Err(output) }
}

pub(super) fn get_last_lines(output: &str) -> String {
    let lines: Vec<&str> = output.trim().lines().collect();
    lines[lines.len().saturating_sub(MAX_OUTPUT_LINES)..].join("\n")
}

/// The offset in `output` of the last occurrence of the package `name` that is not part of a longer name or
/// of a path. Letter case is ignored, and `-` equals `_`.
pub(super) fn find_last_mention(output: &str, name: &str) -> Option<usize> {
    let normalise = |text: &str| text.to_ascii_lowercase().replace('-', "_");
    let (output, name) = (normalise(output), normalise(name));
    let is_name_character = |character: char| character.is_alphanumeric() || "_/".contains(character);
    output.rmatch_indices(&name).map(|(offset, _)| offset).find(|&offset| {
        !output[..offset].ends_with(is_name_character)
            && !output[offset + name.len()..].starts_with(is_name_character)
    })
}

/// A version as a record's `with` stores it: `1.2.0`, or `1.2.0@3f2a1b9c0d` for a package from git.
pub(super) fn format_git_version(version: &str, commit: Option<&str>) -> String {
    commit.map_or_else(|| version.to_owned(), |commit| format!("{version}@{commit:.10}"))
}
