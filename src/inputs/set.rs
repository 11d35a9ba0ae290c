//! A set of inputs, each with the state in which it was used.

use super::variables;
use crate::diagnostic::Result;
use crate::files::{self, FileKind, FileSignature, RootDirectory};
use crate::layout::{CHAPTERS_DIRECTORY, GENERATED_DIRECTORIES};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The digest of an input that changed while it was in use. No file has it, so it is never current.
pub(super) const EDITED_DIGEST: &str = "edited";
/// A larger file that was not opened is represented by its size.
const MAX_HASHED_STAT_BYTES: u64 = 1 << 20;
/// The files that Python's import system can load, apart from packages.
const MODULE_EXTENSIONS: [&str; 4] = ["py", "pth", "so", "pyd"];

/// How a path was used. Where there are several ways, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Access {
    /// Only its metadata was read, as `make` reads that of a source file.
    Stat,
    /// Python listed the directory to find modules, so its other entries do not matter.
    Search,
    /// A file was read, or a directory listed.
    Read,
    /// It was run as a command.
    Execute,
    /// It is the executable of the root process.
    Start,
    /// It is an output, so only its existence matters.
    Write,
}

/// One path, and its state when it was used.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Input {
    /// Absolute.
    pub path: PathBuf,
    pub access: Access,
    /// Absent if the path did not exist.
    pub signature: Option<FileSignature>,
    /// Of the contents, or of a directory's names, or of the target of a directory that was not listed. Absent if the path did not exist.
    pub digest: Option<String>,
    /// It is a command that was found on PATH, where another may come to take precedence.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_path: bool,
    /// A compiler or an installer used it, and not the code itself.
    #[serde(skip)]
    pub is_build_input: bool,
}

/// The inputs of a process tree. They hold this machine's paths, so they are never committed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inputs {
    pub(crate) files: Vec<Input>,
    /// The digest of each variable's value, or nothing if it is unset.
    pub(crate) variables: BTreeMap<String, Option<String>>,
}

impl Inputs {
    /// Reads what `save` wrote at `path` below `root`, if that is still there.
    pub(crate) fn load(root: &RootDirectory, path: &str) -> Option<Inputs> {
        serde_json::from_slice(&root.read(path, u64::MAX).ok()?).ok()
    }

    pub(crate) fn save(&self, root: &RootDirectory, path: &str) -> Result<()> {
        root.write(path, &self.serialize())
    }

    pub(super) fn serialize(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("every path is Unicode")
    }

    /// Whether every input is as it was. `book_root` holds the cache of digests.
    pub(crate) fn are_current(&self, book_root: &RootDirectory) -> bool {
        self.list_changed_variables().next().is_none()
            && self.files.iter().all(|input| input.access == Access::Write || input.is_current(book_root))
    }

    pub(super) fn list_changed_variables(&self) -> impl Iterator<Item = &String> {
        let has_changed =
            |(name, digest): &(&String, &Option<String>)| variables::compute_digest(name) != **digest;
        self.variables.iter().filter(has_changed).map(|(name, _)| name)
    }

    /// Adds the inputs of a compiler or an installer whose products the code used.
    pub(crate) fn add_build_inputs(&mut self, build_inputs: &Inputs) {
        let files = build_inputs.files.iter().filter(|input| input.access != Access::Write);
        self.files.extend(files.map(|input| Input { is_build_input: true, ..input.clone() }));
        // The locale decides only the language of a compiler's messages.
        self.variables.extend(
            build_inputs.variables.clone().into_iter().filter(|(name, _)| !variables::is_locale(name)),
        );
    }
}

impl Input {
    /// Reads the present state of `path`.
    pub(super) fn read(path: PathBuf, access: Access, book_root: &RootDirectory) -> Input {
        let signature = FileSignature::read(&path);
        let digest = signature.map(|signature| compute_digest(&path, signature, access, book_root));
        Input { path, access, signature, digest, is_on_path: false, is_build_input: false }
    }

    pub(crate) fn is_directory(&self) -> bool {
        self.signature.is_some_and(|signature| signature.kind == FileKind::Directory)
    }

    /// File times do not count, but an unchanged signature saves reading the contents.
    pub(super) fn is_current(&self, book_root: &RootDirectory) -> bool {
        let command_path = self.is_on_path.then(|| find_on_path(&self.path)).flatten();
        let path = command_path.as_ref().unwrap_or(&self.path);
        let signature = FileSignature::read(path);
        if signature == self.signature {
            return self.digest.as_deref() != Some(EDITED_DIGEST);
        }
        signature.map(|signature| compute_digest(path, signature, self.access, book_root)) == self.digest
    }
}

/// The file that the name of the command at `path` denotes now.
pub(super) fn find_on_path(path: &Path) -> Option<PathBuf> {
    which::which_global(path.file_name()?).ok()
}

fn compute_digest(
    path: &Path,
    signature: FileSignature,
    access: Access,
    book_root: &RootDirectory,
) -> String {
    match (signature.kind, access) {
        (FileKind::Special, _) | (_, Access::Write) => String::new(),
        (FileKind::Directory, Access::Stat) => {
            files::compute_digest(path.canonicalize().unwrap_or_default().as_os_str().as_encoded_bytes())
        }
        // The author often adds files beside the modules of the repository, and seldom elsewhere.
        (FileKind::Directory, Access::Search)
            if path.starts_with(files::find_repository_root(&book_root.root)) =>
        {
            compute_listing_digest(path, is_module)
        }
        (FileKind::Directory, _) => compute_listing_digest(path, is_listed),
        (FileKind::File, Access::Stat) if signature.byte_count > MAX_HASHED_STAT_BYTES => {
            files::compute_digest(signature.byte_count.to_string())
        }
        // A file that cannot be read has only its existence.
        (FileKind::File, _) => files::compute_file_digest(path, book_root).unwrap_or_default(),
    }
}

fn compute_listing_digest(directory: &Path, is_included: impl Fn(&Path) -> bool) -> String {
    let entries =
        directory.read_dir().into_iter().flatten().flatten().filter(|entry| is_included(&entry.path()));
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort_unstable();
    files::compute_digest(names.join("/"))
}

/// Whether the existence of `entry` counts in the listing of its directory.
fn is_listed(entry: &Path) -> bool {
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    // Otherwise a new chapter, or an editor's swap file, would rerun every block that expands `*.csv` beside it.
    let is_beside_chapters = entry.parent().is_some_and(|directory| directory.ends_with(CHAPTERS_DIRECTORY));
    !GENERATED_DIRECTORIES.contains(&&*name)
        && !(is_beside_chapters && (name.ends_with(".md") || name.starts_with('.')))
}

fn is_module(path: &Path) -> bool {
    match path.extension() {
        Some(extension) => MODULE_EXTENSIONS.iter().any(|&module_extension| extension == module_extension),
        None => path.join("__init__.py").exists(),
    }
}
