//! Installs the dependencies of a book's package.json with npm.

use crate::diagnostic::{Result, error, wrap_error};
use crate::files;
use crate::languages::discovery::{DiscoveryContext, ToolchainAccess, diagnose_missing_tool};
use crate::languages::installer::run_installer;
use crate::layout::LOCAL_DIRECTORY;
use serde_json::Value;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

const MANIFEST_FILE: &str = "package.json";
/// The files that determine what npm installs.
const INPUT_FILES: [&str; 3] = [MANIFEST_FILE, "package-lock.json", ".npmrc"];
/// The keys of a manifest that make npm install something.
const DEPENDENCY_KEYS: [&str; 5] =
    ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies", "workspaces"];
/// A file in `node_modules` that holds the digest of the inputs from which that was installed.
const RECEIPT_FILE: &str = ".benchbook-receipt";

/// Does nothing if the chapters' directory declares no dependencies, or if they are installed and
/// `context` trusts caches.
/// Native addons are built for one `major_version` of Node.js.
pub(super) fn install_dependencies(context: &DiscoveryContext, major_version: u32) -> Result<()> {
    let chapters_path = context.get_chapters_path();
    let modules_path = chapters_path.join("node_modules");
    let compute_receipt = || {
        let digests = INPUT_FILES
            .map(|name| files::compute_digest(fs::read(chapters_path.join(name)).unwrap_or_default()));
        format!("{major_version} {}\n", digests.join(" "))
    };
    let stored_receipt = fs::read_to_string(modules_path.join(RECEIPT_FILE)).unwrap_or_default();
    let is_installed = context.trusts_caches && stored_receipt == compute_receipt();
    if is_installed || !declares_dependencies(&chapters_path.join(MANIFEST_FILE)) {
        return Ok(());
    }
    let directory = context.chapters_directory;
    let ToolchainAccess::Install(announce) = context.access else {
        return Err(error(format!(
            "{directory}/node_modules is missing or out of date until `build` has run"
        )));
    };
    let npm_path = which::which("npm").map_err(|_| diagnose_missing_tool("npm", "npm"))?;
    announce(&format!("Installing {directory}/{MANIFEST_FILE} into {directory}/node_modules"));

    let backup_path = context.book_root.resolve_path(&format!("{LOCAL_DIRECTORY}/previous-node_modules"))?;
    let wrap_io_error = || wrap_error(format!("replace {directory}/node_modules"));
    create_backup(&modules_path, &backup_path).map_err(wrap_io_error())?;
    let mut command = Command::new(npm_path);
    command.args(["install", "--include=dev", "--no-audit", "--no-fund", "--no-update-notifier"]);
    command.arg("--loglevel=error").current_dir(&chapters_path);
    if let Err(output) = run_installer(command, &modules_path) {
        restore_backup(&modules_path, &backup_path).map_err(wrap_io_error())?;
        return Err(error(format!("cannot install {directory}/{MANIFEST_FILE}"))
            .with_note(output)
            .with_hint("check the versions and the network connection")
            .with_hint("or run `build --frozen`, which renders the committed records and needs no tools"));
    }
    // npm may have written the lock file, so the receipt is computed again.
    complete_installation(&modules_path, &backup_path, &compute_receipt()).map_err(wrap_io_error())
}

/// A manifest that is not valid JSON counts, so that npm reports the error.
fn declares_dependencies(manifest_path: &Path) -> bool {
    let Ok(bytes) = fs::read(manifest_path) else { return false };
    let Ok(manifest) = serde_json::from_slice::<Value>(&bytes) else { return true };
    DEPENDENCY_KEYS.iter().any(|key| manifest.get(key).is_some())
}

/// Moves `modules_path` to `backup_path`, since npm does not undo a failed installation completely.
fn create_backup(modules_path: &Path, backup_path: &Path) -> io::Result<()> {
    // If there is a backup, an installation was interrupted, and `modules_path` is incomplete.
    if backup_path.exists() {
        return remove_directory(modules_path);
    }
    fs::create_dir_all(backup_path.parent().unwrap_or(backup_path))?;
    ignore_not_found(fs::rename(modules_path, backup_path))
}

fn restore_backup(modules_path: &Path, backup_path: &Path) -> io::Result<()> {
    remove_directory(modules_path)?;
    ignore_not_found(fs::rename(backup_path, modules_path))
}

fn complete_installation(modules_path: &Path, backup_path: &Path, receipt: &str) -> io::Result<()> {
    fs::create_dir_all(modules_path)?;
    fs::write(modules_path.join(".gitignore"), "*\n")?;
    remove_directory(backup_path)?;
    fs::write(modules_path.join(RECEIPT_FILE), receipt)
}

fn remove_directory(path: &Path) -> io::Result<()> {
    ignore_not_found(fs::remove_dir_all(path))
}

fn ignore_not_found(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|cause| if cause.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}
