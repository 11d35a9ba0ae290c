//! Reads Cargo's JSON: the resolved dependency graph, and what a build produced for each package.

use crate::files;
use crate::languages::installer::format_git_version;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The output of `cargo metadata`.
#[derive(Deserialize)]
pub(super) struct Graph {
    packages: Vec<Package>,
    resolve: Resolution,
}

#[derive(Deserialize)]
pub(super) struct Package {
    pub id: String,
    name: String,
    version: String,
    /// Absent for a path crate.
    source: Option<String>,
    manifest_path: PathBuf,
}

#[derive(Deserialize)]
struct Resolution {
    root: String,
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Edge>,
    features: Vec<String>,
}

#[derive(Deserialize)]
struct Edge {
    /// The name by which code refers to the dependency.
    name: String,
    pkg: String,
}

/// The lines of `cargo build --message-format json` that matter here.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact { package_id: String, target: Target, profile: Profile, filenames: Vec<PathBuf> },
    BuildScriptExecuted { package_id: String, linked_paths: Vec<String> },
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Profile {
    opt_level: String,
}

/// A crate that book.yaml declares, after it has been built.
#[derive(Serialize, Deserialize)]
pub(super) struct BuiltCrate {
    /// The name by which code refers to it.
    pub name: String,
    /// Includes the commit of a crate from git.
    pub version: String,
    /// A digest of the versions and features of it and its dependencies. It is the same in every clone.
    pub graph_digest: String,
    /// Its own compiled files.
    pub library_paths: Vec<PathBuf>,
    /// The compiled files of it and its dependencies.
    pub artifact_paths: Vec<PathBuf>,
    /// The directories of native libraries that build scripts gave, as values for rustc's `-L`.
    pub native_search_paths: Vec<String>,
    /// The directories of the path crates among it and its dependencies.
    pub local_paths: Vec<PathBuf>,
}

impl Package {
    /// The canonical path of its directory.
    pub(super) fn get_directory(&self) -> PathBuf {
        let directory = self.manifest_path.parent().unwrap_or(Path::new(""));
        files::resolve_links(directory).unwrap_or_else(|_| directory.to_owned())
    }

    fn format_version(&self) -> String {
        let git_source = self.source.as_deref().filter(|source| source.starts_with("git+"));
        format_git_version(&self.version, git_source.and_then(|source| Some(source.rsplit_once('#')?.1)))
    }
}

impl Graph {
    /// `output` may also have warnings.
    pub(super) fn parse(output: &str) -> Option<Graph> {
        output.lines().find_map(|line| serde_json::from_str(line).ok())
    }

    pub(super) fn list_path_crates(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| package.source.is_none() && package.id != self.resolve.root)
    }

    /// The root's direct dependencies, given the output of `cargo build`.
    pub(super) fn list_built_crates(&self, build_output: &str) -> Vec<BuiltCrate> {
        let messages =
            Vec::from_iter(build_output.lines().filter_map(|line| serde_json::from_str(line).ok()));
        let edges = self.find_node(&self.resolve.root).into_iter().flat_map(|root| &root.deps);
        edges.filter_map(|edge| self.describe_crate(edge, &messages)).collect()
    }

    fn describe_crate(&self, edge: &Edge, messages: &[Message]) -> Option<BuiltCrate> {
        let mut ids = BTreeSet::new();
        self.add_dependencies(&edge.pkg, &mut ids);
        let describe_package = |id: &&str| {
            let package = self.find_package(id)?;
            Some(json!([package.name, package.format_version(), self.find_node(id)?.features]).to_string())
        };
        let descriptions = BTreeSet::from_iter(ids.iter().filter_map(describe_package));
        let path_crates = self.list_path_crates().filter(|package| ids.contains(&*package.id));
        let mut built = BuiltCrate {
            name: edge.name.clone(),
            version: self.find_package(&edge.pkg)?.format_version(),
            graph_digest: files::compute_digest(String::from_iter(descriptions)),
            library_paths: Vec::new(),
            artifact_paths: Vec::new(),
            native_search_paths: Vec::new(),
            local_paths: path_crates.map(Package::get_directory).collect(),
        };
        for message in messages {
            match message {
                Message::CompilerArtifact { package_id, target, profile, filenames }
                    if ids.contains(&**package_id) =>
                {
                    let paths =
                        Vec::from_iter(filenames.iter().filter(|path| target.is_library(path)).cloned());
                    built.artifact_paths.extend_from_slice(&paths);
                    // A crate that a build script also uses is compiled a second time, without optimisation.
                    let is_preferred = built.library_paths.is_empty() || profile.opt_level != "0";
                    if *package_id == edge.pkg && !paths.is_empty() && is_preferred {
                        built.library_paths = paths;
                    }
                }
                Message::BuildScriptExecuted { package_id, linked_paths } if ids.contains(&**package_id) => {
                    built.native_search_paths.extend_from_slice(linked_paths);
                }
                Message::CompilerArtifact { .. } | Message::BuildScriptExecuted { .. } => {}
            }
        }
        Some(built)
    }

    /// Adds `id` and everything that it depends on to `ids`.
    fn add_dependencies<'a>(&'a self, id: &'a str, ids: &mut BTreeSet<&'a str>) {
        if ids.insert(id) {
            for edge in self.find_node(id).into_iter().flat_map(|node| &node.deps) {
                self.add_dependencies(&edge.pkg, ids);
            }
        }
    }

    fn find_node(&self, id: &str) -> Option<&Node> {
        self.resolve.nodes.iter().find(|node| node.id == id)
    }

    fn find_package(&self, id: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.id == id)
    }
}

impl Target {
    /// Whether rustc can load this target's file at `path` as a crate.
    fn is_library(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let is_macro = self.kind.iter().any(|kind| kind == "proc-macro");
        extension == "rlib"
            || extension == "rmeta"
            || is_macro && extension == std::env::consts::DLL_EXTENSION
    }
}
