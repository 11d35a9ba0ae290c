//! A shell on the PATH, as a toolchain.

use super::{generate, pipelines};
use crate::diagnostic::{Result, error};
use crate::files;
use crate::languages::discovery::diagnose_missing_tool;
use crate::languages::interface::Toolchain;
use crate::languages::program::{BuildRequest, BuiltProgram, ProgramKind};
use crate::languages::syntax;
use crate::source::MappedText;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(super) struct Shell {
    executable: PathBuf,
    version: String,
}

/// Its version is the name of the file that `sh` links to, such as `dash`. POSIX has no way to query one.
pub(super) fn find_sh() -> Result<Shell> {
    let executable = find_executable("sh")
        .ok_or_else(|| diagnose_missing_tool("sh", "a POSIX shell; Git for Windows has one"))?;
    let link_target = files::resolve_links(&executable).unwrap_or_else(|_| executable.clone());
    let version = link_target.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Shell { executable, version })
}

pub(super) fn find_bash() -> Result<Shell> {
    let find_shell = || {
        let executable = find_executable("bash")?;
        // The variable reads `5.2.15(1)-release`.
        let version = run_script(&executable, "echo $BASH_VERSION").split_once('(')?.0.to_owned();
        Some(Shell { executable, version })
    };
    find_shell().ok_or_else(|| diagnose_missing_tool("bash", "bash; Git for Windows has it"))
}

/// Git for Windows puts only its `cmd` directory on the PATH, where `bash` may be the launcher of WSL.
fn find_executable(name: &str) -> Option<PathBuf> {
    let find_in_git_installation =
        || which::which(which::which("git").ok()?.parent()?.with_file_name("bin").join(name)).ok();
    cfg!(windows).then(find_in_git_installation).flatten().or_else(|| which::which(name).ok())
}

/// What `script` prints, with no start-up file read.
fn run_script(executable: &Path, script: &str) -> String {
    let output = Command::new(executable).args(["-c", script]).env_remove("BASH_ENV").output();
    output.map_or_default(|output| String::from_utf8_lossy_owned(output.stdout))
}

impl Shell {
    /// Rejects `&>` if this shell reads it as `&` and `>`. A short command may then end before it is seen
    /// to be left running.
    fn check_redirections(&self, code: &MappedText) -> Result<()> {
        let tree = syntax::parse_code(&tree_sitter_bash::LANGUAGE.into(), &code.text);
        let Some(&operator) = syntax::find_nodes(&tree, &["&>", "&>>"]).first() else { return Ok(()) };
        if run_script(&self.executable, "echo unsupported &>/dev/null; wait").is_empty() {
            return Ok(());
        }
        let names = syntax::find_nodes(&tree, &["command_name"]);
        let name = names.into_iter().rfind(|name| name.start_byte() < operator.start_byte());
        let name = name.map_or("", |name| syntax::get_node_text(name, &code.text));
        Err(error(format!(
            "`{name}` would be left running, since {} reads `&>` as `&` and `>`",
            self.version
        ))
        .with_span(&code.get_range_span(operator.byte_range()))
        .with_hint("use `bash` as the block's language, or write `>FILE 2>&1`"))
    }
}

impl Toolchain for Shell {
    fn get_version(&self) -> &str {
        &self.version
    }

    fn get_command(&self) -> Vec<String> {
        vec![self.executable.to_string_lossy().into_owned()]
    }

    fn build_program(&self, request: &BuildRequest) -> Result<BuiltProgram> {
        if request.kind == ProgramKind::Bench {
            for code in request.setups.iter().chain([&request.prepare, &request.body, &request.cleanup]) {
                self.check_redirections(code)?;
            }
        }
        let source = generate::generate_source(request)?;
        let command = [
            self.executable.clone(),
            request.worker_directory.join("main.sh"),
            self.executable.clone(),
            request.write_file(generate::CHECKED_SCRIPT_NAME, &pipelines::add_checks(&source.text))?,
            request.write_file(generate::UNCHECKED_SCRIPT_NAME, &source.text)?,
        ];
        Ok(BuiltProgram { command: command.map(Into::into).into(), source, ..BuiltProgram::default() })
    }
}
