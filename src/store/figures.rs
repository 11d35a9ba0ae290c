//! The images that `plot` blocks have drawn, in `chapters/_figures/`.
//!
//! A figure is `KEY-DIGEST.svg`, a `.gif` if it is animated, and a `.yaml` manifest. `KEY` identifies the plot's
//! code and data. `DIGEST` identifies the result, so two branches never add different files with one name.

use super::serialization::{FORMAT_VERSION, deserialize, serialize};
use crate::diagnostic::Result;
use crate::files::{self, FileTree, RootDirectory};
use crate::layout::{CHAPTERS_DIRECTORY, FIGURES_DIRECTORY};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const IMAGE_EXTENSION: &str = "svg";
const ANIMATION_EXTENSION: &str = "gif";
const MANIFEST_EXTENSION: &str = "yaml";

/// What one run of a plot produced.
pub(crate) struct Drawing {
    /// An SVG document. For an animation it is the last frame.
    pub image: Vec<u8>,
    /// A GIF file.
    pub animation: Option<Vec<u8>>,
    /// The digests of the files that the code used, as in a record.
    pub files: BTreeMap<String, String>,
}

/// A figure whose files all exist.
#[derive(Clone)]
pub(crate) struct StoredFigure {
    /// `KEY-DIGEST`.
    stem: String,
    manifest: Manifest,
}

#[derive(Clone, Serialize, Deserialize)]
struct Manifest {
    format: u32,
    #[serde(rename = "animated")]
    is_animated: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, String>,
}

impl StoredFigure {
    /// The path of the SVG file, relative to `chapters/`. The site has it at the same path.
    pub(crate) fn get_image_path(&self) -> String {
        self.get_path(IMAGE_EXTENSION)
    }

    /// The path of the GIF file, if the figure is animated.
    pub(crate) fn get_animation_path(&self) -> Option<String> {
        self.manifest.is_animated.then(|| self.get_path(ANIMATION_EXTENSION))
    }

    pub(crate) fn list_image_paths(&self) -> impl Iterator<Item = String> {
        std::iter::once(self.get_image_path()).chain(self.get_animation_path())
    }

    /// The digests of the files that the code used, by path relative to the chapter's directory.
    pub(crate) fn get_dependencies(&self) -> &BTreeMap<String, String> {
        &self.manifest.files
    }

    fn get_path(&self, extension: &str) -> String {
        format!("{FIGURES_DIRECTORY}/{}.{extension}", self.stem)
    }
}

/// The contents of the directory of figures.
pub(crate) struct FigureStore<'a> {
    tree: &'a FileTree,
    /// Relative to the book's root.
    paths: BTreeSet<String>,
}

impl<'a> FigureStore<'a> {
    pub(crate) fn open(tree: &'a FileTree) -> FigureStore<'a> {
        let paths = tree.list_files(&to_book_path(FIGURES_DIRECTORY), &[]).unwrap_or_default();
        FigureStore { tree, paths: paths.into_iter().collect() }
    }

    /// The figures that were drawn for `key`, in order of name. One that is incomplete or corrupt is omitted.
    pub(crate) fn list_figures(&self, key: &str) -> Vec<StoredFigure> {
        let prefix = to_book_path(&format!("{FIGURES_DIRECTORY}/{key}-"));
        let load_figure = |path: &String| {
            let stem = parse_stem(path).filter(|_| path.ends_with(MANIFEST_EXTENSION))?.to_owned();
            let figure = StoredFigure { stem, manifest: deserialize(&self.tree.read_text(path).ok()?).ok()? };
            let is_complete = figure.list_image_paths().all(|path| self.paths.contains(&to_book_path(&path)));
            is_complete.then_some(figure)
        };
        let paths = self.paths.range(prefix.clone()..).take_while(|path| path.starts_with(&prefix));
        paths.filter_map(load_figure).collect()
    }

    /// The paths, relative to the book's root, of the files of all figures other than `used_figures`.
    pub(crate) fn list_unused_paths<'b>(
        &self,
        used_figures: impl Iterator<Item = &'b StoredFigure>,
    ) -> Vec<String> {
        let used_stems: BTreeSet<&str> = used_figures.map(|figure| figure.stem.as_str()).collect();
        let is_unused = |path: &&String| parse_stem(path).is_some_and(|stem| !used_stems.contains(stem));
        self.paths.iter().filter(is_unused).cloned().collect()
    }
}

impl Drawing {
    /// Writes the figure for `key`. The manifest is written last, so an interrupted write is ignored.
    pub(crate) fn save(self, book: &RootDirectory, key: &str) -> Result<StoredFigure> {
        let manifest =
            Manifest { format: FORMAT_VERSION, is_animated: self.animation.is_some(), files: self.files };
        let manifest_bytes = serialize(&manifest)?.into_bytes();
        let animation = self.animation.map(|bytes| (ANIMATION_EXTENSION, bytes));
        let contents: Vec<(&str, Vec<u8>)> = animation
            .into_iter()
            .chain([(IMAGE_EXTENSION, self.image), (MANIFEST_EXTENSION, manifest_bytes)])
            .collect();
        let digests: String = contents.iter().map(|(_, bytes)| files::compute_digest(bytes)).collect();
        let figure = StoredFigure { stem: format!("{key}-{}", files::compute_digest(digests)), manifest };
        for (extension, bytes) in contents {
            book.write_durably(&to_book_path(&figure.get_path(extension)), &bytes)?;
        }
        Ok(figure)
    }
}

fn to_book_path(path: &str) -> String {
    format!("{CHAPTERS_DIRECTORY}/{path}")
}

/// `KEY-DIGEST`, or `None` if the file at `path` is not one that benchbook writes.
fn parse_stem(path: &str) -> Option<&str> {
    let (stem, extension) =
        path.strip_prefix(&to_book_path(FIGURES_DIRECTORY))?.strip_prefix('/')?.split_once('.')?;
    let (key, digest) = stem.split_once('-')?;
    let is_digest =
        |text: &str| text.len() == files::DIGEST_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_known_extension = [IMAGE_EXTENSION, ANIMATION_EXTENSION, MANIFEST_EXTENSION].contains(&extension);
    (is_digest(key) && is_digest(digest) && is_known_extension).then_some(stem)
}
