//! Installed npm packages, read from `node_modules` without starting Node.js.

use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Precedes a package's name in a record's `with`, where a Python package may have the same name.
pub(super) const RECORD_PREFIX: &str = "npm:";

/// The packages that a file in one directory can import, nearest first.
pub(super) struct InstalledPackages(Vec<Package>);

struct Package {
    /// With its scope, if any, as in `@noble/hashes`.
    name: String,
    directory: PathBuf,
    /// Read when it is first needed, since a project may have thousands of packages.
    version: OnceLock<Option<String>>,
}

#[derive(Deserialize)]
struct Manifest {
    version: String,
}

impl InstalledPackages {
    /// Lists the `node_modules` of `directory` and of each of its ancestors.
    pub(super) fn scan(directory: &Path) -> InstalledPackages {
        let mut packages = Vec::new();
        for ancestor in directory.ancestors() {
            add_packages(&ancestor.join("node_modules"), "", &mut packages);
        }
        InstalledPackages(packages)
    }

    /// `name` is a key of a record's `with`, or an identifier of a `when` condition.
    pub(super) fn get_version(&self, name: &str) -> Option<&str> {
        let package = match name.strip_prefix(RECORD_PREFIX) {
            Some(exact_name) => self.0.iter().find(|package| package.name == exact_name),
            None => self.0.iter().find(|package| package.get_identifier() == name),
        }?;
        package.version.get_or_init(|| package.read_version()).as_deref()
    }
}

fn add_packages(directory: &Path, scope_prefix: &str, packages: &mut Vec<Package>) {
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        let name = format!("{scope_prefix}{}", entry.file_name().display());
        if scope_prefix.is_empty() && name.starts_with('@') {
            add_packages(&entry.path(), &format!("{name}/"), packages);
        } else {
            packages.push(Package { name, directory: entry.path(), version: OnceLock::new() });
        }
    }
}

impl Package {
    /// Its name in a `when` condition: `noble_hashes` for `@noble/hashes`.
    fn get_identifier(&self) -> String {
        self.name.trim_prefix('@').replace(['/', '-', '.'], "_")
    }

    fn read_version(&self) -> Option<String> {
        let bytes = fs::read(self.directory.join("package.json")).ok()?;
        Some(serde_json::from_slice::<Manifest>(&bytes).ok()?.version)
    }
}
