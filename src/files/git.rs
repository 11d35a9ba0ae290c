//! Reads a book's files from a git commit, without changing the working tree.

use super::commit_log::FileChange;
use super::paths::{get_parent_directory, join_paths};
use super::root_directory::check_file_size;
use crate::diagnostic::{Result, error, wrap_error};
use std::collections::{BTreeSet, HashMap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Output, Stdio};
use std::sync::Mutex;

/// The start of the git mode of a regular file, which is 100644 or 100755.
pub(super) const REGULAR_FILE_MODE_PREFIX: &str = "100";
const LINK_MODE: &str = "120000";
/// As in Linux.
const MAX_LINK_DEPTH: usize = 40;
pub(crate) const SHALLOW_CLONE_HINT: &str =
    "deepen a shallow clone with `git fetch --unshallow`, or with `fetch-depth: 0` in actions/checkout";

/// The regular files of one commit.
pub(crate) struct Revision {
    /// The book's directory, relative to the repository root.
    book_prefix: String,
    /// Keyed by path relative to the repository root.
    object_ids: HashMap<String, String>,
    /// Symbolic links and submodules.
    special_entries: Vec<TreeEntry>,
    reader: Mutex<ObjectReader>,
}

/// A file, symbolic link or submodule of a commit.
pub(super) struct TreeEntry {
    pub mode: String,
    pub object_id: String,
    /// Relative to the repository root.
    pub path: String,
}

impl Revision {
    /// Opens `commit`, in the repository that contains `book_directory`.
    pub(crate) fn open(book_directory: &Path, commit: &str) -> Result<Revision> {
        let (files, special_entries): (Vec<_>, _) =
            list_tree(&mut create_git_command(book_directory), commit)?
                .into_iter()
                .partition(|entry| entry.mode.starts_with(REGULAR_FILE_MODE_PREFIX));
        let object_ids = files.into_iter().map(|entry| (entry.path, entry.object_id)).collect();
        Ok(Revision { object_ids, special_entries, ..Revision::open_empty(book_directory)? })
    }

    /// The state before the first commit, which has no files.
    pub(crate) fn open_empty(book_directory: &Path) -> Result<Revision> {
        let book_prefix = run_git(book_directory, &["rev-parse", "--show-prefix"])?;
        let reader = ObjectReader::start(book_directory).map_err(wrap_error("run git"))?;
        Ok(Revision {
            book_prefix,
            object_ids: HashMap::new(),
            special_entries: Vec::new(),
            reader: Mutex::new(reader),
        })
    }

    /// Moves on to the next commit, which made `changes`.
    pub(crate) fn apply_changes(&mut self, changes: &[FileChange]) {
        for FileChange { path, object_id } in changes {
            let path = join_paths(&self.book_prefix, path);
            match object_id {
                Some(object_id) => self.object_ids.insert(path, object_id.clone()),
                None => self.object_ids.remove(&path),
            };
        }
    }

    /// The paths of the files in the book's directory, in no particular order.
    pub(super) fn iter_paths(&self) -> impl Iterator<Item = &str> {
        self.object_ids.keys().filter_map(|path| path.strip_prefix(&self.book_prefix))
    }

    pub(super) fn contains_file(&self, path: &str) -> bool {
        self.object_ids.contains_key(&join_paths(&self.book_prefix, path))
    }

    /// The names in `directory`, which may be anywhere in the repository.
    pub(super) fn list_names(&self, directory: &str) -> BTreeSet<String> {
        let directory = join_paths(&self.book_prefix, directory);
        let paths = self.object_ids.keys().chain(self.special_entries.iter().map(|entry| &entry.path));
        let first_components =
            paths.filter_map(|path| Path::new(path).strip_prefix(&directory).ok()?.iter().next());
        first_components.map(|name| name.to_string_lossy().into_owned()).collect()
    }

    pub(super) fn find_submodule_commit(&self, path: &str) -> Option<&str> {
        let path = join_paths(&self.book_prefix, path);
        self.special_entries.iter().find(|entry| entry.path == path).map(|entry| entry.object_id.as_str())
    }

    /// Reads a file of any size, which may be behind symbolic links.
    pub(super) fn read_through_links(&self, path: &str) -> Option<Vec<u8>> {
        let read_object = |object_id: &str| {
            Some(self.reader.lock().expect("the mutex is not poisoned").read(object_id, u64::MAX).ok()?.1)
        };
        let mut path = join_paths(&self.book_prefix, path);
        for _ in 0..MAX_LINK_DEPTH {
            if let Some(object_id) = self.object_ids.get(&path) {
                return read_object(object_id);
            }
            let mut links = self.special_entries.iter().filter(|entry| entry.mode == LINK_MODE);
            let link = links.find(|link| Path::new(&path).starts_with(&link.path))?;
            let target = String::from_utf8(read_object(&link.object_id)?).ok()?;
            path = join_paths(get_parent_directory(&link.path), &(target + &path[link.path.len()..]));
        }
        None
    }

    /// Reads a file of at most `max_bytes`.
    pub(super) fn read(&self, path: &str, max_bytes: u64) -> Result<Vec<u8>> {
        let Some(object_id) = self.object_ids.get(&join_paths(&self.book_prefix, path)) else {
            return Err(error(format!("{path} is not in the revision")));
        };
        let result = self.reader.lock().expect("the mutex is not poisoned").read(object_id, max_bytes);
        let (size, bytes) = result.map_err(wrap_error(format!("read {path} from git")))?;
        check_file_size(path, size, max_bytes)?;
        Ok(bytes)
    }
}

