//! The `node` on the PATH, as a toolchain.

use super::packages::{InstalledPackages, RECORD_PREFIX};
use super::{generate, install};
use crate::diagnostic::{Result, error};
use crate::inputs::Inputs;
use crate::languages::discovery::{DiscoveryContext, add_installation_hints, diagnose_missing_tool};
use crate::languages::interface::Toolchain;
use crate::languages::program::{BuildRequest, BuiltProgram, ProgramKind};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::Command;

const MIN_MAJOR_VERSION: u32 = 26;
/// The characters of a path that have another meaning in a URL.
const URL_SYNTAX: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');

pub(super) struct Node {
    executable: PathBuf,
    version: String,
    chapters_path: PathBuf,
    /// The outcome of installing the book's package.json.
    installation: Result<()>,
    packages: InstalledPackages,
}

/// Runs Node.js once, to read its version, and installs the book's package.json if that is needed.
pub(super) fn find_node(context: &DiscoveryContext) -> Result<Node> {
    let requirement = format!("Node.js {MIN_MAJOR_VERSION} or later");
    let found = which::which("node").ok().and_then(|path| Some((read_version(&path)?, path)));
    let (version, executable) = found.ok_or_else(|| diagnose_missing_tool("node", &requirement))?;
    let major_version = version.split('.').next().and_then(|number| number.parse().ok()).unwrap_or(0);
    if major_version < MIN_MAJOR_VERSION {
        let message = format!("`node` is version {version}, and `js` blocks need {requirement}");
        return Err(add_installation_hints(error(message), &requirement));
    }
    let installation = install::install_dependencies(context, major_version);
    let chapters_path = context.get_chapters_path();
    let packages = InstalledPackages::scan(&chapters_path);
    Ok(Node { executable, version, chapters_path, installation, packages })
}

fn read_version(executable: &Path) -> Option<String> {
    // A file in the working directory can make a version manager's shim run any program.
    let output = Command::new(executable).arg("--version").current_dir(std::env::temp_dir()).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).trim().strip_prefix('v')?.to_owned())
}

impl Toolchain for Node {
    fn get_version(&self) -> &str {
        &self.version
    }

    fn get_command(&self) -> Vec<String> {
        vec![self.executable.to_string_lossy().into_owned()]
    }

    /// worker/loader.mjs gives the module the URL of a file beside the chapter, so that imports resolve
    /// from there. No such file exists.
    fn build_program(&self, request: &BuildRequest) -> Result<BuiltProgram> {
        let source = generate::generate_source(request)?;
        let entry_path = request.book_root.join_path(&format!("{}.mjs", request.span.source.path));
        let source_path = request.write_file("chapter.mjs", &source.text)?;
        let job = json!({
            "entryPath": entry_path,
            "sourcePath": source_path,
            "chapterLines": source.get_chapter_lines(),
            "chaptersDirectory": self.chapters_path,
            "points": request.points,
            "reportsResult": request.reports_result,
            "repeatsCalls": request.repeats_calls,
            "isScript": request.kind == ProgramKind::Run,
        });
        let job_path = request.write_file("job.json", &job.to_string())?;
        let loader_path = request.worker_directory.join("loader.mjs");
        let loader_url =
            format!("file:///{}?{}", encode_path(&loader_path).trim_prefix('/'), encode_path(&job_path));
        Ok(BuiltProgram {
            command: vec![
                self.executable.clone().into(),
                format!("--import={loader_url}").into(),
                source_path.into(),
            ],
            chapter_alias: Some(entry_path),
            ..BuiltProgram::default()
        })
    }

    fn check_installation(&self) -> Result<()> {
        self.installation.clone()
    }

    fn accepts_package_key(&self, key: &str) -> bool {
        key.starts_with(RECORD_PREFIX)
    }

    fn get_package_version(&self, name: &str) -> Option<&str> {
        self.packages.get_version(name)
    }

    fn resolve_packages(&self, package_names: &[String], _: &mut Inputs) -> Vec<String> {
        package_names.iter().map(|name| format!("{RECORD_PREFIX}{name}")).collect()
    }
}

fn encode_path(path: &Path) -> String {
    utf8_percent_encode(&path.to_string_lossy(), URL_SYNTAX).to_string()
}
