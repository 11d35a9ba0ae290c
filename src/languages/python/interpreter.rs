//! One Python interpreter. Its description is cached, so that a build with nothing to measure starts no Python.

use super::packages::InstalledPackages;
use super::program;
use crate::diagnostic::{Result, error, wrap_error};
use crate::inputs::Inputs;
use crate::languages::discovery::{DiscoveryContext, add_installation_hints, diagnose_missing_tool};
use crate::languages::interface::Toolchain;
use crate::languages::program::{BuildRequest, BuiltProgram};
use crate::layout::LOCAL_DIRECTORY;
use crate::{files, limits};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs};

/// The environment variable in which the user can name the default interpreter.
pub(super) const INTERPRETER_VARIABLE: &str = "BENCHBOOK_PYTHON";
/// Completes the hint "install …".
const REQUIREMENT: &str = "Python 3.10 or later, or name it in BENCHBOOK_PYTHON";
/// The oldest CPython 3 that runs the worker.
pub(super) const MIN_MINOR_VERSION: u32 = 10;

/// Prints a `Description` as JSON. Its second statement removes the working directory from the import path.
const DESCRIPTION_SCRIPT: &str = "import sys; sys.path[:] = filter(None, sys.path); \
    import site, json, platform, sysconfig; print(json.dumps(dict(\
    executable=sys.executable, implementation=sys.implementation.name, version=platform.python_version(), \
    is_free_threaded=bool(sysconfig.get_config_var('Py_GIL_DISABLED')), \
    import_paths=[path for path in sys.path + [site.ENABLE_USER_SITE and site.USER_SITE] if path])))";

/// The environment variables that affect which interpreter a command starts, or its import path.
const SELECTION_VARIABLES: [&str; 5] =
    ["PYTHONPATH", "PYTHONHOME", "PYTHONNOUSERSITE", "PYENV_VERSION", "ASDF_PYTHON_VERSION"];

/// Who chose an interpreter's command.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CommandOrigin {
    /// A path is relative to the working directory. The command may run with read-only access.
    User,
    /// A path is relative to the book's root or its chapters. The command runs only in a build.
    Book,
}

/// An interpreter and its installed packages.
pub(super) struct Interpreter {
    /// The file that starts a worker.
    pub executable: PathBuf,
    /// Identifies the real executable, behind any wrapper.
    pub fingerprint: FileFingerprint,
    description: Description,
    pub packages: InstalledPackages,
}

/// What an interpreter reports about itself.
#[derive(Serialize, Deserialize)]
struct Description {
    executable: PathBuf,
    implementation: String,
    version: String,
    is_free_threaded: bool,
    import_paths: Vec<PathBuf>,
}

/// A description, which is valid for as long as its executable has this fingerprint.
#[derive(Serialize, Deserialize)]
struct CacheEntry {
    description: Description,
    fingerprint: FileFingerprint,
}

/// Metadata that changes when a file is replaced or modified.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct FileFingerprint {
    canonical_path: Option<String>,
    byte_count: Option<u64>,
    /// Since the Unix epoch.
    modification_time: Option<Duration>,
}

impl Interpreter {
    pub(crate) fn find(
        context: &DiscoveryContext,
        command: &str,
        origin: CommandOrigin,
    ) -> Result<Interpreter> {
        let path = resolve_command(context, command, origin)
            .ok_or_else(|| diagnose_missing_tool(command, REQUIREMENT))?;
        let CacheEntry { description, fingerprint } = load_description(context, &path, origin)?;
        check_support(&description, command)?;
        // A version manager's shim only selects an interpreter, slowly. Any other wrapper may affect the code.
        let executable = if is_shim(&path) { description.executable.clone() } else { path };
        let packages = InstalledPackages::scan_directories(&description.import_paths);
        Ok(Interpreter { executable, fingerprint, description, packages })
    }
}

impl Toolchain for Interpreter {
    fn get_version(&self) -> &str {
        &self.description.version
    }

    fn get_command(&self) -> Vec<String> {
        vec![self.executable.to_string_lossy().into_owned()]
    }

    fn build_program(&self, request: &BuildRequest) -> Result<BuiltProgram> {
        program::build_program(&self.executable, request)
    }

    fn get_series(&self) -> Option<String> {
        let Description { implementation, version, is_free_threaded, .. } = &self.description;
        let minor_version = version.split('.').take(2).collect::<Vec<_>>().join(".");
        let suffix = if *is_free_threaded { "t" } else { "" };
        Some(format!("{implementation} {minor_version}{suffix}"))
    }

    fn get_package_version(&self, name: &str) -> Option<&str> {
        self.packages.get_version(name)
    }

    fn get_outdated_cause(&self, name: &str) -> Option<&str> {
        self.packages.get_outdated_cause(name)
    }