/// A `git cat-file --batch` process, which is killed on drop.
struct ObjectReader {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl ObjectReader {
    fn start(directory: &Path) -> io::Result<ObjectReader> {
        let mut process = create_git_command(directory)
            .args(["cat-file", "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let requests = process.stdin.take().expect("stdin is piped");
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        Ok(ObjectReader { process, requests, replies })
    }

    /// Returns the object's size and contents. The contents are discarded if they exceed `max_bytes`.
    fn read(&mut self, object_id: &str, max_bytes: u64) -> io::Result<(u64, Vec<u8>)> {
        self.requests.write_all(format!("{object_id}\n").as_bytes())?;
        // The reply is the line `OBJECT_ID TYPE SIZE`, the contents, and a newline.
        let mut header = String::new();
        self.replies.read_line(&mut header)?;
        let size: u64 = header.trim().rsplit(' ').next().unwrap_or("").parse().map_err(io::Error::other)?;
        let kept_size = if size > max_bytes { 0 } else { size };
        let mut bytes = vec![0; kept_size as usize];
        self.replies.read_exact(&mut bytes)?;
        io::copy(&mut self.replies.by_ref().take(size - kept_size + 1), &mut io::sink())?;
        Ok((size, bytes))
    }
}

impl Drop for ObjectReader {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// The ID of the commit that `revision` names.
pub(crate) fn resolve_commit(book_directory: &Path, revision: &str) -> Result<String> {
    let arguments = ["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")];
    find_commit(book_directory, &arguments, format!("git finds no commit `{revision}`"))
}

/// The ID of the best common ancestor of two revisions.
pub(crate) fn find_merge_base(book_directory: &Path, first: &str, second: &str) -> Result<String> {
    let arguments = ["merge-base", "--end-of-options", first, second];
    find_commit(book_directory, &arguments, format!("git finds no merge base of `{first}` and {second}"))
}

fn find_commit(book_directory: &Path, arguments: &[&str], failure_message: String) -> Result<String> {
    run_git(book_directory, arguments).map_err(|diagnostic| {
        let hint = if is_shallow_clone(book_directory) {
            SHALLOW_CLONE_HINT
        } else {
            "the book must be in a git repository that has this revision"
        };
        error(failure_message).with_note(diagnostic.notes.concat()).with_hint(hint)
    })
}

pub(crate) fn is_shallow_clone(directory: &Path) -> bool {
    run_git(directory, &["rev-parse", "--is-shallow-repository"]).is_ok_and(|answer| answer == "true")
}

/// Whether the repository differs between `old_commit` and `new_commit`, or else the working tree, in a path
/// that matches none of `excluded_patterns`, which are relative to `directory`.
pub(crate) fn has_changed_files(
    directory: &Path,
    old_commit: &str,
    new_commit: Option<&str>,
    excluded_patterns: &[String],
) -> Result<bool> {
    let exclusions: Vec<String> = excluded_patterns.iter().map(|pattern| format!(":!{pattern}")).collect();
    let lists_files = |options: &[&str]| {
        let pathspecs = ["--", ":/"].into_iter().chain(exclusions.iter().map(String::as_str));
        let arguments: Vec<&str> = options.iter().copied().chain(pathspecs).collect();
        // Without the variable, `git status` would refresh the user's index.
        read_git_output(create_git_command(directory).env("GIT_OPTIONAL_LOCKS", "0"), &arguments)
            .map(|listing| !listing.is_empty())
    };
    let options = ["diff", "--name-only", "--no-relative", old_commit, new_commit.unwrap_or("HEAD")];
    Ok(lists_files(&options)?
        || new_commit.is_none() && lists_files(&["status", "--porcelain", "--untracked-files=all"])?)
}

/// The entries of `commit`, recursively. `git` is a command that has no subcommand yet.
pub(super) fn list_tree(git: &mut Command, commit: &str) -> Result<Vec<TreeEntry>> {
    let listing = read_git_output(git, &["ls-tree", "-r", "-z", "--full-tree", commit])?;
    // Each entry is `MODE TYPE OBJECT_ID<tab>PATH`.
    let parse_entry = |entry: &str| {
        let (metadata, path) = entry.split_once('\t')?;
        let [mode, _, object_id] = metadata.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(TreeEntry { mode: mode.into(), object_id: object_id.into(), path: path.into() })
    };
    Ok(listing.split('\0').filter_map(parse_entry).collect())
}

/// A git command for the repository that contains `directory`, even inside a git hook, whose variables
/// name the hook's own repository and index.
pub(super) fn create_git_command(directory: &Path) -> Command {
    let mut git = Command::new("git");
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"] {
        git.env_remove(name);
    }
    git.current_dir(directory);
    git
}

/// Runs git in `directory`, and returns its standard output without trailing whitespace.
pub(super) fn run_git(directory: &Path, arguments: &[&str]) -> Result<String> {
    read_git_output(&mut create_git_command(directory), arguments)
}

/// As `run_git`, for a command that has no subcommand yet.
pub(super) fn read_git_output(git: &mut Command, arguments: &[&str]) -> Result<String> {
    let output = git.args(arguments).output().map_err(wrap_error("run git"))?;
    check_git_output(arguments[0], &output)
}

pub(super) fn check_git_output(subcommand: &str, output: &Output) -> Result<String> {
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned());
    }
    Err(error(format!("`git {subcommand}` failed")).with_note(String::from_utf8_lossy(&output.stderr).trim()))
}
