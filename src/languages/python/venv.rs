//! The virtual environment that holds the packages in a book's requirements.txt, and when it is installed.

use super::install::{Installer, REQUIREMENTS_FILE};
use super::interpreter::{CommandOrigin, FileFingerprint, Interpreter};
use super::packages::LocalPackage;
use super::requirements::Requirements;
use crate::diagnostic::{Result, error, wrap_error};
use crate::files::{self, FileTree};
use crate::languages::discovery::{DiscoveryContext, ToolchainAccess};
use crate::layout::{BYTECODE_CACHE, LOCAL_DIRECTORY};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};

const RECEIPT_FILE: &str = "receipt.json";

/// What a virtual environment was created from. Only a complete one has this.
#[derive(Clone, Serialize, Deserialize)]
struct Receipt {
    base_interpreter: FileFingerprint,
    /// A digest of the requirements and of the environment's location.
    key: String,
    local_packages: Vec<LocalPackage>,
}

struct Venv<'a> {
    installer: Installer<'a>,
    /// Relative to the book's root.
    path: String,
    /// Where the previous environment is kept until its replacement is complete.
    backup_directory: PathBuf,
    key: String,
}

/// Returns `base` if the book has no requirements. Otherwise returns the interpreter of a virtual
/// environment, which is created from `base` or updated if `context` allows that.
pub(super) fn apply_requirements(context: &DiscoveryContext, base: Interpreter) -> Result<Interpreter> {
    let book_root = &context.book_root;
    let requirements_path = format!("{}/{REQUIREMENTS_FILE}", context.chapters_directory);
    if !FileTree::Disk(book_root.clone()).is_file(&requirements_path) {
        return Ok(base);
    }
    let path = format!("{LOCAL_DIRECTORY}/venv");
    let venv_directory = &book_root.resolve_path(&path)?;
    let requirements = &Requirements::load(book_root, &requirements_path)?;
    let installer =
        Installer { context, base: &base, requirements, venv_directory, uv_path: which::which("uv").ok() };
    let backup_directory = book_root.resolve_path(&format!("{LOCAL_DIRECTORY}/previous-venv"))?;
    let venv = Venv { key: compute_key(&installer), installer, path, backup_directory };
    match context.access {
        ToolchainAccess::ReadOnly => venv.inspect(&requirements_path),
        ToolchainAccess::Install(announce) => {
            let receipt = venv.update(&requirements_path, announce)?;
            venv.find_interpreter(receipt)
        }
    }
}

/// Comments and blank lines do not count.
fn compute_key(installer: &Installer) -> String {
    let lines = Vec::from_iter(installer.requirements.lines.iter().map(|line| &line.text));
    let archives = installer.requirements.list_link_directories().flat_map(fs::read_dir).flatten().flatten();
    let compute_digest = |entry: fs::DirEntry| {
        let is_archive =
            entry.path().extension().is_some_and(|extension| extension == "whl" || extension == "gz");
        is_archive.then(|| files::compute_file_digest(&entry.path(), &installer.context.book_root).ok())?
    };
    let mut archive_digests = Vec::from_iter(archives.filter_map(compute_digest));
    archive_digests.sort_unstable();
    files::compute_digest(
        json!([lines, archive_digests, installer.venv_directory.to_string_lossy()]).to_string(),
    )
}

