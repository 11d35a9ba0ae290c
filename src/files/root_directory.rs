//! File operations that are confined to one directory, with atomic writes.

use super::paths::{canonicalize, get_relative_path};
use crate::diagnostic::{Result, error, wrap_error};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A directory whose methods reject any path or symbolic link that resolves outside it.
#[derive(Clone, Debug)]
pub(crate) struct RootDirectory {
    /// The directory's absolute path, with symbolic links resolved.
    pub root: PathBuf,
}

impl RootDirectory {
    /// The directory at `path`, which need not exist yet.
    pub(crate) fn new(path: &Path) -> Result<RootDirectory> {
        Ok(RootDirectory { root: canonicalize(path)? })
    }

    /// The absolute form of `path`, with the system's separator throughout, so that it can be compared as text.
    pub(crate) fn join_path(&self, path: &str) -> PathBuf {
        self.root.join(path).components().collect()
    }

    /// The canonical form of `path`. Fails if that is outside the root, or a link to a hidden file.
    pub(crate) fn resolve_path(&self, path: &str) -> Result<PathBuf> {
        let canonical_path = canonicalize(&self.root.join(path))?;
        let Ok(relative_path) = canonical_path.strip_prefix(&self.root) else {
            return Err(error(format!("{path} resolves to a path outside {}", self.root.display()))
                .with_hint("benchbook follows no path or link out of a book or its site; use a copy"));
        };
        // Hidden files, such as .env and .git/config, often contain secrets.
        if is_hidden(relative_path) && !is_hidden(path.as_ref()) {
            return Err(error(format!("{path} is a link to a hidden file")));
        }
        Ok(canonical_path)
    }

    /// The files below `directory` whose path components all satisfy `is_included`, in no particular order.
    pub(super) fn list_files(
        &self,
        directory: &str,
        is_included: impl Fn(&str) -> bool,
    ) -> Result<Vec<String>> {
        if !self.resolve_path(directory)?.is_dir() {
            return Ok(Vec::new());
        }
        // A link to an external directory is data for the book's code, so it is skipped without an error.
        let is_external_directory = |entry: &walkdir::DirEntry| {
            entry.file_type().is_dir()
                && entry.path_is_symlink()
                && self.resolve_path(&get_relative_path(&self.root, entry.path())).is_err()
        };
        let entries = walkdir::WalkDir::new(self.root.join(directory))
            .min_depth(1)
            .follow_links(true)
            .into_iter()
            .filter_entry(|entry| {
                is_included(&entry.file_name().to_string_lossy()) && !is_external_directory(entry)
            });
        let mut paths = Vec::new();
        for entry in entries {
            let entry = entry.map_err(wrap_error(format!("list {directory}")))?;
            if entry.file_type().is_file() {
                paths.push(get_relative_path(&self.root, entry.path()));
            }
        }
        Ok(paths)
    }

    /// Reads a regular file of at most `max_bytes`.
    pub(crate) fn read(&self, path: &str, max_bytes: u64) -> Result<Vec<u8>> {
        let file = self.resolve_path(path)?;
        let metadata = fs::metadata(&file).map_err(wrap_error(format!("read {path}")))?;
        if !metadata.is_file() {
            return Err(error(format!("{path} is not a regular file")));
        }
        check_file_size(path, metadata.len(), max_bytes)?;
        fs::read(file).map_err(wrap_error(format!("read {path}")))
    }

    /// Replaces a file atomically, so that a crash leaves either the old contents or the new.
    pub(crate) fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.replace_file(path, bytes, |_| Ok(()))
    }

    /// Replaces a file atomically after syncing the new contents to disk, which also covers a power failure.
    pub(crate) fn write_durably(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.replace_file(path, bytes, File::sync_all)
    }

    /// Like `write_durably`, for an existing file, whose permissions are kept.
    pub(crate) fn rewrite(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.replace_file(path, bytes, |file| {
            file.set_permissions(fs::metadata(self.root.join(path))?.permissions())?;
            file.sync_all()
        })
    }

    fn replace_file(&self, path: &str, bytes: &[u8], sync: impl Fn(&File) -> io::Result<()>) -> Result<()> {
        let target = self.resolve_path(path)?;
        // The name is fixed, so that the next write removes a temporary file that a killed process left.
        let temporary_path =
            target.with_file_name(format!(".{}.part", target.file_name().unwrap_or_default().display()));
        let write_and_rename = || {
            let mut file = File::create_new(&temporary_path).or_else(|_| {
                fs::create_dir_all(target.parent().unwrap_or(&self.root))?;
                fs::remove_file(&temporary_path).ok();
                File::create_new(&temporary_path)
            })?;
            file.write_all(bytes)?;
            sync(&file)?;
            fs::rename(&temporary_path, &target)
        };
        let result = write_and_rename();
        if result.is_err() {
            fs::remove_file(&temporary_path).ok();
        }
        result.map_err(wrap_error(format!("write {path}")))
    }

    /// Removes a file if it exists, and then each parent directory that is empty.
    pub(crate) fn remove(&self, path: &str) -> Result<()> {
        let (directory, file_name) = path.rsplit_once('/').unwrap_or(("", path));
        let directory = self.resolve_path(directory)?;
        if let Err(cause) = fs::remove_file(directory.join(file_name))
            && cause.kind() != io::ErrorKind::NotFound
        {
            return Err(wrap_error(format!("remove {path}"))(cause));
        }
        // `remove_dir` fails at the first directory that is not empty, which ends the iteration.
        directory.ancestors().take_while(|&ancestor| ancestor != self.root).try_for_each(fs::remove_dir).ok();
        Ok(())
    }
}

/// Fails if the `size` of the file `path` exceeds `max_bytes`.
pub(super) fn check_file_size(path: &str, size: u64, max_bytes: u64) -> Result<()> {
    if size > max_bytes {
        return Err(error(format!(
            "{path} has {size} bytes, which exceeds the limit of {} MiB",
            max_bytes >> 20
        )));
    }
    Ok(())
}

fn is_hidden(path: &Path) -> bool {
    path.iter().any(|component| component != ".." && component.as_encoded_bytes().starts_with(b"."))
}
