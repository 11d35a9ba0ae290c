//! The options of the commands that measure: which blocks are selected, and how they are sampled.

use super::baseline_cache;
use crate::analysis::SamplingConfig;
use crate::book::Book;
use crate::diagnostic::{Result, error};
use crate::files::{self};
use crate::plan::{BlockStatus, CacheStatus};
use crate::units::Seconds;
use std::path::PathBuf;

/// Whether a block that has a fresh record is measured again.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum RemeasurePolicy {
    /// Keep fresh records.
    #[default]
    Never,
    /// Measure again, and keep the record if the rerun confirms it.
    Refresh,
    /// Measure again, and always replace the record.
    Force,
}

/// What `build` writes.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum OutputFormat {
    /// A complete site, with the pages of every machine
    #[default]
    Html,
    /// GitHub-flavoured Markdown and SVG files, for another site generator
    Markdown,
}

/// The options of `build`, `serve --measure` and `diff --measure`.
#[derive(Clone, Default)]
pub struct BuildOptions {
    /// The chapters, directories and blocks to measure. An empty list selects every block.
    pub names: Vec<String>,
    /// The format of the pages.
    pub format: OutputFormat,
    /// What to do about fresh records.
    pub remeasure: RemeasurePolicy,
    /// A suffix for the machine's name.
    pub label: Option<String>,
    /// The longest time to wait for a quiet machine.
    pub max_wait: Seconds,
    /// The sampler's settings. `diff --measure` uses its own.
    pub sampling: SamplingConfig,
    /// The file to which every batch and probe reading is written.
    pub trace_path: Option<PathBuf>,
    /// The directory in which the probe's baseline is cached. `None` disables the cache.
    pub cache_directory: Option<PathBuf>,
}

impl BuildOptions {
    /// Sets `cache_directory` to `BENCHBOOK_CACHE`, or else to a directory in the user's cache.
    pub fn with_default_cache(self) -> BuildOptions {
        BuildOptions { cache_directory: baseline_cache::get_default_directory(), ..self }
    }

    /// Whether `names` selects the block.
    pub(super) fn selects_block(&self, entry: &BlockStatus) -> bool {
        self.names.is_empty()
            || self.names.iter().any(|name| {
                matches_chapter(name, entry.chapter.get_path_stem()) || matches_block(name, entry)
            })
    }

    /// Fails if one of `names` matches no chapter, directory or block.
    pub(super) fn validate_names(&self, book: &Book, cache_status: &CacheStatus) -> Result<()> {
        let chapter_stems = book.chapters.iter().map(|chapter| chapter.get_path_stem());
        let is_known = |name: &str| {
            chapter_stems.clone().any(|stem| matches_chapter(name, stem))
                || cache_status.blocks.iter().any(|entry| matches_block(name, entry))
        };
        let Some(unknown_name) = self.names.iter().find(|name| !is_known(name)) else { return Ok(()) };
        let block_names = cache_status.blocks.iter().map(|entry| entry.block.name.as_str());
        Err(error(format!("no chapter or block is named `{unknown_name}`"))
            .with_suggestion(unknown_name.trim_end_matches(".md"), chapter_stems.chain(block_names)))
    }
}

/// Whether `name` is the path of the chapter or of a directory above it. `chapters/` and `.md` are optional.
pub(super) fn matches_chapter(name: &str, chapter_stem: &str) -> bool {
    let path = files::join_paths("", name);
    let prefix = path.trim_prefix("chapters/").trim_end_matches(".md");
    chapter_stem.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether `name` denotes the block, as `walk` or `intro.md:walk`.
fn matches_block(name: &str, entry: &BlockStatus) -> bool {
    let (chapter, block) = name.rsplit_once([':', '/']).unwrap_or((entry.chapter.get_path_stem(), name));
    block == entry.block.name && matches_chapter(chapter, entry.chapter.get_path_stem())
}
