//! The toolchain of a book that has `crates`: rustc, with the libraries that Cargo has built.

use super::cargo::{CargoProject, Receipt};
use super::graph::BuiltCrate;
use crate::diagnostic::{Result, error};
use crate::files;
use crate::inputs::Inputs;
use crate::languages::discovery::{DiscoveryContext, ToolchainAccess};
use crate::languages::interface::Toolchain;
use crate::languages::program::{BuildRequest, BuiltProgram};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

/// Precedes a crate's name in a record's `with`, where a Python package may have the same name.
pub(super) const VERSION_PREFIX: &str = "crate:";
/// Precedes a crate's name in the key of its `graph_digest` in a record's `with`.
pub(crate) const GRAPH_PREFIX: &str = "crate-graph:";

struct CrateToolchain {
    compiler: Arc<dyn Toolchain>,
    receipt: Result<Receipt>,
    /// By the name of the crate. Empty unless access is read-only.
    outdated_causes: HashMap<String, String>,
}

/// Returns `compiler` if the book has no crates. Otherwise builds them, if `context` allows that.
pub(super) fn add_crates(context: &DiscoveryContext, compiler: Arc<dyn Toolchain>) -> Arc<dyn Toolchain> {
    if context.crates.is_empty() {
        return compiler;
    }
    let project = CargoProject::new(context, &*compiler);
    let mut outdated_causes = HashMap::new();
    let receipt = match context.access {
        ToolchainAccess::Install(announce) => project.update(announce),
        ToolchainAccess::ReadOnly => project
            .load_receipt()
            .ok_or_else(|| error("the crates are missing until `build` has run"))
            .inspect(|receipt| {
                let find_cause = |built: &BuiltCrate| {
                    Some((built.name.clone(), project.find_outdated_cause(receipt, built)?))
                };
                outdated_causes.extend(receipt.crates.iter().filter_map(find_cause));
            }),
    };
    Arc::new(CrateToolchain { compiler, receipt, outdated_causes })
}

impl CrateToolchain {
    fn get_crates(&self) -> &[BuiltCrate] {
        self.receipt.as_ref().map_or(&[], |receipt| &receipt.crates)
    }

    /// `key` is a key of a record's `with`, or an identifier of a `when` condition.
    fn find_crate(&self, key: &str) -> Option<&BuiltCrate> {
        let name = key.trim_prefix(VERSION_PREFIX).trim_prefix(GRAPH_PREFIX);
        self.get_crates().iter().find(|built| built.name == name)
    }

    /// Compiles `request` with only `crates` available, so that it can depend on no other.
    fn build_with_crates(&self, request: &BuildRequest, crates: &[&BuiltCrate]) -> Result<BuiltProgram> {
        if crates.is_empty() {
            return self.compiler.build_program(request);
        }
        let receipt = self.receipt.as_ref().map_err(Clone::clone)?;
        let mut flags =
            Vec::from_iter(BTreeSet::from_iter(crates.iter().flat_map(|built| list_compiler_flags(built))));
        // The compile cache does not watch generated files, so its key must change with each of Cargo's builds.
        let build_digest = files::compute_digest(serde_json::to_vec(receipt).unwrap_or_default());
        flags.push(format!("--cfg=bb_crates_{build_digest}"));
        flags.extend_from_slice(request.flags);
        let mut program = self.compiler.build_program(&BuildRequest {
            flags: &flags,
            setups: request.setups.clone(),
            points: request.points.clone(),
            ..*request
        })?;

        let inputs = &mut program.build_inputs;
        inputs.add_build_inputs(&receipt.configuration);
        for built in crates {
            inputs.files.extend(
                receipt
                    .artifacts
                    .files
                    .iter()
                    .filter(|input| built.library_paths.contains(&input.path))
                    .cloned(),
            );
            for path in &built.local_paths {
                inputs.add_build_inputs(&receipt.sources[path]);
            }
        }
        Ok(program)
    }
}

impl Toolchain for CrateToolchain {
    fn get_version(&self) -> &str {
        self.compiler.get_version()
    }

    fn get_command(&self) -> Vec<String> {
        self.compiler.get_command()
    }

    /// A case gets the crates that its code names. If those are not enough, as when an included file or a
    /// macro names another, it gets them all.
    fn build_program(&self, request: &BuildRequest) -> Result<BuiltProgram> {
        let all_crates = Vec::from_iter(self.get_crates());
        let all_code = request.setups.iter().copied().chain([request.prepare, request.body, request.cleanup]);
        let mut named_crates = all_crates.clone();
        named_crates.retain(|built| all_code.clone().any(|code| names_crate(&code.text, &built.name)));
        match self.build_with_crates(request, &named_crates) {
            Err(_) if named_crates.len() < all_crates.len() => self.build_with_crates(request, &all_crates),
            result => result,
        }
    }

    fn check_installation(&self) -> Result<()> {
        self.receipt.as_ref().map(drop).map_err(Clone::clone)
    }

    fn get_package_version(&self, name: &str) -> Option<&str> {
        let built = self.find_crate(name)?;
        Some(if name.starts_with(GRAPH_PREFIX) { &built.graph_digest } else { &built.version })
    }

    fn accepts_package_key(&self, key: &str) -> bool {
        key.starts_with(VERSION_PREFIX) || key.starts_with(GRAPH_PREFIX)
    }

    fn get_outdated_cause(&self, name: &str) -> Option<&str> {
        self.outdated_causes.get(name.strip_prefix(VERSION_PREFIX)?).map(String::as_str)
    }

    /// Replaces each library among `inputs`, whose bytes depend on where it was built, with its crate's keys.
    fn resolve_packages(&self, _: &[String], inputs: &mut Inputs) -> Vec<String> {
        let mut keys = Vec::new();
        for built in self.get_crates() {
            if inputs.files.extract_if(.., |input| built.library_paths.contains(&input.path)).count() > 0 {
                keys.extend([VERSION_PREFIX, GRAPH_PREFIX].map(|prefix| format!("{prefix}{}", built.name)));
            }
        }
        keys
    }
}

/// The arguments with which rustc finds `built`, its dependencies and their native libraries.
fn list_compiler_flags(built: &BuiltCrate) -> Vec<String> {
    let mut flags = Vec::from_iter(
        built.library_paths.iter().map(|path| format!("--extern={}={}", built.name, path.display())),
    );
    let directories = built.artifact_paths.iter().filter_map(|path| path.parent());
    flags.extend(directories.map(|directory| format!("-Ldependency={}", directory.display())));
    for search_path in &built.native_search_paths {
        flags.push(format!("-L{search_path}"));
        if cfg!(unix) {
            let directory = search_path.trim_prefix("native=").trim_prefix("all=");
            flags.push(format!("-Clink-arg=-Wl,-rpath,{directory}"));
        }
    }
    flags
}

/// Whether `code` has `name` at the start of a path, or after `use` or `extern crate`.
fn names_crate(code: &str, name: &str) -> bool {
    let is_identifier_character = |character: char| character.is_alphanumeric() || character == '_';
    code.match_indices(name).any(|(offset, _)| {
        let (before, after) = (&code[..offset], &code[offset + name.len()..]);
        let is_word =
            !before.ends_with(is_identifier_character) && !after.starts_with(is_identifier_character);
        is_word && (after.starts_with("::") || before.ends_with("use ") || before.ends_with("crate "))
    })
}