impl Venv<'_> {
    /// The interpreter as it is, which knows the packages that a build would install again.
    fn inspect(&self, requirements_path: &str) -> Result<Interpreter> {
        let Some(receipt) = self.load_receipt() else {
            return Err(error(format!("{} is missing or out of date until `build` has run", self.path)));
        };
        let has_same_key = receipt.key == self.key;
        let changed_paths = Vec::from_iter(self.list_changed_paths(&receipt).into_iter().cloned());
        let mut interpreter = self.find_interpreter(receipt)?;
        interpreter.packages.mark_outdated(|name, path| {
            if !has_same_key {
                return Some(format!("{} is out of date with {requirements_path}", self.path));
            }
            changed_paths.contains(path?).then(|| format!("{} has an old copy of {name}", self.path))
        });
        Ok(interpreter)
    }

    fn update(&self, requirements_path: &str, announce: &dyn Fn(&str)) -> Result<Receipt> {
        self.recover()?;
        if let Some(receipt) = self.load_receipt().filter(|receipt| receipt.key == self.key) {
            let changed_paths = self.list_changed_paths(&receipt);
            // The check for modified files is slow, and an installation in place would hide them from it.
            let is_trusted = self.installer.context.trusts_caches && changed_paths.is_empty();
            if is_trusted || !self.has_modified_files() {
                if changed_paths.is_empty() {
                    return Ok(receipt);
                }
                announce(&format!("Reinstalling the local packages of {requirements_path}"));
                if let Some(receipt) = self.reinstall(&receipt, &changed_paths)? {
                    return Ok(receipt);
                }
            }
        }
        announce(&format!("Installing {requirements_path} into {}", self.path));
        self.recreate()
    }

    /// The paths of the local packages that must be installed again.
    fn list_changed_paths<'a>(&self, receipt: &'a Receipt) -> Vec<&'a PathBuf> {
        let context = self.installer.context;
        let is_current = |package: &LocalPackage| {
            context.trusts_caches
                && package.source.as_ref().is_some_and(|source| source.are_current(&context.book_root))
        };
        receipt
            .local_packages
            .iter()
            .filter(|package| !is_current(package))
            .map(|package| &package.path)
            .collect()
    }

    /// Reinstalls the local packages at `paths` in place. Returns nothing if their names or dependencies have
    /// changed, since the environment must then be resolved again.
    fn reinstall(&self, old_receipt: &Receipt, paths: &[&PathBuf]) -> Result<Option<Receipt>> {
        let read_declarations = || {
            self.find_interpreter(old_receipt.clone())
                .map(|interpreter| interpreter.packages.read_local_declarations())
        };
        let old_declarations = read_declarations()?;
        // If benchbook is killed, this makes the next build repeat the installation.
        let mut receipt = old_receipt.clone();
        for package in receipt.local_packages.iter_mut().filter(|package| paths.contains(&&package.path)) {
            package.source = None;
        }
        self.save_receipt(&receipt)?;
        // An installer builds every wheel before it changes the environment.
        let packages = self
            .installer
            .reinstall(paths)
            .or_else(|cause| self.save_receipt(old_receipt).and(Err(cause)))?;
        if read_declarations()? != old_declarations {
            receipt.key.clear();
            return self.save_receipt(&receipt).map(|()| None);
        }
        receipt.local_packages.retain(|package| !paths.contains(&&package.path));
        receipt.local_packages.extend(packages);
        self.save_receipt(&receipt).map(|()| Some(receipt))
    }

    /// A virtual environment cannot be moved, so the previous one makes way and returns after a failure.
    fn recreate(&self) -> Result<Receipt> {
        let directory = self.installer.venv_directory;
        if directory.exists() {
            fs::rename(directory, &self.backup_directory)
                .map_err(wrap_error(format!("move {}", self.path)))?;
        }
        let result = self.installer.create_venv().and_then(|()| {
            let receipt = Receipt {
                base_interpreter: self.installer.base.fingerprint.clone(),
                key: self.key.clone(),
                local_packages: self.installer.install_all()?,
            };
            self.save_receipt(&receipt).map(|()| receipt)
        });
        self.recover().and(result)
    }

    /// Leaves the environment if it is complete, or else the previous one if there is one, and no backup.
    fn recover(&self) -> Result<()> {
        let directory = self.installer.venv_directory;
        let is_complete = directory.join(RECEIPT_FILE).exists();
        let obsolete_directory = if is_complete { &self.backup_directory } else { directory };
        let wrap_io_error = || wrap_error(format!("replace {}", self.path));
        if obsolete_directory.exists() {
            fs::remove_dir_all(obsolete_directory).map_err(wrap_io_error())?;
        }
        if self.backup_directory.exists() {
            fs::rename(&self.backup_directory, directory).map_err(wrap_io_error())?;
        }
        Ok(())
    }

    /// Whether an installed file was added, edited or removed after the receipt was written.
    fn has_modified_files(&self) -> bool {
        let read_time = |path: &Path| path.symlink_metadata().and_then(|metadata| metadata.modified()).ok();
        let receipt_time = read_time(&self.installer.venv_directory.join(RECEIPT_FILE));
        let entries = walkdir::WalkDir::new(self.installer.venv_directory).min_depth(1).into_iter();
        let mut entries = entries.filter_entry(|entry| entry.file_name() != BYTECODE_CACHE).flatten();
        entries.any(|entry| read_time(entry.path()) > receipt_time)
    }

    fn find_interpreter(&self, receipt: Receipt) -> Result<Interpreter> {
        let executable = self.installer.get_venv_executable();
        let mut interpreter =
            Interpreter::find(self.installer.context, &executable.to_string_lossy(), CommandOrigin::Book)?;
        interpreter.packages.add_local_packages(receipt.local_packages, &self.installer.context.book_root);
        Ok(interpreter)
    }

    /// Returns nothing for an environment that was created from another interpreter.
    fn load_receipt(&self) -> Option<Receipt> {
        let bytes =
            self.installer.context.book_root.read(&format!("{}/{RECEIPT_FILE}", self.path), u64::MAX).ok()?;
        let receipt: Receipt = serde_json::from_slice(&bytes).ok()?;
        (receipt.base_interpreter == self.installer.base.fingerprint).then_some(receipt)
    }

    fn save_receipt(&self, receipt: &Receipt) -> Result<()> {
        let path = format!("{}/{RECEIPT_FILE}", self.path);
        let bytes = serde_json::to_vec(receipt).map_err(wrap_error(format!("serialise {path}")))?;
        self.installer.context.book_root.write(&path, &bytes)
    }
}
