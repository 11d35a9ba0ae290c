//! Installed Python packages, read from their metadata directories without starting Python.

use super::requirements::{canonicalize, parse_file_url};
use crate::files::RootDirectory;
use crate::inputs::{Access, Inputs};
use crate::languages::installer::format_git_version;
use crate::layout::{CHAPTERS_DIRECTORY, LOCAL_DIRECTORY};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The metadata files in which each line starts with the name of a top-level module.
const MODULE_LISTS: [&str; 2] = ["top_level.txt", "RECORD"];
/// The metadata file of a package that does not come from an index.
const ORIGIN_FILE: &str = "direct_url.json";
const MODULE_EXTENSIONS: [&str; 3] = ["py", "so", "pyd"];

/// The packages on an interpreter's import path.
#[derive(Default)]
pub(super) struct InstalledPackages {
    /// By normalised name.
    packages: BTreeMap<String, Package>,
    /// The book that installed them, unless they belong to an interpreter of the user's.
    book_root: Option<RootDirectory>,
}

struct Package {
    /// Includes the commit of a package from git.
    version: String,
    metadata_directory: PathBuf,
    /// The local directory or archive from which it was installed.
    origin_path: Option<PathBuf>,
    /// Present if benchbook installed it from `origin_path`.
    local: Option<LocalPackage>,
    /// Why a build would install it again.
    outdated_cause: Option<String>,
}

/// A local requirement that has been installed.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LocalPackage {
    /// The canonical path of its directory or archive.
    pub path: PathBuf,
    pub is_editable: bool,
    /// What it was built from. Absent until its installation has finished.
    pub source: Option<Inputs>,
}

impl InstalledPackages {
    /// Where several `directories` have a package, the first takes precedence, as it does for an import.
    pub(super) fn scan_directories(directories: &[PathBuf]) -> InstalledPackages {
        let mut packages = BTreeMap::new();
        for entry in directories.iter().flat_map(fs::read_dir).flatten().flatten() {
            let file_name = entry.file_name();
            let file_name = file_name.to_string_lossy();
            let stem = file_name.strip_suffix(".dist-info").or_else(|| file_name.strip_suffix(".egg-info"));
            let mut fields = stem.unwrap_or("").split('-');
            if let Some(name) = fields.next()
                && let Some(version) = fields.next()
            {
                packages.entry(normalise_name(name)).or_insert_with(|| Package::read(entry.path(), version));
            }
        }
        InstalledPackages { packages, ..InstalledPackages::default() }
    }

    pub(super) fn add_local_packages(
        &mut self,
        local_packages: Vec<LocalPackage>,
        book_root: &RootDirectory,
    ) {
        self.book_root = Some(book_root.clone());
        for package in self.packages.values_mut() {
            package.local = local_packages
                .iter()
                .find(|local| package.origin_path.as_ref() == Some(&local.path))
                .cloned();
        }
    }

    /// `find_cause` receives each package's name, and its path if it is local.
    pub(super) fn mark_outdated(&mut self, find_cause: impl Fn(&str, Option<&PathBuf>) -> Option<String>) {
        for (name, package) in &mut self.packages {
            package.outdated_cause = find_cause(name, package.origin_path.as_ref());
        }
    }

    pub(super) fn get_version(&self, name: &str) -> Option<&str> {
        self.packages.get(&normalise_name(name)).map(|package| package.version.as_str())
    }

    pub(super) fn get_outdated_cause(&self, name: &str) -> Option<&str> {
        self.packages.get(&normalise_name(name))?.outdated_cause.as_deref()
    }

    /// The lines of metadata that give each local package's name and dependencies.
    pub(super) fn read_local_declarations(&self) -> Vec<String> {
        let mut declarations = Vec::new();
        for package in self.packages.values().filter(|package| package.local.is_some()) {
            let metadata = package.read_metadata_file("METADATA");
            let is_declaration =
                |line: &&str| line.starts_with("Name:") || line.starts_with("Requires-Dist:");
            let header = metadata.lines().take_while(|line| !line.is_empty());
            declarations.extend(header.filter(is_declaration).map(str::to_owned));
        }
        declarations
    }

    /// As `Toolchain::resolve_packages`.
    pub(super) fn resolve(&self, modules: &[String], inputs: &mut Inputs) -> Vec<String> {
        let mut names = BTreeSet::from_iter(modules.iter().flat_map(|module| self.find_providers(module)));
        let read_files =
            inputs.files.iter().filter(|input| input.access == Access::Read && input.digest.is_some());
        names.extend(read_files.filter_map(|input| self.find_editable_provider(&input.path)));
        for source in names.iter().filter_map(|&name| self.packages[name].local.as_ref()?.source.as_ref()) {
            inputs.add_build_inputs(source);
        }
        // The same files may come from another requirement later, and then have another source.
        if let Some(book_root) = &self.book_root {
            let paths = names.iter().map(|&name| self.packages[name].metadata_directory.join(ORIGIN_FILE));
            inputs.files.extend(Inputs::read_build_files(paths, book_root).files);
        }
        names.into_iter().cloned().collect()
    }

    /// The names of the packages that provide a top-level module, such as `pillow` for `PIL`.
    fn find_providers(&self, module: &str) -> Vec<&String> {
        if let Some((name, _)) = self.packages.get_key_value(&normalise_name(module)) {
            return vec![name];
        }
        let providers = self.packages.iter().filter(|(_, package)| package.provides_module(module));
        providers.map(|(name, _)| name).collect()
    }

    /// The name of the innermost editable package that has a module at `path`. Its metadata lists no modules.
    fn find_editable_provider(&self, path: &Path) -> Option<&String> {
        let extension = path.extension()?;
        // The modules here belong to the book, even if it is inside the package's directory.
        let chapters_path = self.book_root.as_ref()?.root.join(CHAPTERS_DIRECTORY);
        let is_module = MODULE_EXTENSIONS.iter().any(|&known| extension == known);
        let contains_module = |local: &LocalPackage| {
            let mut directories = path.ancestors().take_while(|&directory| directory != local.path);
            local.is_editable
                && path.starts_with(&local.path)
                && !directories
                    .any(|directory| directory == chapters_path || directory.ends_with(LOCAL_DIRECTORY))
        };
        let providers = self
            .packages
            .iter()
            .filter(|(_, package)| is_module && package.local.as_ref().is_some_and(contains_module));
        providers.max_by_key(|(_, package)| &package.origin_path).map(|(name, _)| name)
    }
}

impl Package {
    fn read(metadata_directory: PathBuf, version: &str) -> Package {
        let bytes = fs::read(metadata_directory.join(ORIGIN_FILE)).unwrap_or_default();
        let direct_url: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let commit = direct_url["vcs_info"]["commit_id"].as_str();
        let origin_path = direct_url["url"]
            .as_str()
            .filter(|_| commit.is_none())
            .and_then(parse_file_url)
            .map(canonicalize);
        let version = format_git_version(version, commit);
        Package { version, metadata_directory, origin_path, local: None, outdated_cause: None }
    }

    fn provides_module(&self, module: &str) -> bool {
        MODULE_LISTS.iter().any(|file_name| {
            self.read_metadata_file(file_name)
                .lines()
                .any(|line| line.split(['/', '.', ',']).next() == Some(module))
        })
    }

    fn read_metadata_file(&self, file_name: &str) -> String {
        fs::read_to_string(self.metadata_directory.join(file_name)).unwrap_or_default()
    }
}

fn normalise_name(name: &str) -> String {
    name.to_lowercase().replace(['-', '.'], "_")
}
