//! The commands that create a virtual environment and install into it: uv's if that is on PATH, or else pip's.

use super::build_products::BuildProductGuard;
use super::interpreter::Interpreter;
use super::packages::LocalPackage;
use super::requirements::{Line, LineKind, Requirements};
use crate::diagnostic::{Diagnostic, Result, error, wrap_error};
use crate::inputs::{InputRecorder, LocalProjects};
use crate::languages::discovery::DiscoveryContext;
use crate::languages::installer::{capture_output, get_last_lines, run_installer};
use crate::languages::interface::Toolchain;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub(super) const REQUIREMENTS_FILE: &str = "requirements.txt";
const FROZEN_HINT: &str = "or run `build --frozen`, which renders the committed records and needs no Python";

pub(super) struct Installer<'a> {
    pub context: &'a DiscoveryContext<'a>,
    pub base: &'a Interpreter,
    pub requirements: &'a Requirements,
    pub venv_directory: &'a Path,
    pub uv_path: Option<PathBuf>,
}

impl Installer<'_> {
    pub(super) fn get_venv_executable(&self) -> PathBuf {
        self.venv_directory.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }

    pub(super) fn create_venv(&self) -> Result<()> {
        let mut command = Command::new(self.uv_path.as_ref().unwrap_or(&self.base.executable));
        if self.uv_path.is_some() {
            command.args(["venv", "--quiet", "--no-project", "--python"]).arg(&self.base.executable);
        } else {
            command.args(["-I", "-m", "venv"]);
        }
        command.arg(self.venv_directory);
        run_installer(command, self.venv_directory).map_err(|output| {
            error(format!("cannot create a virtual environment for Python {}", self.base.get_version()))
                .with_note(output)
                .with_hint("install Python's venv module (`python3-venv` on Debian and Ubuntu), or uv")
                .with_hint(FROZEN_HINT)
        })
    }

    /// Installs every requirement, and returns the local ones.
    pub(super) fn install_all(&self) -> Result<Vec<LocalPackage>> {
        let lines = Vec::from_iter(&self.requirements.lines);
        // uv reuses a local package's wheel for as long as its pyproject.toml is unchanged.
        let bypasses_cache =
            self.uv_path.is_some() && lines.iter().any(|line| line.get_local_path().is_some());
        let arguments = ["-r", REQUIREMENTS_FILE].into_iter().chain(bypasses_cache.then_some("--reinstall"));
        self.install(&lines, &Vec::from_iter(arguments), &create_temporary_directory()?)
    }

    /// Installs the local requirements at `paths` again, without their dependencies.
    pub(super) fn reinstall(&self, paths: &[&PathBuf]) -> Result<Vec<LocalPackage>> {
        let mut lines = Vec::new();
        let mut text = String::new();
        for line in &self.requirements.lines {
            // The options say where to find the build backend.
            match &line.kind {
                LineKind::Local { path, .. } if paths.contains(&path) => text += &line.text,
                LineKind::Setting => text += &line.text,
                LineKind::FindLinks(path) => text += &format!("--find-links \"{}\"", path.display()),
                LineKind::Local { .. } | LineKind::Remote(_) | LineKind::Include(_) => continue,
            }
            text.push('\n');
            lines.push(line);
        }
        let directory = create_temporary_directory()?;
        let path = directory.path().join(REQUIREMENTS_FILE);
        std::fs::write(&path, text).map_err(wrap_error(format!("write {}", path.display())))?;
        self.install(&lines, &["--force-reinstall", "--no-deps", "-r", &path.to_string_lossy()], &directory)
    }

    /// `arguments` name a file that has `lines`. The installer is traced only if one of those is local.
    fn install(&self, lines: &[&Line], arguments: &[&str], directory: &TempDir) -> Result<Vec<LocalPackage>> {
        let mut packages: Vec<LocalPackage> = Vec::new();
        for line in lines {
            if let LineKind::Local { path, is_editable } = &line.kind
                && packages.iter().all(|package| package.path != *path)
            {
                packages.push(LocalPackage { path: path.clone(), is_editable: *is_editable, source: None });
            }
        }
        let create_guard =
            |package: &LocalPackage| BuildProductGuard::new(&package.path, package.is_editable);
        let guards = packages.iter().map(create_guard).collect::<Result<Vec<_>>>()?;
        let mut command = self.create_command(!packages.is_empty(), directory.path());
        command.args(arguments);
        let recorder = InputRecorder::default();
        let result = capture_output(command, directory.path(), (!packages.is_empty()).then_some(&recorder));
        drop(guards);
        result.map_err(|output| self.diagnose_failure(&output))?;

        let paths = Vec::from_iter(packages.iter().map(|package| package.path.clone()));
        let mut excluded_paths = self.requirements.file_paths.clone();
        excluded_paths.extend(self.requirements.list_link_directories().cloned());
        let projects = LocalProjects {
            paths: &paths,
            excluded_paths: &excluded_paths,
            book_root: &self.context.book_root,
        };
        for (package, source) in packages.iter_mut().zip(projects.collect_sources(&recorder)) {
            package.source = Some(source);
        }
        Ok(packages)
    }

    fn create_command(&self, has_local_packages: bool, temporary_directory: &Path) -> Command {
        let mut command = Command::new(self.uv_path.clone().unwrap_or_else(|| self.get_venv_executable()));
        if self.uv_path.is_some() {
            // With hard links, an edit to an installed file would also change uv's cache.
            command.args(["pip", "install", "--quiet", "--compile-bytecode", "--link-mode=copy", "--python"]);
            command.arg(self.get_venv_executable());
        } else {
            command.args(["-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
        }
        if has_local_packages {
            // An incremental build of a Rust extension would not read its unchanged source.
            command.env("CARGO_TARGET_DIR", temporary_directory.join("target"));
            command.env("PYTHONDONTWRITEBYTECODE", "1");
        }
        command.current_dir(self.context.get_chapters_path());
        command
    }

    fn diagnose_failure(&self, output: &str) -> Diagnostic {
        let directory = self.context.chapters_directory;
        let version = self.base.get_version();
        let mut diagnostic =
            error(format!("cannot install {directory}/{REQUIREMENTS_FILE} for Python {version}"));
        let line = self.requirements.find_failed_line(output);
        if let Some(line) = line {
            diagnostic = diagnostic.with_span(&line.span);
        }
        let hint = match line.and_then(Line::get_local_path) {
            Some(path) if path.exists() => "correct the package, or this line".to_owned(),
            Some(_) => format!("correct the path, which is relative to {directory}/"),
            None => "check the pinned versions and the network connection".to_owned(),
        };
        diagnostic.with_note(get_last_lines(output)).with_hint(hint).with_hint(FROZEN_HINT)
    }
}

fn create_temporary_directory() -> Result<TempDir> {
    TempDir::with_prefix("benchbook-").map_err(wrap_error("create a temporary directory"))
}
