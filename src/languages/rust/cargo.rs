//! Builds the `crates` of book.yaml in a generated Cargo project, and keeps a receipt of that build.

use super::graph::{BuiltCrate, Graph};
use super::manifest::generate_manifest;
use crate::diagnostic::{Diagnostic, Result, error, wrap_error};
use crate::files;
use crate::inputs::{InputRecorder, Inputs, LocalProjects};
use crate::languages::discovery::{DiscoveryContext, diagnose_missing_tool};
use crate::languages::installer::{MAX_OUTPUT_LINES, capture_output, find_last_mention};
use crate::languages::interface::Toolchain;
use crate::layout::LOCAL_DIRECTORY;
use crate::limits;
use crate::machine::Machine;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

const MANIFEST_FILE: &str = "Cargo.toml";
const LOCK_FILE: &str = "Cargo.lock";
const RECEIPT_FILE: &str = "receipt.json";

/// What a successful build used and produced.
#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    /// A digest of the manifest, the lock file and the compiler.
    key: String,
    pub crates: Vec<BuiltCrate>,
    /// Cargo's configuration files and variables.
    pub configuration: Inputs,
    /// The source of each path crate, by its directory.
    pub sources: BTreeMap<PathBuf, Inputs>,
    pub artifacts: Inputs,
}

pub(super) struct CargoProject<'a> {
    context: &'a DiscoveryContext<'a>,
    compiler: &'a dyn Toolchain,
    manifest: String,
    /// Relative to the book's root. Machines that share a checkout may each compile for their own processor.
    directory: String,
}

