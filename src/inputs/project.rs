//! The source of the author's own packages and crates: those inputs of their build that can change its product.

use super::recorder::InputRecorder;
use super::set::{Access, Input, Inputs};
use super::{origin, variables};
use crate::files::{self, FileTree, RootDirectory};
use crate::layout::CHAPTERS_DIRECTORY;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// The variables and patterns that configure the compilers which a package manager runs.
const COMPILER_VARIABLES: &str = "CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS RUSTFLAGS CARGO_ENCODED_RUSTFLAGS \
    CARGO_BUILD_RUSTFLAGS CARGO_BUILD_TARGET CARGO_PROFILE_RELEASE_*";
/// Prefixes of the files that a build copies into metadata. A README may even hold the book's own numbers.
const DOCUMENT_PREFIXES: [&str; 7] =
    ["README", "LICENSE", "LICENCE", "COPYING", "NOTICE", "AUTHORS", "CHANGELOG"];
const DOCUMENT_EXTENSIONS: [&str; 4] = ["", "md", "rst", "txt"];
/// A directory that has one of these entries is a cache, such as Cargo's `target`, or a site.
const OUTPUT_MARKERS: [&str; 2] = ["CACHEDIR.TAG", ".benchbook-files"];

/// The local projects that one command built.
pub(crate) struct LocalProjects<'a> {
    /// The canonical path of each project's directory or archive.
    pub paths: &'a [PathBuf],
    /// Canonical paths that the command read for another purpose than to build a project.
    pub excluded_paths: &'a [PathBuf],
    pub book_root: &'a RootDirectory,
}

impl Inputs {
    /// The present state of the files at `paths`, which need not exist, and of the compilers' variables.
    pub(crate) fn read_build_files(
        paths: impl IntoIterator<Item = PathBuf>,
        book_root: &RootDirectory,
    ) -> Inputs {
        let files = paths.into_iter().map(|path| Input::read(path, Access::Read, book_root)).collect();
        let mut inputs = Inputs { files, ..Inputs::default() };
        inputs.add_variables(COMPILER_VARIABLES.split_whitespace().map(str::to_owned));
        inputs
    }

    fn add_variables(&mut self, names: impl IntoIterator<Item = String>) {
        let names = names.into_iter().filter(|name| !variables::is_location(name));
        self.variables.extend(names.map(|name| (name.clone(), variables::compute_digest(&name))));
    }
}

impl LocalProjects<'_> {
    /// The source of each of `paths`, given the `recorder` that ran the command.
    pub(crate) fn collect_sources(&self, recorder: &InputRecorder) -> Vec<Inputs> {
        let mut observed = recorder.collect_inputs(self.book_root).files;
        observed.retain(|input| match input.access {
            Access::Write => false,
            // Version control reads the metadata of every file.
            Access::Stat => input.digest.is_none(),
            Access::Search | Access::Read | Access::Execute | Access::Start => true,
        });
        for input in &mut observed {
            input.path = resolve_parent(&input.path);
        }
        let collect_source = |project: &PathBuf| {
            let mut inputs =
                Vec::from_iter(observed.iter().filter(|input| self.is_source(&input.path, project)).cloned());
            // A tool that answers from its cache reads nothing.
            if !recorder.is_complete() || !inputs.iter().any(is_existing_file) {
                inputs.clear();
                self.add_committable_paths(project, project, &mut inputs);
            }
            self.create_source(project, inputs)
        };
        self.paths.iter().map(collect_source).collect()
    }

    /// Whether `path` can affect what `project` installs.
    fn is_source(&self, path: &Path, project: &Path) -> bool {
        let repository = files::find_repository_root(&self.book_root.root);
        let owner = self.paths.iter().filter(|owner| path.starts_with(owner)).max();
        // One command builds every project, so another project's manifest or data may have been read for this one.
        let is_module = path.extension().is_some_and(|extension| extension == "rs" || extension == "py");
        let base = match owner {
            Some(owner) if owner == project || owner.is_dir() && !is_module => owner,
            None if project.is_dir() && path.starts_with(repository) => repository,
            _ => return false,
        };
        let chapters_path = self.book_root.root.join(CHAPTERS_DIRECTORY);
        let mut entries = path.ancestors().take_while(|&entry| entry != base);
        !origin::is_irrelevant(path)
            && !origin::is_in_installation(path, base)
            && !entries.any(|entry| {
                entry == chapters_path
                    || self.excluded_paths.iter().any(|excluded| excluded == entry)
                    || is_generated(entry)
                    || is_document(entry) && entry.parent().is_some_and(|parent| project.starts_with(parent))
            })
    }

    /// The fallback where there is no tracer: adds `path`, and everything below it that git does not ignore.
    fn add_committable_paths(&self, path: &Path, project: &Path, inputs: &mut Vec<Input>) {
        if !self.is_source(path, project) {
            return;
        }
        inputs.push(Input::read(path.to_owned(), Access::Read, self.book_root));
        if path.is_dir() && !path.is_symlink() {
            let names = FileTree::Disk(RootDirectory { root: path.to_owned() }).list_committable_names("");
            for name in names.iter().filter(|name| !name.starts_with('.')) {
                self.add_committable_paths(&path.join(name), project, inputs);
            }
        }
    }

    /// A build lists many directories. Every name matters in one from which it took files. In the project's
    /// own directory, and in a package's other subdirectories, only a new module does.
    fn create_source(&self, project: &Path, inputs: Vec<Input>) -> Inputs {
        let read_paths = Vec::from_iter(
            inputs.iter().filter(|input| is_existing_file(input)).map(|input| input.path.clone()),
        );
        let source_directories: HashSet<&Path> = read_paths
            .iter()
            .flat_map(|path| path.ancestors())
            .filter(|path| !project.starts_with(path))
            .collect();
        let mut source = Inputs::read_build_files([], self.book_root);
        for input in inputs {
            let path = input.path.as_path();
            if !input.is_directory() || source_directories.contains(path) {
                source.files.push(input);
            } else if path == project
                || path.parent().is_some_and(|parent| source_directories.contains(parent))
            {
                source.files.push(Input::read(input.path, Access::Search, self.book_root));
            }
        }
        // A build script or a macro reads variables from a copy of the environment, which no tracer sees.
        let scripts = read_paths.iter().filter(|path| {
            path.extension().is_some_and(|extension| {
                extension == "rs" || extension == "py" && path.parent() == Some(project)
            })
        });
        let texts = Vec::from_iter(scripts.filter_map(|path| std::fs::read_to_string(path).ok()));
        source.add_variables(BTreeSet::from_iter(texts.iter().flat_map(|text| variables::find_names(text))));
        source
    }
}

fn is_existing_file(input: &Input) -> bool {
    input.digest.is_some() && !input.is_directory()
}

/// `path` with the symbolic links of its directory resolved.
fn resolve_parent(path: &Path) -> PathBuf {
    let resolve = || Some(files::resolve_links(path.parent()?).ok()?.join(path.file_name()?));
    resolve().unwrap_or_else(|| path.to_owned())
}

/// Whether `path` belongs to git, or is the output of a tool.
fn is_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(".git")
        || name.starts_with(".benchbook")
        || name.ends_with(".egg-info")
        || OUTPUT_MARKERS.iter().any(|marker| path.join(marker).exists())
}

/// True for `LICENSE.APACHE` and `readme.md`, and false for `license.py` and a package called `authors`.
fn is_document(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    let is_text = !path.is_dir() && DOCUMENT_EXTENSIONS.iter().any(|&known| extension == known);
    let name = if is_text { name.to_uppercase() } else { name.into_owned() };
    DOCUMENT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}
