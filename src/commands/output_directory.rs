//! Writes a site to its output directory, changing and removing only files that benchbook wrote.

use crate::diagnostic::{Result, error, wrap_error};
use crate::files::RootDirectory;
use crate::layout::RESERVED_DIRECTORIES;
use crate::limits;
use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;

/// The file that lists the paths that benchbook wrote, one on each line.
const MANIFEST_FILE_NAME: &str = ".benchbook-files";

/// The output directory during one build.
pub(crate) struct OutputDirectory {
    pub directory: RootDirectory,
    /// The command-line option that selects the directory.
    option: &'static str,
    /// The paths that the manifest listed before this build.
    previous_paths: HashSet<String>,
    manifest: Mutex<ManifestUpdate>,
}

#[derive(Default)]
struct ManifestUpdate {
    /// The paths that this build has written.
    paths: BTreeSet<String>,
    /// The manifest, opened for appending when the first new path is added.
    file: Option<File>,
}

impl OutputDirectory {
    /// Resolves `requested_path`, or `site/` by default, and checks that a site can go there. Writes nothing.
    pub(crate) fn resolve_path(book: &RootDirectory, requested_path: Option<&Path>) -> Result<RootDirectory> {
        let directory = match requested_path {
            Some(path) => RootDirectory::new(path)?,
            None => RootDirectory { root: book.resolve_path("site")? },
        };
        let reserved_parent = RESERVED_DIRECTORIES
            .into_iter()
            .find(|name| book.resolve_path(name).is_ok_and(|reserved| directory.root.starts_with(reserved)));
        let reason = if let Some(name) = reserved_parent {
            format!("it is inside the book's {name}/")
        } else if book.root.starts_with(&directory.root) {
            "it contains the book".into()
        } else if directory.root.is_file() {
            "it is a file".into()
        } else {
            return Ok(directory);
        };
        Err(error(format!("cannot use {} as the output directory: {reason}", directory.root.display()))
            .with_hint("pass a separate directory to `--out`"))
    }

    /// Reads the manifest. It is untrusted, so absolute and hidden paths and those with `..` are ignored.
    pub(crate) fn open(directory: RootDirectory, option: &'static str) -> OutputDirectory {
        let manifest = directory.read(MANIFEST_FILE_NAME, limits::MAX_ASSET_BYTES).unwrap_or_default();
        let is_safe =
            |path: &&str| !path.split(['/', '\\']).any(|name| name.is_empty() || name.starts_with('.'));
        let previous_paths =
            String::from_utf8_lossy(&manifest).lines().filter(is_safe).map(str::to_owned).collect();
        OutputDirectory { directory, option, previous_paths, manifest: Mutex::default() }
    }

    /// Writes a file unless it already contains `bytes`. Refuses to overwrite one that is not in the manifest.
    pub(crate) fn write_file(&self, path: &str, bytes: &[u8]) -> Result<()> {
        let full_path = self.directory.root.join(path);
        let existing_size = fs::symlink_metadata(&full_path).ok().map(|metadata| metadata.len());
        let is_unchanged = existing_size == Some(bytes.len() as u64)
            && self.directory.read(path, limits::MAX_ASSET_BYTES).is_ok_and(|existing| existing == bytes);
        if existing_size.is_some() && !is_unchanged && !self.previous_paths.contains(path) {
            return Err(error(format!(
                "cannot overwrite {}: benchbook did not write it",
                full_path.display()
            ))
            .with_hint(format!("move it, or choose another `{}`", self.option)));
        }
        self.add_to_manifest(path)?;
        if is_unchanged { Ok(()) } else { self.directory.write(path, bytes) }
    }

    /// Lists `path` before its file is written, so that a crash cannot leave a file that is not listed.
    fn add_to_manifest(&self, path: &str) -> Result<()> {
        let mut manifest = self.manifest.lock().expect("the mutex is not poisoned");
        manifest.paths.insert(path.to_owned());
        if self.previous_paths.contains(path) {
            return Ok(());
        }
        let file = match &mut manifest.file {
            Some(file) => file,
            unopened => unopened.insert(self.open_manifest()?),
        };
        file.write_all(format!("{path}\n").as_bytes())
            .map_err(wrap_error(format!("write {MANIFEST_FILE_NAME}")))
    }

    fn open_manifest(&self) -> Result<File> {
        let path = self.directory.resolve_path(MANIFEST_FILE_NAME)?;
        fs::create_dir_all(&self.directory.root)
            .and_then(|()| File::options().create(true).append(true).open(path))
            .map_err(wrap_error(format!("write in {}", self.directory.root.display())))
    }

    /// Adds the file without which GitHub Pages hides directories whose names start with `_`.
    pub(crate) fn disable_jekyll(&self) -> Result<()> {
        if self.directory.root.join(".nojekyll").exists() {
            Ok(())
        } else {
            self.directory.write(".nojekyll", b"")
        }
    }

    /// Removes the files that earlier builds wrote and this one did not, and rewrites the manifest.
    pub(crate) fn finish(self) -> Result<()> {
        let ManifestUpdate { paths, file } = self.manifest.into_inner().expect("the mutex is not poisoned");
        let mut is_manifest_outdated = file.is_some();
        // Windows cannot replace a file that is open.
        drop(file);
        for obsolete_path in self.previous_paths.iter().filter(|path| !paths.contains(*path)) {
            self.directory.remove(obsolete_path)?;
            is_manifest_outdated = true;
        }
        if !is_manifest_outdated {
            return Ok(());
        }
        let listing: String = paths.iter().map(|path| format!("{path}\n")).collect();
        self.directory.write(MANIFEST_FILE_NAME, listing.as_bytes())
    }
}
