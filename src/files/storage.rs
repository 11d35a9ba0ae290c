//! Asks git what a clone would have of the working tree. Without git or a repository, it would have everything.

use super::git::create_git_command;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

/// How git keeps a path.
pub(crate) enum Storage {
    /// It is committed, or can be.
    Plain,
    Ignored,
    Lfs,
    /// It is in the submodule that has this directory.
    Submodule(PathBuf),
}

/// `paths` are absolute, inside `repository`, and have no symbolic links. They need not exist.
pub(crate) fn find_storages<'a>(repository: &Path, paths: Vec<&'a Path>) -> HashMap<&'a Path, Storage> {
    let find_submodule = |path: &'a Path| {
        let directories = path.ancestors().take_while(|&directory| directory != repository);
        directories.filter(|directory| directory.join(".git").exists()).last()
    };
    let get_name =
        |path: &'a Path| super::get_relative_path(repository, find_submodule(path).unwrap_or(path));
    // `./` keeps a leading colon from being read as a pathspec's magic.
    let request: String = paths.iter().map(|&path| format!("./{}\0", get_name(path))).collect();
    let query = |arguments| {
        if paths.is_empty() {
            Vec::new()
        } else {
            query_git(repository, arguments, &request).unwrap_or_default()
        }
    };
    let ignored_names: HashSet<String> = query(&["check-ignore", "-z", "--stdin"]).into_iter().collect();
    // The reply has the path, the attribute and its value for each path.
    let attributes = query(&["check-attr", "-z", "--stdin", "filter"]);
    let lfs_names: HashSet<&String> = attributes
        .as_chunks()
        .0
        .iter()
        .filter(|[_, _, value]| value == "lfs")
        .map(|[name, _, _]| name)
        .collect();

    // A hidden file, such as `.env`, may hold a secret. It counts as source only once it has been added.
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_tracked = |name: &str| {
        query_git(repository, &["--literal-pathspecs", "ls-files", "-z", "--", name], "")
            .is_some_and(|names| !names.is_empty())
    };

    let get_storage = |path: &'a Path| {
        let name = format!("./{}", get_name(path));
        match find_submodule(path) {
            _ if ignored_names.contains(&name) => Storage::Ignored,
            Some(directory) => Storage::Submodule(directory.to_owned()),
            None if is_hidden(path) && path.is_file() && !is_tracked(&name) => Storage::Ignored,
            None if lfs_names.contains(&name) => Storage::Lfs,
            None => Storage::Plain,
        }
    };
    paths.iter().map(|&path| (path, get_storage(path))).collect()
}

/// The names in `directory` that git tracks or would add.
pub(super) fn list_committable_names(directory: &Path) -> BTreeSet<String> {
    let Some(paths) =
        query_git(directory, &["ls-files", "-z", "--cached", "--others", "--exclude-standard"], "")
    else {
        return list_names(directory);
    };
    let existing_paths = paths.iter().filter(|path| directory.join(path).symlink_metadata().is_ok());
    existing_paths.filter_map(|path| path.split('/').next()).map(str::to_owned).collect()
}

/// Whether `directory` has an entry that a clone would lack, other than a hidden one or one in `exceptions`.
pub(crate) fn has_ignored_entries(directory: &Path, exceptions: &[&str]) -> bool {
    let committable_names = list_committable_names(directory);
    let mut names = list_names(directory).into_iter();
    names.any(|name| {
        !name.starts_with('.') && !exceptions.contains(&&*name) && !committable_names.contains(&name)
    })
}

/// The commit that the submodule at `directory` has checked out, or else the one that it would check out.
pub(super) fn find_submodule_commit(directory: &Path) -> Option<String> {
    if directory.join(".git").exists() {
        return query_git(directory, &["rev-parse", "HEAD"], "")?.pop();
    }
    let name = directory.file_name()?.to_str()?;
    let arguments = ["--literal-pathspecs", "ls-files", "-z", "--format=%(objectname)", "--", name];
    query_git(directory.parent()?, &arguments, "")?.pop()
}

fn list_names(directory: &Path) -> BTreeSet<String> {
    let entries = directory.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

/// Returns the NUL-separated fields of the output, or nothing if git fails.
fn query_git(directory: &Path, arguments: &[&str], input: &str) -> Option<Vec<String>> {
    let mut git = create_git_command(directory);
    git.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = git.spawn().ok()?;
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    });
    let text = String::from_utf8_lossy_owned(output.ok().filter(|output| output.status.success())?.stdout);
    Some(text.split_terminator('\0').map(str::to_owned).collect())
}
