//! Assets: the files in `chapters/` that are copied to the output unchanged.

use crate::book::Book;
use crate::diagnostic::{Result, error};
use crate::files::{self, FileTree};
use crate::layout::{CHAPTERS_DIRECTORY, GENERATED_DIRECTORIES};
use crate::limits;
use std::collections::BTreeSet;

/// Reads the asset at `path`, relative to `chapters/`. Fails if it exceeds `limits::MAX_ASSET_BYTES`.
pub(crate) fn read_asset(tree: &FileTree, path: &str) -> Result<Vec<u8>> {
    tree.read(&format!("{CHAPTERS_DIRECTORY}/{path}"), limits::MAX_ASSET_BYTES)
}

/// Fails if the normalized `path`, relative to `chapters/`, is hidden or outside that directory.
pub(super) fn check_publishable(path: &str) -> Result<()> {
    match path.split('/').find(|component| component.starts_with('.')) {
        Some("..") => Err(error(format!("cannot publish {path}: it is outside {CHAPTERS_DIRECTORY}/"))
            .with_hint(format!(
                "move the file into {CHAPTERS_DIRECTORY}/, or link to it with an absolute URL"
            ))),
        Some(_) => Err(error(format!("cannot publish {path}: it is a hidden file"))),
        None => Ok(()),
    }
}

/// The files that `assets` in book.yaml selects, relative to `chapters/`.
pub(super) fn list_configured_assets(book: &Book, tree: &FileTree) -> Result<BTreeSet<String>> {
    let mut assets = BTreeSet::new();
    for entry in &book.config.assets {
        let path = files::join_paths("", &entry.text);
        check_publishable(&path).map_err(|diagnostic| diagnostic.with_span(&entry.get_span()))?;
        let path_in_book = files::join_paths(CHAPTERS_DIRECTORY, &path);
        let matching_files = if tree.is_file(&path_in_book) {
            vec![path_in_book]
        } else {
            tree.list_files(&path_in_book, &GENERATED_DIRECTORIES)?
        };
        if matching_files.is_empty() {
            let message =
                format!("`assets` lists {CHAPTERS_DIRECTORY}/{path}, which does not exist or has no files");
            return Err(error(message).with_span(&entry.get_span()));
        }
        assets.extend(matching_files.iter().map(|file| file[CHAPTERS_DIRECTORY.len() + 1..].to_owned()));
    }
    Ok(assets)
}