    fn resolve_packages(&self, modules: &[String], inputs: &mut Inputs) -> Vec<String> {
        self.packages.resolve(modules, inputs)
    }
}

impl FileFingerprint {
    fn read(path: &Path) -> FileFingerprint {
        let metadata = fs::metadata(path).ok();
        let modified = metadata.as_ref().and_then(|metadata| metadata.modified().ok());
        FileFingerprint {
            canonical_path: files::resolve_links(path).ok().map(|path| path.to_string_lossy().into_owned()),
            byte_count: metadata.map(|metadata| metadata.len()),
            modification_time: modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok()),
        }
    }
}

/// The worker depends on CPython's collector, allocator and bytecode.
fn check_support(description: &Description, command: &str) -> Result<()> {
    let Description { implementation, version, .. } = description;
    let minor_version = version.split('.').nth(1).and_then(|text| text.parse::<u32>().ok());
    if implementation == "cpython" && minor_version >= Some(MIN_MINOR_VERSION) {
        return Ok(());
    }
    let message = format!(
        "`{command}` is {implementation} {version}, but benchbook needs CPython 3.{MIN_MINOR_VERSION} or later"
    );
    Err(add_installation_hints(error(message), REQUIREMENT))
}

fn resolve_command(context: &DiscoveryContext, command: &str, origin: CommandOrigin) -> Option<PathBuf> {
    let resolve_from = |directory: &Path| which::which_in(command, env::var_os("PATH"), directory).ok();
    match origin {
        CommandOrigin::User => resolve_from(&env::current_dir().unwrap_or_default()),
        CommandOrigin::Book => {
            resolve_from(&context.book_root.root).or_else(|| resolve_from(&context.get_chapters_path()))
        }
    }
}

/// Reads the description of the interpreter at `path` from the cache, or else queries and caches it.
fn load_description(context: &DiscoveryContext, path: &Path, origin: CommandOrigin) -> Result<CacheEntry> {
    let cache_path = format!("{LOCAL_DIRECTORY}/pythons/{}.json", compute_cache_key(path));
    if let Ok(bytes) = context.book_root.read(&cache_path, limits::MAX_TEXT_FILE_BYTES)
        && let Ok(entry) = serde_json::from_slice::<CacheEntry>(&bytes)
        && entry.fingerprint == FileFingerprint::read(&entry.description.executable)
    {
        return Ok(entry);
    }
    if context.is_read_only() && origin == CommandOrigin::Book {
        return Err(error(format!("the version of {} is unknown until `build` has run it", path.display())));
    }
    let description = query_description(path)?;
    let entry = CacheEntry { fingerprint: FileFingerprint::read(&description.executable), description };
    if !context.is_read_only() {
        let bytes = serde_json::to_vec(&entry).map_err(wrap_error(format!("serialise {cache_path}")))?;
        context.book_root.write(&cache_path, &bytes)?;
    }
    Ok(entry)
}

fn query_description(path: &Path) -> Result<Description> {
    let output = Command::new(path).args(["-c", DESCRIPTION_SCRIPT]).output();
    let output = output.map_err(wrap_error(format!("run {}", path.display())))?;
    // Earlier lines are the output of start-up scripts.
    let stdout = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(stdout.lines().last().unwrap_or("")).map_err(|_| {
        let diagnostic = error(format!("{} is not a working Python 3", path.display()));
        add_installation_hints(diagnostic, REQUIREMENT)
            .with_note(String::from_utf8_lossy(&output.stderr).trim())
    })
}

/// Whether `path` is a launcher of pyenv, asdf or a similar version manager.
fn is_shim(path: &Path) -> bool {
    path.parent().is_some_and(|directory| directory.ends_with("shims"))
}

/// A digest of everything that decides which interpreter and import path the executable at `path` gives.
fn compute_cache_key(path: &Path) -> String {
    let mut configuration_paths = vec![path.with_file_name("../pyvenv.cfg")];
    if is_shim(path) {
        for directory in env::current_dir().unwrap_or_default().ancestors() {
            configuration_paths.extend([directory.join(".python-version"), directory.join(".tool-versions")]);
        }
        configuration_paths.push(path.with_file_name("../version"));
    }
    let configuration_digests: Vec<String> = configuration_paths
        .iter()
        .filter_map(|path| fs::read(path).ok())
        .map(files::compute_digest)
        .collect();
    let variables =
        SELECTION_VARIABLES.map(|name| env::var_os(name).map(|value| value.to_string_lossy().into_owned()));
    let key = json!({
        "path": path.to_string_lossy(),
        "fingerprint": FileFingerprint::read(path),
        "variables": variables,
        "configuration": configuration_digests,
    });
    files::compute_digest(key.to_string())
}
