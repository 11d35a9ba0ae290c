//! `init`: creates a starter book that needs only Python's standard library.

use crate::diagnostic::{Result, error};
use crate::files::RootDirectory;
use crate::layout::CHAPTERS_DIRECTORY;
use std::path::Path;

struct StarterFile {
    path: &'static str,
    contents: &'static str,
}

const STARTER_FILES: [StarterFile; 3] = [
    StarterFile { path: "chapters/book.yaml", contents: include_str!("starter/book.yaml") },
    StarterFile { path: "chapters/index.md", contents: include_str!("starter/index.md") },
    StarterFile { path: "chapters/lookup.md", contents: include_str!("starter/lookup.md") },
];
const GITIGNORE: StarterFile = StarterFile { path: ".gitignore", contents: "/site/\n" };

/// Creates a book in `book_path`, and returns the paths of the new files. Overwrites nothing.
pub(crate) fn create_book(book_path: &Path) -> Result<Vec<&'static str>> {
    let directory = RootDirectory::new(book_path)?;
    if std::fs::read_dir(directory.resolve_path(CHAPTERS_DIRECTORY)?)
        .is_ok_and(|mut entries| entries.next().is_some())
    {
        return Err(error(format!("{} already contains a book", directory.root.display()))
            .with_hint("run `benchbook build`"));
    }
    let mut files = Vec::from(STARTER_FILES);
    if !directory.root.join(GITIGNORE.path).exists() {
        files.push(GITIGNORE);
    }
    for file in &files {
        directory.write(file.path, file.contents.as_bytes())?;
    }
    Ok(files.iter().map(|file| file.path).collect())
}