impl<'a> CargoProject<'a> {
    pub(super) fn new(context: &'a DiscoveryContext, compiler: &'a dyn Toolchain) -> CargoProject<'a> {
        let manifest = generate_manifest(&context.crates, &context.get_chapters_path());
        let directory = format!("{LOCAL_DIRECTORY}/cargo/{}", Machine::detect_hardware().get_hardware_name());
        CargoProject { context, compiler, manifest, directory }
    }

    pub(super) fn load_receipt(&self) -> Option<Receipt> {
        serde_json::from_slice(&self.context.book_root.read(&self.get_path(RECEIPT_FILE), u64::MAX).ok()?)
            .ok()
    }

    /// Why `built`, which is one of the crates of `receipt`, must be built again.
    pub(super) fn find_outdated_cause(&self, receipt: &Receipt, built: &BuiltCrate) -> Option<String> {
        let book_root = &self.context.book_root;
        if receipt.key != self.compute_key() || !receipt.configuration.are_current(book_root) {
            return Some(format!("`crates`, {LOCK_FILE} or Cargo's configuration changed"));
        }
        let is_current = built.local_paths.iter().all(|path| receipt.sources[path].are_current(book_root));
        (!is_current).then(|| format!("the source of the crate {} changed", built.name))
    }

    /// Builds the crates, unless the last build is still valid.
    pub(super) fn update(&self, announce: &dyn Fn(&str)) -> Result<Receipt> {
        let is_current = |receipt: &Receipt| {
            receipt.key == self.compute_key()
                && receipt.artifacts.are_current(&self.context.book_root)
                && receipt.crates.iter().all(|built| self.find_outdated_cause(receipt, built).is_none())
        };
        if let Some(receipt) =
            self.load_receipt().filter(|receipt| self.context.trusts_caches && is_current(receipt))
        {
            return Ok(receipt);
        }
        announce(&format!("Building the crates of {}/book.yaml", self.context.chapters_directory));
        self.write_project()?;
        let receipt = self.build()?;
        let bytes =
            serde_json::to_vec(&receipt).map_err(wrap_error("serialise the receipt of the crates"))?;
        self.context.book_root.write(&self.get_path(RECEIPT_FILE), &bytes)?;
        Ok(receipt)
    }

    fn write_project(&self) -> Result<()> {
        let DiscoveryContext { book_root, chapters_directory, crates, .. } = self.context;
        if self.context.get_chapters_path().join(MANIFEST_FILE).exists() {
            return Err(error(format!(
                "`crates` would overwrite the lock file of {chapters_directory}/{MANIFEST_FILE}"
            ))
            .with_span(&crates[0].span)
            .with_hint("move that crate to a directory of its own"));
        }
        book_root.write(&self.get_path(MANIFEST_FILE), self.manifest.as_bytes())?;
        book_root.write(&self.get_path("lib.rs"), b"")?;
        match self.read_lock_file() {
            Some(lock) => book_root.write(&self.get_path(LOCK_FILE), lock.as_bytes()),
            None => book_root.remove(&self.get_path(LOCK_FILE)),
        }
    }

    fn build(&self) -> Result<Receipt> {
        let book_root = &self.context.book_root;
        let configuration = Inputs::read_build_files(self.list_configuration_paths(), book_root);
        let output =
            self.run_cargo(&["metadata", "--format-version=1", "--filter-platform=host-tuple"], None)?;
        let graph =
            Graph::parse(&output).ok_or_else(|| error("cannot parse the output of `cargo metadata`"))?;

        // Cargo would miss an edit that has an older modification time, and the tracer sees only what is compiled.
        let packages =
            Vec::from_iter(graph.list_path_crates().map(|package| format!("--package={}", package.id)));
        let recorder = InputRecorder::default();
        if !packages.is_empty() {
            let arguments = ["clean", "--release"].into_iter().chain(packages.iter().map(String::as_str));
            self.run_cargo(&Vec::from_iter(arguments), None)?;
        }
        let arguments = ["build", "--release", "--message-format=json-render-diagnostics"];
        let crates = graph
            .list_built_crates(&self.run_cargo(&arguments, (!packages.is_empty()).then_some(&recorder))?);

        let lock = book_root.read(&self.get_path(LOCK_FILE), limits::MAX_TEXT_FILE_BYTES)?;
        if self.read_lock_file().is_none_or(|committed_lock| committed_lock.as_bytes() != lock) {
            book_root.write(&self.get_committed_lock_path(), &lock)?;
        }
        let paths = Vec::from_iter(graph.list_path_crates().map(|package| package.get_directory()));
        // Cargo ignores a dependency's own lock file.
        let excluded_paths = Vec::from_iter(paths.iter().map(|path| path.join(LOCK_FILE)));
        let sources = LocalProjects { paths: &paths, excluded_paths: &excluded_paths, book_root }
            .collect_sources(&recorder);
        let artifact_paths = crates.iter().flat_map(|built| built.artifact_paths.clone());
        let artifacts = Inputs::read_build_files(artifact_paths, book_root);
        Ok(Receipt {
            key: self.compute_key(),
            crates,
            configuration,
            sources: paths.into_iter().zip(sources).collect(),
            artifacts,
        })
    }

    /// Cargo runs where rustc does, so that the same rust-toolchain.toml applies.
    fn run_cargo(&self, arguments: &[&str], recorder: Option<&InputRecorder>) -> Result<String> {
        let cargo_path =
            which::which("cargo").map_err(|_| diagnose_missing_tool("cargo", "Rust, from rustup.rs"))?;
        let directory = self.context.book_root.resolve_path(&self.directory)?;
        let mut command = Command::new(cargo_path);
        command
            .args(arguments)
            .args(["--quiet", "--color=never", "--manifest-path"])
            .arg(directory.join(MANIFEST_FILE));
        command.current_dir(self.context.get_chapters_path());
        command
            .env("CARGO_TARGET_DIR", directory.join("target"))
            .env("CARGO_BUILD_BUILD_DIR", directory.join("target"));
        // A wrapper such as sccache compiles in a server, which is not traced.
        command.env("RUSTC", &self.compiler.get_command()[0]).env("RUSTC_WRAPPER", "");
        // Cargo recovers from being killed, so there is nothing to remove in that case.
        capture_output(command, &directory.join("tmp"), recorder)
            .map_err(|output| self.diagnose_failure(&output))
    }

    /// Quotes `output` from its first error, at the declaration of the crate that it mentions last.
    fn diagnose_failure(&self, output: &str) -> Diagnostic {
        let root_prefix = format!("{}{}", self.context.book_root.root.display(), std::path::MAIN_SEPARATOR);
        let output = output.replace(&root_prefix, "");
        let lines = Vec::from_iter(output.lines().filter(|line| !line.starts_with("{\"")));
        let error_lines = &lines[lines.iter().position(|line| line.starts_with("error")).unwrap_or(0)..];
        let text = error_lines.join("\n");
        let crates = &self.context.crates;
        let mentions = crates
            .iter()
            .filter_map(|declared| Some((find_last_mention(&text, declared.get_package_name())?, declared)));
        let diagnostic = match mentions.max_by_key(|&(offset, _)| offset) {
            Some((_, declared)) => {
                error(format!("cannot build the crate `{}`", declared.name)).with_span(&declared.span)
            }
            None => error("cannot build `crates`").with_span(&crates[0].span),
        };
        diagnostic
            .with_note(error_lines[..error_lines.len().min(MAX_OUTPUT_LINES)].join("\n").trim_end())
            .with_hint("`build --frozen` renders the committed records, and needs no tools")
    }

    fn list_configuration_paths(&self) -> Vec<PathBuf> {
        let chapters_path = self.context.get_chapters_path();
        let default_home = || std::env::home_dir().map(|home| home.join(".cargo"));
        let cargo_home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default_home);
        let directories =
            chapters_path.ancestors().map(|directory| directory.join(".cargo")).chain(cargo_home);
        directories.flat_map(|directory| [directory.join("config.toml"), directory.join("config")]).collect()
    }

    fn compute_key(&self) -> String {
        let key = json!([
            self.manifest,
            self.read_lock_file(),
            self.compiler.get_version(),
            self.compiler.get_command()
        ]);
        files::compute_digest(key.to_string())
    }

    /// The committed lock file, with `\n` line endings.
    fn read_lock_file(&self) -> Option<String> {
        let bytes =
            self.context.book_root.read(&self.get_committed_lock_path(), limits::MAX_TEXT_FILE_BYTES).ok()?;
        Some(String::from_utf8_lossy_owned(bytes).replace("\r\n", "\n"))
    }

    fn get_committed_lock_path(&self) -> String {
        format!("{}/{LOCK_FILE}", self.context.chapters_directory)
    }

    fn get_path(&self, file_name: &str) -> String {
        format!("{}/{file_name}", self.directory)
    }
}
