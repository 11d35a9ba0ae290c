//! Finds files that look like chapters or settings, but that benchbook does not read.

use super::chapter::Chapter;
use super::config::{CONFIG_PATH, Config, MISPLACED_CONFIG_PATHS};
use crate::diagnostic::{Diagnostic, warning};
use crate::files::FileTree;
use crate::languages::MACHINE_NAME_LANGUAGE;
use crate::layout::CHAPTERS_DIRECTORY;
use std::collections::HashSet;

/// The lowercase extensions of other tools' chapters.
const DOCUMENT_EXTENSIONS: [&str; 10] =
    [".markdown", ".mdown", ".mkd", ".mdx", ".md.txt", ".qmd", ".rmd", ".ipynb", ".rst", ".adoc"];
const REQUIREMENTS_FILE_NAME: &str = "requirements.txt";

/// A file that has no effect on the book, unless it is published as an asset.
pub(crate) struct IgnoredFile {
    /// Path relative to `chapters/`.
    pub path: String,
    pub warning: Diagnostic,
}

/// `paths` are those of the other files in `chapters/`, relative to it. `chapters` includes the drafts.
pub(super) fn find_ignored_files(
    tree: &FileTree,
    paths: &[String],
    config: &Config,
    chapters: &[Chapter],
) -> Vec<IgnoredFile> {
    let chapter_stems: HashSet<&str> = chapters.iter().map(Chapter::get_path_stem).collect();
    let mut files: Vec<_> = paths.iter().filter_map(|path| check_document(path, &chapter_stems)).collect();
    for path in MISPLACED_CONFIG_PATHS.into_iter().filter(|path| tree.is_file(path)) {
        let warning = warning(format!("{path} is ignored, because {CONFIG_PATH} exists"));
        files.push(IgnoredFile {
            path: format!("../{path}"),
            warning: warning.with_hint("merge the two files"),
        });
    }
    let uses_default_python = config.python.is_none()
        && chapters.iter().flat_map(|chapter| &chapter.blocks).flat_map(|block| &block.cases).any(|case| {
            case.language.get_name() == MACHINE_NAME_LANGUAGE.get_name() && case.options.python.is_none()
        });
    let requirements_path = format!("{CHAPTERS_DIRECTORY}/{REQUIREMENTS_FILE_NAME}");
    if uses_default_python && tree.is_file(REQUIREMENTS_FILE_NAME) && !tree.is_file(&requirements_path) {
        let warning =
            warning(format!("{REQUIREMENTS_FILE_NAME} is ignored: the book's is {requirements_path}"))
                .with_hint(
                    "move it there, or set `python` in book.yaml to an interpreter that has the packages",
                );
        files.push(IgnoredFile { path: format!("../{REQUIREMENTS_FILE_NAME}"), warning });
    }
    files
}

/// Returns `None` unless `path` is a document in another format. One beside a chapter is that chapter's source.
fn check_document(path: &str, chapter_stems: &HashSet<&str>) -> Option<IgnoredFile> {
    let lowercase_path = path.to_ascii_lowercase();
    let stem_length =
        DOCUMENT_EXTENSIONS.iter().find_map(|extension| lowercase_path.strip_suffix(extension))?.len();
    let stem = &path[..stem_length];
    if chapter_stems.contains(stem) {
        return None;
    }
    let warning =
        warning(format!("{CHAPTERS_DIRECTORY}/{path} is ignored: a chapter's name must end in `.md`"))
            .with_hint(format!("save it as Markdown in {stem}.md, or link to it to publish it as a file"));
    Some(IgnoredFile { path: path.to_owned(), warning })
}
