//! Decides from its path what an input belongs to.

use super::set::{Access, Input};
use crate::layout::{GENERATED_DIRECTORIES, LOCAL_DIRECTORY};
use std::ffi::OsStr;
use std::path::Path;

/// Starts the key of a command in a record's `environment`.
pub(crate) const COMMAND_PREFIX: &str = "command ";

/// The directories into which packages are installed.
const PACKAGE_DIRECTORIES: [&str; 3] = ["site-packages", "dist-packages", "node_modules"];
/// The kernel's state, and what identifies the host, its users, its network and its locale.
const IRRELEVANT_PREFIXES: &str = "/proc /sys /dev/fd /dev/stdin /dev/stdout /dev/stderr /run/systemd /run/user /var/run /usr/lib/locale /usr/share/locale \
    /etc/ld.so.cache /etc/passwd /etc/group /etc/nsswitch.conf /etc/hosts /etc/host.conf /etc/resolv.conf \
    /etc/gai.conf /etc/hostname /etc/machine-id /etc/ssl";
const SYSTEM_PREFIXES: &str = "/usr /lib /lib64 /bin /sbin /etc /nix";

/// Whether `path` is never an input. Paths that are not Unicode cannot be stored.
pub(super) fn is_irrelevant(path: &Path) -> bool {
    let has_component = |name: &str| path.iter().any(|component| component == name);
    // What benchbook generates follows from other inputs, but what it installs comes from outside.
    let is_generated = has_component(LOCAL_DIRECTORY) && !PACKAGE_DIRECTORIES.into_iter().any(has_component);
    is_generated && !path.is_symlink()
        || GENERATED_DIRECTORIES.into_iter().chain(["gconv"]).any(has_component)
        || has_prefix(path, IRRELEVANT_PREFIXES)
        || path.to_str().is_none()
}

/// Whether `input` only guides the search for others. Its change may have no effect, which only a run can show.
pub(super) fn is_search_input(input: &Input) -> bool {
    let has_extension =
        |path: &Path, extension: &str| path.extension().is_some_and(|actual| actual == extension);
    let path = input.path.as_path();
    input.digest.is_none()
        || input.is_directory() && input.access < Access::Read
        || PACKAGE_DIRECTORIES.iter().any(|name| path.ends_with(name))
        // These hold the path of the installation.
        || path.ends_with("pyvenv.cfg")
        || find_package(path).is_some_and(|package| package.starts_with("__editable__"))
        || find_package(path).is_some() && path.ancestors().any(|ancestor| has_extension(ancestor, "dist-info"))
        || path.parent().is_some_and(|parent| parent.ends_with("site-packages")) && has_extension(path, "pth")
}

/// The top-level name of the installed package that contains `path`, such as `numpy` for numpy.libs.
pub(super) fn find_package(path: &Path) -> Option<&str> {
    let is_package_directory =
        |directory: &Path| PACKAGE_DIRECTORIES.iter().any(|name| directory.ends_with(name));
    let top_level = path.ancestors().find(|ancestor| ancestor.parent().is_some_and(is_package_directory))?;
    top_level.file_prefix()?.to_str()
}

/// Whether `path` is in a virtual or conda environment, or a git directory, below `repository`.
pub(super) fn is_in_installation(path: &Path, repository: &Path) -> bool {
    let mut directories = path.ancestors().take_while(|&directory| directory != repository);
    find_package(path).is_some()
        || directories.any(|directory| {
            directory.ends_with(".git")
                || ["pyvenv.cfg", "conda-meta"].iter().any(|name| directory.join(name).exists())
        })
}

/// An entry of a record's `environment`. It names no path, since that could reveal a user or a home directory.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub(super) enum Group {
    /// Its executable, shared library and standard library.
    #[strum(to_string = "interpreter {0}")]
    Interpreter(String),
    #[strum(to_string = "package {0}")]
    Package(String),
    #[strum(to_string = "command {0}")]
    Command(String),
    /// Compilers, with the headers and libraries that they read.
    #[strum(to_string = "build files")]
    Build,
    #[strum(to_string = "system files")]
    System,
    /// Files that git ignores, or that are outside the repository.
    #[strum(to_string = "other files")]
    Other,
}

impl Group {
    /// `input` resolves to `target`. `interpreter_name` is the file name of the root process's executable, such as `python3.13`.
    pub(super) fn find(input: &Input, target: &Path, interpreter_name: Option<&str>) -> Group {
        let path = input.path.as_path();
        let package = find_package(path);
        let interpreter_name = interpreter_name.filter(|name| {
            let is_own_component =
                |component: &OsStr| component.to_string_lossy().trim_prefix("lib").starts_with(name);
            path.iter().chain(target.file_name()).any(is_own_component)
        });
        if input.is_build_input {
            Group::Build
        } else if input.access == Access::Execute {
            Group::Command(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
        } else if let Some(name) = package.filter(|name| !name.starts_with('_')) {
            Group::Package(name.to_owned())
        } else if let Some(name) = interpreter_name {
            Group::Interpreter(name.to_owned())
        } else if package.is_some() || has_prefix(path, SYSTEM_PREFIXES) {
            Group::System
        } else {
            Group::Other
        }
    }
}

fn has_prefix(path: &Path, prefixes: &str) -> bool {
    prefixes.split_whitespace().any(|prefix| path.starts_with(prefix))
}
