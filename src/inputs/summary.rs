//! Splits the inputs of a block into source and environment.

use super::declared::DeclaredInput;
use super::origin::{self, Group};
use super::set::{Access, EDITED_DIGEST, Input, Inputs};
use super::source::{SourceDigests, SourceKind};
use super::variables;
use crate::diagnostic::{Result, wrap_error};
use crate::files::{self, FileTree, RootDirectory, Storage};
use crate::layout::{GENERATED_DIRECTORIES, LOCAL_DIRECTORY};
use crate::limits;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The contents of a smaller file, such as a password, might be recovered from a plain digest by guessing.
const MAX_GUESSABLE_BYTES: u64 = 1024;

/// The inputs of the cases of one block.
pub(crate) struct InputSummary<'a> {
    book_root: &'a RootDirectory,
    /// The directory in which the code runs, relative to `book_root`.
    chapter_directory: &'a str,
    /// A record's `files`.
    pub files: BTreeMap<String, String>,
    pub(super) groups: BTreeMap<Group, BTreeMap<PathBuf, Input>>,
    /// Variables, outputs and search inputs.
    pub(super) ungrouped: Inputs,
}

/// An entry of `files`, before its digest is known.
struct SourceEntry {
    path: PathBuf,
    kind: SourceKind,
}

impl<'a> InputSummary<'a> {
    pub(crate) fn new(book_root: &'a RootDirectory, chapter_directory: &'a str) -> InputSummary<'a> {
        InputSummary {
            book_root,
            chapter_directory,
            files: BTreeMap::new(),
            groups: BTreeMap::new(),
            ungrouped: Inputs::default(),
        }
    }

    /// Adds the inputs of one case, and returns the keys of `files` and of the environment that it uses.
    pub(crate) fn add_inputs(&mut self, inputs: Inputs) -> BTreeSet<String> {
        let repository = files::find_repository_root(&self.book_root.root);
        let targets: Vec<PathBuf> = inputs.files.iter().map(|input| find_target(&input.path)).collect();
        let candidates = targets.iter().filter(|target| is_candidate_source(target, repository));
        let storages = files::find_storages(repository, candidates.map(PathBuf::as_path).collect());
        let interpreter =
            inputs.files.iter().position(|input| input.access == Access::Start && !input.is_build_input);
        let interpreter_name = interpreter.and_then(|index| targets[index].file_name()?.to_str());

        let tree = FileTree::Disk(self.book_root.clone());
        let mut digests = SourceDigests::new(&tree);
        let mut keys = BTreeSet::new();
        for (input, target) in inputs.files.into_iter().zip(&targets) {
            let storage = storages.get(target.as_path());
            if let Some(entry) =
                storage.and_then(|storage| find_source_entry(&input, target, storage, repository))
            {
                keys.insert(self.add_source(&input, &entry, &mut digests));
                // Files that git ignores, and edits in a submodule, show only in the environment.
                let is_covered = match entry.kind {
                    SourceKind::Listing => !files::has_ignored_entries(target, &GENERATED_DIRECTORIES),
                    SourceKind::Submodule => false,
                    SourceKind::Contents | SourceKind::Absence | SourceKind::LfsObject => true,
                };
                if is_covered {
                    // An ignored file may yet be added to a directory.
                    self.ungrouped.files.extend(input.is_directory().then_some(input));
                    continue;
                }
            }
            if input.access == Access::Write {
                self.ungrouped.files.extend(input.path.starts_with(repository).then_some(input));
            } else if origin::is_search_input(&input) {
                self.ungrouped.files.push(input);
            } else {
                let group = Group::find(&input, target, interpreter_name);
                keys.insert(group.to_string());
                self.groups.entry(group).or_default().insert(input.path.clone(), input);
            }
        }
        keys.extend(inputs.variables.keys().map(|name| format_variable_key(name)));
        self.ungrouped.variables.extend(inputs.variables);
        keys
    }

    /// Adds an entry to `files`, and returns its key.
    fn add_source(&mut self, input: &Input, entry: &SourceEntry, digests: &mut SourceDigests) -> String {
        let mut key = files::get_relative_path(self.book_root.root.join(self.chapter_directory), &entry.path);
        let digest = digests.get_digest(files::join_paths(self.chapter_directory, &key), entry.kind);
        // Checked after reading, so that an edit at any earlier moment is noticed.
        let digest =
            digest.filter(|_| input.is_current(self.book_root)).map_or(EDITED_DIGEST, String::as_str);
        if entry.kind == SourceKind::Listing {
            key += if key.is_empty() { "./" } else { "/" };
        }
        if self.files.get(&key).is_none_or(|earlier_digest| earlier_digest != EDITED_DIGEST) {
            self.files.insert(key.clone(), digest.to_owned());
        }
        key
    }

    /// Replaces the members of `declared` in `files` with one entry, if all are source. That entry also covers
    /// members that are added later. Returns its key.
    pub(crate) fn merge_declared_files(&mut self, declared: &DeclaredInput) -> Option<String> {
        let working_directory = self.book_root.root.join(self.chapter_directory);
        let get_key =
            |path: &PathBuf| files::join_paths("", &files::get_relative_path(&working_directory, path));
        let member_keys: Vec<String> = declared.files.iter().map(get_key).collect();
        let tree = FileTree::Disk(self.book_root.clone());
        let has_plain_digest = |key: &String| {
            let digest = tree.compute_fingerprint(&files::join_paths(self.chapter_directory, key));
            digest.is_some() && self.files.get(key) == digest.as_ref()
        };
        if Path::new(&declared.text).is_absolute() || !member_keys.iter().all(has_plain_digest) {
            return None;
        }
        let key = files::join_paths("", &declared.text);
        let digest = tree.compute_fingerprint(&files::join_paths(self.chapter_directory, &key))?;
        for member_key in &member_keys {
            self.files.remove(member_key);
        }
        self.files.insert(key.clone(), digest);
        Some(key)
    }

    /// A record's `environment`: a digest for each group of files, and for each variable that is set.
    pub(crate) fn describe_environment(&self) -> Result<BTreeMap<String, String>> {
        let mut environment = BTreeMap::new();
        for (group, members) in &self.groups {
            let is_guessable = |input: &Input| {
                !input.is_directory()
                    && input.signature.is_some_and(|signature| signature.byte_count < MAX_GUESSABLE_BYTES)
            };
            // Paths are left out, so that the digest is the same wherever the files are.
            let digests: BTreeSet<&str> =
                members.values().filter_map(|input| input.digest.as_deref()).collect();
            let is_private = *group == Group::Other && members.values().any(is_guessable);
            environment
                .insert(group.to_string(), self.compute_digest(&String::from_iter(digests), is_private)?);
        }
        for (name, digest) in &self.ungrouped.variables {
            if let Some(digest) = digest.as_ref().filter(|_| !variables::is_location(name)) {
                environment.insert(
                    format_variable_key(name),
                    self.compute_digest(digest, variables::may_be_secret(name))?,
                );
            }
        }
        Ok(environment)
    }

    /// A private digest includes a random key that stays in this checkout, so it reveals nothing about `text`.
    fn compute_digest(&self, text: &str, is_private: bool) -> Result<String> {
        if !is_private {
            return Ok(files::compute_digest(text));
        }
        let key_path = format!("{LOCAL_DIRECTORY}/inputs/key");
        if !self.book_root.resolve_path(&key_path)?.exists() {
            let mut key = [0; 32];
            getrandom::fill(&mut key).map_err(wrap_error("generate a random key"))?;
            self.book_root.write(&key_path, &key)?;
        }
        let key = self.book_root.read(&key_path, limits::MAX_TEXT_FILE_BYTES)?;
        Ok(files::compute_digest([&key, text.as_bytes()].concat()))
    }
}

