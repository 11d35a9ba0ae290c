//! One read-only interface to a book's files, whether they are on disk or in a git revision.

use super::git::Revision;
use super::hash::{self, compute_digest};
use super::paths::{
    find_repository_root, get_parent_directory, get_relative_path, is_glob_pattern, join_paths,
};
use super::root_directory::RootDirectory;
use super::storage;
use crate::diagnostic::{Result, error};
use crate::layout::GENERATED_DIRECTORIES;
use crate::limits;
use crate::source::{MappedText, Source};
use std::collections::BTreeSet;
use std::fs;

/// The source of a book's files.
pub(crate) enum FileTree {
    Disk(RootDirectory),
    Git(Revision),
}

impl FileTree {
    /// The sorted paths of the files below `directory`, except those with a hidden or excluded component.
    pub(crate) fn list_files(&self, directory: &str, excluded_names: &[&str]) -> Result<Vec<String>> {
        let is_included = |name: &str| !name.starts_with('.') && !excluded_names.contains(&name);
        let mut paths = match self {
            FileTree::Git(revision) => {
                let prefix = format!("{directory}/");
                let is_listed = |path: &&str| {
                    path.strip_prefix(&prefix).is_some_and(|rest| rest.split('/').all(is_included))
                };
                revision.iter_paths().filter(is_listed).map(str::to_owned).collect()
            }
            FileTree::Disk(disk) => disk.list_files(directory, is_included)?,
        };
        paths.sort_unstable();
        Ok(paths)
    }

    /// The sorted names of the directories directly in `directory`, except hidden ones.
    pub(crate) fn list_subdirectories(&self, directory: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = match self {
            FileTree::Git(revision) => revision
                .iter_paths()
                .filter_map(|path| path.strip_prefix(directory)?.strip_prefix('/')?.split_once('/'))
                .map(|(name, _)| name.to_owned())
                .collect(),
            FileTree::Disk(disk) => {
                let Ok(entries) = fs::read_dir(disk.resolve_path(directory)?) else { return Ok(Vec::new()) };
                let subdirectories = entries.flatten().filter(|entry| entry.path().is_dir());
                subdirectories.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
            }
        };
        names.retain(|name| !name.starts_with('.'));
        names.sort_unstable();
        names.dedup();
        Ok(names)
    }

    pub(crate) fn is_file(&self, path: &str) -> bool {
        match self {
            FileTree::Disk(disk) => disk.root.join(path).is_file(),
            FileTree::Git(revision) => revision.contains_file(path),
        }
    }

    /// Reads a file of at most `max_bytes`.
    pub(crate) fn read(&self, path: &str, max_bytes: u64) -> Result<Vec<u8>> {
        match self {
            FileTree::Disk(disk) => disk.read(path, max_bytes),
            FileTree::Git(revision) => revision.read(path, max_bytes),
        }
    }

    /// Reads a file as text with `\n` line endings. Fails at the first NUL or invalid byte.
    pub(crate) fn read_text(&self, path: &str) -> Result<MappedText> {
        let decoded = decode_text(&self.read(path, limits::MAX_TEXT_FILE_BYTES)?);
        let invalid_offset = if decoded.is_valid {
            decoded.text.find('\0')
        } else {
            decoded.text.find(['\0', char::REPLACEMENT_CHARACTER])
        };
        let text = MappedText::from_source(Source { path: path.to_owned(), text: decoded.text });
        let Some(offset) = invalid_offset else { return Ok(text) };
        Err(error(format!("{path} is not valid UTF-8 text"))
            .with_span(&text.get_range_span(offset..offset + 1))
            .with_hint("save the file as UTF-8"))
    }

    /// The files that `path` denotes. It is a file, a directory, or a glob such as `data/*.csv`.
    pub(crate) fn expand_path(&self, path: &str) -> Vec<String> {
        if self.is_file(path) {
            return vec![path.to_owned()];
        }
        let list_files = |directory| self.list_files(directory, &GENERATED_DIRECTORIES).unwrap_or_default();
        let Some(pattern) = glob::Pattern::new(path).ok().filter(|_| is_glob_pattern(path)) else {
            return list_files(path);
        };
        let options = glob::MatchOptions { require_literal_separator: true, ..glob::MatchOptions::new() };
        let literal_prefix = path.split(['*', '?', '[']).next().unwrap_or("");
        let mut files = list_files(get_parent_directory(literal_prefix));
        files.retain(|file| pattern.matches_with(file, options));
        files
    }

