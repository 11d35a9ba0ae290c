//! The files that a `needs` option names.

use crate::diagnostic::{Result, error};
use crate::files;
use crate::layout::GENERATED_DIRECTORIES;
use crate::source::MappedText;
use std::path::{Path, PathBuf};

/// A file, a directory or a pattern, expanded on disk.
pub(crate) struct DeclaredInput {
    /// As the author wrote it, relative to the chapter's directory.
    pub text: String,
    pub files: Vec<PathBuf>,
    /// The directories in which a new member could appear.
    pub directories: Vec<PathBuf>,
}

impl DeclaredInput {
    /// Fails if `text` denotes no file.
    pub(crate) fn expand(text: &MappedText, working_directory: &Path) -> Result<DeclaredInput> {
        let path = working_directory.join(&text.text);
        let is_pattern = !path.exists() && files::is_glob_pattern(&text.text);
        let members =
            if is_pattern { list_matches(&text.text, working_directory) } else { list_descendants(&path) };
        let (mut directories, files): (Vec<_>, Vec<_>) =
            members.into_iter().partition(|member| member.is_dir());
        if files.is_empty() {
            return Err(
                error(format!("there is no `{}`, or it has no files", text.text)).with_span(&text.get_span())
            );
        }
        if is_pattern {
            directories = files.iter().filter_map(|file| file.parent()).map(Path::to_owned).collect();
        }
        Ok(DeclaredInput { text: text.text.clone(), files, directories })
    }
}

/// The paths that `pattern` matches, or else the path that it is.
pub(super) fn list_matches(pattern: &str, working_directory: &Path) -> Vec<PathBuf> {
    if !files::is_glob_pattern(pattern) {
        return vec![working_directory.join(pattern)];
    }
    let pattern = Path::new(&glob::Pattern::escape(&working_directory.to_string_lossy())).join(pattern);
    let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    glob::glob_with(&pattern.to_string_lossy(), options).into_iter().flatten().flatten().collect()
}

/// `path` and everything below it, except hidden and generated files.
fn list_descendants(path: &Path) -> Vec<PathBuf> {
    let is_included = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !GENERATED_DIRECTORIES.contains(&&*name)
    };
    let entries = walkdir::WalkDir::new(path).follow_links(true).into_iter().filter_entry(is_included);
    entries.flatten().map(walkdir::DirEntry::into_path).collect()
}