/// The first file of `inputs` that is source in `repository`, relative to that.
pub(crate) fn find_source_file(inputs: &Inputs, repository: &Path) -> Option<String> {
    let read_files = inputs.files.iter().filter(|input| input.access >= Access::Read && input.path.is_file());
    let targets: Vec<PathBuf> = read_files.map(|input| find_target(&input.path)).collect();
    let candidates = targets.iter().filter(|target| is_candidate_source(target, repository));
    let storages = files::find_storages(repository, candidates.map(PathBuf::as_path).collect());
    let sources = storages.iter().filter(|(_, storage)| !matches!(storage, Storage::Ignored));
    sources.map(|(path, _)| files::get_relative_path(repository, path)).min()
}

fn format_variable_key(name: &str) -> String {
    format!("variable {name}")
}

/// `path` with its symbolic links resolved, or as it is if it does not exist.
fn find_target(path: &Path) -> PathBuf {
    files::resolve_links(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether the code looked in vain for a file that is named after the user or the host.
fn is_private_absence(input: &Input, repository: &Path) -> bool {
    let path = input.path.strip_prefix(repository).unwrap_or(&input.path).to_string_lossy();
    let home_name = std::env::home_dir().and_then(|home| Some(home.file_name()?.to_str()?.to_owned()));
    let mut private_names =
        [std::env::var("USER").ok(), home_name, sysinfo::System::host_name().ok()].into_iter().flatten();
    input.digest.is_none() && private_names.any(|name| !name.is_empty() && path.contains(&name))
}

fn is_candidate_source(target: &Path, repository: &Path) -> bool {
    target.starts_with(repository)
        && !target.iter().any(|component| component == ".." || component == LOCAL_DIRECTORY)
        && !origin::is_in_installation(target, repository)
}

/// How `input`, which resolves to `target` in the repository, is represented in `files`, if it is.
fn find_source_entry(
    input: &Input,
    target: &Path,
    storage: &Storage,
    repository: &Path,
) -> Option<SourceEntry> {
    // A compiler looks for each header in every directory, which would fill the record.
    let is_build_search = input.is_build_input && input.digest.is_none();
    let is_unlisted_directory = input.is_directory() && input.access < Access::Read;
    if input.access == Access::Write
        || is_unlisted_directory
        || is_build_search
        || is_private_absence(input, repository)
    {
        return None;
    }
    // A link in the repository is source too, since it can be pointed elsewhere. Otherwise `target` has the
    // name's letter case on disk, which a clone on a case-sensitive file system needs.
    let is_behind_link = input.path.starts_with(repository) && input.path.ancestors().any(Path::is_symlink);
    let path = if is_behind_link && !input.is_directory() { &input.path } else { target };
    let (path, kind) = match storage {
        Storage::Ignored => return None,
        Storage::Submodule(root) => (root.as_path(), SourceKind::Submodule),
        _ if input.digest.is_none() => (path, SourceKind::Absence),
        _ if input.is_directory() => (path, SourceKind::Listing),
        Storage::Lfs => (path, SourceKind::LfsObject),
        Storage::Plain => (path, SourceKind::Contents),
    };
    Some(SourceEntry { path: path.to_owned(), kind })
}
