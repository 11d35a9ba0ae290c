//! Operations on paths.

use crate::diagnostic::{Result, error, wrap_error};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Whether `path` looks like a glob. In code, `*` alone is usually a product and `a*` a regular expression.
pub(crate) fn is_glob_pattern(path: &str) -> bool {
    let file_name = path.rsplit('/').next().unwrap_or(path);
    file_name.contains("*.") || (path.contains('/') && path.contains('*'))
}

/// The root of the git checkout that contains `directory`, or `directory` itself if there is none.
pub(crate) fn find_repository_root(directory: &Path) -> &Path {
    directory.ancestors().find(|ancestor| ancestor.join(".git").exists()).unwrap_or(directory)
}

/// `path` without its last component. Empty if it has only one.
pub(crate) fn get_parent_directory(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(directory, _)| directory)
}

/// Appends `path` to `directory`. The result has no `.` components, and has `..` only at its start.
pub(crate) fn join_paths(directory: &str, path: &str) -> String {
    let mut components: Vec<&str> = Vec::new();
    for component in directory.split('/').chain(path.split(['/', '\\'])) {
        match component {
            "" | "." => {}
            ".." if components.last().is_some_and(|&last| last != "..") => {
                components.pop();
            }
            _ => components.push(component),
        }
    }
    components.join("/")
}

/// `path` relative to `directory`, with `/` as the separator.
pub(crate) fn get_relative_path(directory: impl AsRef<Path>, path: impl AsRef<Path>) -> String {
    let relative_path = pathdiff::diff_paths(&path, directory).unwrap_or_else(|| path.as_ref().into());
    relative_path.iter().map(|component| component.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// `fs::canonicalize` without Windows' `\\?\` prefix, which compilers, shells and glob patterns do not accept.
/// The prefix is removed from long paths too, so that a result starts with the result for its parent.
pub(crate) fn resolve_links(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    let path = fs::canonicalize(path)?;
    Ok(path.to_str().and_then(remove_verbatim_prefix).map_or(path, PathBuf::from))
}

/// Returns nothing if `path` has no such prefix, or is on a volume that has no other name.
fn remove_verbatim_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share_path) => Some(format!(r"\\{share_path}")),
        None => (rest.get(1..2) == Some(":")).then(|| rest.to_owned()),
    }
}

/// The absolute form of `path` with symbolic links resolved. Its last components need not exist.
pub(super) fn canonicalize(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).map_err(wrap_error(format!("resolve {}", path.display())))?;
    if let Ok(canonical_path) = resolve_links(&path) {
        return Ok(canonical_path);
    }
    match (path.parent(), path.file_name()) {
        (Some(directory), Some(name)) if !path.is_symlink() => Ok(canonicalize(directory)?.join(name)),
        _ => Err(error(format!("cannot resolve {}: its target does not exist", path.display()))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbatim_prefix_is_removed_from_drives_and_network_shares() {
        let long_path = format!(r"C:\{}", "a".repeat(300));
        assert_eq!(remove_verbatim_prefix(&format!(r"\\?\{long_path}")), Some(long_path));
        assert_eq!(remove_verbatim_prefix(r"\\?\UNC\server\share\a").unwrap(), r"\\server\share\a");
        assert_eq!(remove_verbatim_prefix(r"\\?\Volume{1}\a"), None);
        assert_eq!(remove_verbatim_prefix("/home/a"), None);
    }
}
