//! Checks out a commit in a temporary directory, as a repository of its own that borrows the user's objects.
//!
//! `git worktree` would register the directory in the user's repository, where a killed process would leave it.

use super::git::{TreeEntry, check_git_output, create_git_command, list_tree, read_git_output, run_git};
use super::ignored_inputs::provide_ignored_inputs;
use super::root_directory::RootDirectory;
use crate::diagnostic::{Result, error, wrap_error};
use crate::platform::ProcessGroup;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const SUBMODULE_MODE: &str = "160000";
/// Settings under which git writes every file of the commit, and nothing in the user's repository.
const CHECKOUT_SETTINGS: [&str; 4] =
    ["core.sparseCheckout=false", "core.splitIndex=false", "core.fsmonitor=false", "submodule.recurse=false"];

/// A commit's files on disk. They are removed on drop, and on Unix also if benchbook is killed.
pub(crate) struct Checkout {
    /// The book's directory in the checkout.
    pub book_directory: RootDirectory,
    _temporary_directory: TempDir,
    /// The guard of each group removes the checkout if benchbook is killed.
    _process_groups: Vec<ProcessGroup>,
}

/// The user's repository, or one of its submodules.
struct SourceRepository {
    git_directory: PathBuf,
    /// Need not exist for a submodule that has since been removed.
    working_tree: PathBuf,
}

/// The state that the checkouts of a repository and its submodules share.
struct CheckoutBuilder<'a> {
    temporary_directory: &'a Path,
    process_groups: Vec<ProcessGroup>,
}

impl Checkout {
    /// Checks out `commit` of the whole repository that contains `book_directory`.
    pub(crate) fn create(book_directory: &Path, commit: &str) -> Result<Checkout> {
        let source = SourceRepository::discover(book_directory)?;
        let temporary_directory =
            TempDir::with_prefix("benchbook-").map_err(wrap_error("create a temporary directory"))?;
        // Some build tools name a package after its directory.
        let name = source.working_tree.file_name().unwrap_or("repository".as_ref());
        let root = RootDirectory::new(&temporary_directory.path().join(name))?;
        let mut builder =
            CheckoutBuilder { temporary_directory: temporary_directory.path(), process_groups: Vec::new() };
        builder.check_out(&source, commit, &root)?;
        let book_prefix = run_git(book_directory, &["rev-parse", "--show-prefix"])?;
        Ok(Checkout {
            book_directory: RootDirectory::new(&root.root.join(book_prefix))?,
            _process_groups: builder.process_groups,
            _temporary_directory: temporary_directory,
        })
    }
}

impl CheckoutBuilder<'_> {
    fn check_out(&mut self, source: &SourceRepository, commit: &str, target: &RootDirectory) -> Result<()> {
        fs::create_dir_all(&target.root).map_err(wrap_error("create a temporary directory"))?;
        let entries = list_tree(&mut source.create_command(target), commit).map_err(|diagnostic| {
            error(format!("{} does not have the commit {commit}", source.working_tree.display()))
                .with_note(diagnostic.notes.concat())
                .with_hint(format!("run `git fetch origin {commit}` in that directory"))
        })?;
        source.initialise_repository(commit, target)?;
        self.write_files(source, commit, target)?;
        for entry in entries.iter().filter(|entry| entry.mode == SUBMODULE_MODE) {
            // As in git, a submodule that was never initialised stays an empty directory.
            let Some(submodule) = source.find_submodule(entry, target) else { continue };
            let submodule_target = RootDirectory::new(&target.resolve_path(&entry.path)?)?;
            self.check_out(&submodule, &entry.object_id, &submodule_target)?;
        }
        if source.working_tree.join(".git").exists() {
            provide_ignored_inputs(&source.working_tree, target)?;
        }
        Ok(())
    }

    /// Runs in the source repository, so that its filters, attributes and LFS store apply.
    fn write_files(&mut self, source: &SourceRepository, commit: &str, target: &RootDirectory) -> Result<()> {
        let mut git = source.create_command(target);
        git.args(CHECKOUT_SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        git.arg("-c").arg(format!("core.hooksPath={}", target.root.join(".git/hooks").display()));
        git.args(["read-tree", "--reset", "-u", commit]);
        git.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let (group, child) =
            ProcessGroup::spawn(&mut git, self.temporary_directory).map_err(wrap_error("run git"))?;
        self.process_groups.push(group);
        check_git_output("read-tree", &child.wait_with_output().map_err(wrap_error("run git"))?).map(drop)
    }
}

impl SourceRepository {
    fn discover(directory: &Path) -> Result<SourceRepository> {
        Ok(SourceRepository {
            git_directory: run_git(directory, &["rev-parse", "--absolute-git-dir"])?.into(),
            working_tree: run_git(directory, &["rev-parse", "--show-toplevel"])?.into(),
        })
    }

    /// A git command with this repository's objects and settings, and the files and index of `target`.
    fn create_command(&self, target: &RootDirectory) -> Command {
        let mut git = create_git_command(&target.root);
        git.env("GIT_DIR", &self.git_directory).env("GIT_WORK_TREE", &target.root);
        git.env("GIT_INDEX_FILE", target.root.join(".git/index"));
        git
    }

    /// Makes `target` a repository at `commit`, with the tags from which a build may derive its version.
    fn initialise_repository(&self, commit: &str, target: &RootDirectory) -> Result<()> {
        let query = |arguments: &[&str]| read_git_output(&mut self.create_command(target), arguments);
        let object_format = query(&["rev-parse", "--show-object-format"])?;
        run_git(&target.root, &["init", "--template=", &format!("--object-format={object_format}")])?;
        let objects_directory = query(&["rev-parse", "--git-path", "objects"])?;
        target.write(".git/objects/info/alternates", objects_directory.as_bytes())?;
        for path in ["shallow", "info/exclude"] {
            if let Ok(bytes) = fs::read(query(&["rev-parse", "--git-path", path])?) {
                target.write(&format!(".git/{path}"), &bytes)?;
            }
        }
        let tag_updates = query(&["for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags"])?;
        let updates = format!("{tag_updates}\nupdate HEAD {commit}\n");
        target.write(".git/ref-updates", updates.trim_start().as_bytes())?;
        let input = File::open(target.root.join(".git/ref-updates")).map_err(wrap_error("run git"))?;
        let arguments = ["update-ref", "--no-deref", "--stdin"];
        read_git_output(create_git_command(&target.root).stdin(input), &arguments).map(drop)
    }

    /// The repository of the submodule `entry` of the commit in `target`, if it was ever initialised.
    fn find_submodule(&self, entry: &TreeEntry, target: &RootDirectory) -> Option<SourceRepository> {
        let working_tree = self.working_tree.join(&entry.path);
        if working_tree.join(".git").exists() {
            return SourceRepository::discover(&working_tree).ok();
        }
        // git keeps the repository of a submodule that was moved or removed, under the submodule's name.
        let settings = run_git(&target.root, &["config", "-z", "--file", ".gitmodules", "--list"]).ok()?;
        let suffix = format!(".path\n{}", entry.path);
        let name =
            settings.split('\0').find_map(|setting| setting.strip_circumfix("submodule.", &*suffix))?;
        let modules = RootDirectory::new(&self.git_directory.join("modules")).ok()?;
        let git_directory = modules.resolve_path(name).ok().filter(|directory| directory.is_dir())?;
        Some(SourceRepository { git_directory, working_tree })
    }
}