    /// A digest of the file, directory or glob `path`, ignoring line endings. `None` if it denotes no file.
    pub(crate) fn compute_fingerprint(&self, path: &str) -> Option<String> {
        if let Some(fingerprint) = self.compute_file_fingerprint(path) {
            return Some(fingerprint);
        }
        let files = self.expand_path(path);
        if files.is_empty() {
            return None;
        }
        let format_line = |file: &String| {
            format!(
                "{} {}\n",
                get_relative_path(path, file),
                self.compute_file_fingerprint(file).unwrap_or_default()
            )
        };
        Some(compute_digest(files.iter().map(format_line).collect::<String>()))
    }

    /// The names in `directory` that are committed or can be. It may be anywhere in the repository.
    pub(crate) fn list_committable_names(&self, directory: &str) -> BTreeSet<String> {
        match self {
            FileTree::Disk(disk) => storage::list_committable_names(&disk.root.join(directory)),
            FileTree::Git(revision) => revision.list_names(directory),
        }
    }

    /// Whether `path` is a file or a directory. It may be anywhere in the repository.
    pub(crate) fn contains_path(&self, path: &str) -> bool {
        match self {
            FileTree::Disk(disk) => disk.root.join(path).exists(),
            FileTree::Git(revision) => revision.contains_file(path) || !revision.list_names(path).is_empty(),
        }
    }

    /// A digest of a file in Git LFS, which is the same whether or not the file has been downloaded.
    pub(crate) fn compute_lfs_digest(&self, path: &str) -> Option<String> {
        let bytes = match self {
            FileTree::Git(revision) => revision.read_through_links(path)?,
            FileTree::Disk(disk) => {
                let file = disk.root.join(path);
                if file.metadata().ok().filter(fs::Metadata::is_file)?.len() > hash::MAX_LFS_POINTER_BYTES {
                    return hash::compute_lfs_file_digest(&file, disk).ok();
                }
                fs::read(file).ok()?
            }
        };
        Some(hash::compute_lfs_digest(&bytes))
    }

    /// The start of the ID of the commit that the submodule at `path` has.
    pub(crate) fn find_submodule_commit(&self, path: &str) -> Option<String> {
        let commit = match self {
            FileTree::Disk(disk) => storage::find_submodule_commit(&disk.root.join(path))?,
            FileTree::Git(revision) => revision.find_submodule_commit(path)?.to_owned(),
        };
        Some(hash::truncate_digest(&commit))
    }

    /// Only a digest is published, so the file may be elsewhere in the repository or behind a symbolic link.
    fn compute_file_fingerprint(&self, path: &str) -> Option<String> {
        let bytes = match self {
            FileTree::Git(revision) => revision.read_through_links(path)?,
            FileTree::Disk(disk) => {
                let file = disk.root.join(path);
                let size = fs::metadata(&file).ok().filter(fs::Metadata::is_file)?.len();
                let book_prefix = get_relative_path(find_repository_root(&disk.root), &disk.root);
                if join_paths(&book_prefix, path).starts_with("..") {
                    return None;
                }
                if size > limits::MAX_TEXT_FILE_BYTES {
                    return hash::compute_file_digest(&file, disk).ok();
                }
                fs::read(file).ok()?
            }
        };
        if bytes.len() as u64 > limits::MAX_TEXT_FILE_BYTES {
            return Some(compute_digest(bytes));
        }
        let decoded = decode_text(&bytes);
        Some(if decoded.is_valid { compute_digest(decoded.text) } else { compute_digest(bytes) })
    }
}

struct DecodedText {
    /// Has `\n` line endings, no byte order mark, and U+FFFD for each invalid sequence.
    text: String,
    /// Whether the input had no invalid sequence.
    is_valid: bool,
}

fn decode_text(bytes: &[u8]) -> DecodedText {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    DecodedText { text: text.replace("\r\n", "\n").replace('\r', "\n"), is_valid: !had_errors }
}
