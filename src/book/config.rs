//! The book's configuration file, `book.yaml`, and the chapter order that it defines.

use crate::diagnostic::{Result, error};
use crate::files::{self, FileTree};
use crate::languages::CrateDeclaration;
use crate::source::MappedText;
use crate::yaml::{self, Entry, Node};
use std::collections::{BTreeMap, HashMap};

pub(super) const CONFIG_PATH: &str = "chapters/book.yaml";
/// Paths at which a configuration file is reported as misplaced, instead of being ignored.
pub(super) const MISPLACED_CONFIG_PATHS: [&str; 3] = ["chapters/book.yml", "book.yaml", "book.yml"];
/// The key in the `python` map of the interpreter for blocks that do not name one.
const DEFAULT_INTERPRETER_KEY: &str = "default";
/// Width to which numbers in file names are zero-padded for sorting.
const SORT_KEY_DIGITS: usize = 20;

/// The contents of `book.yaml`.
#[derive(Clone, Default)]
pub(crate) struct Config {
    pub title: Option<String>,
    /// The natural language of the text, such as `en`.
    pub language: Option<String>,
    /// Name of the machine whose measurements are published.
    pub machine: Option<MappedText>,
    /// Command of the default interpreter.
    pub python: Option<MappedText>,
    /// Commands of the interpreters that a block's `python` option can select, by name.
    pub named_interpreters: BTreeMap<String, MappedText>,
    /// The crates that Rust blocks can use.
    pub crates: Vec<CrateDeclaration>,
    /// Files and directories that are published even if no page links to them.
    pub assets: Vec<MappedText>,
    /// Patterns of the links that lead to other parts of a larger site.
    pub unchecked_links: Vec<glob::Pattern>,
    /// Paths of the chapters that come first, in reading order.
    chapters: Vec<MappedText>,
}

impl Config {
    /// Reads `chapters/book.yaml`, or returns the defaults if it does not exist.
    pub(crate) fn load(tree: &FileTree) -> Result<Config> {
        if tree.is_file(CONFIG_PATH) {
            return Config::parse(&tree.read_text(CONFIG_PATH)?);
        }
        match MISPLACED_CONFIG_PATHS.into_iter().find(|misplaced| tree.is_file(misplaced)) {
            Some(misplaced) => Err(error(format!("{misplaced} would be ignored"))
                .with_hint(format!("rename it to {CONFIG_PATH}"))),
            None => Ok(Config::default()),
        }
    }

    fn parse(text: &MappedText) -> Result<Config> {
        let root = yaml::parse(text)?;
        let [title, language, chapters, machine, python, crates, assets, unchecked_links] =
            root.get_fields([
                "title",
                "language",
                "chapters",
                "machine",
                "python",
                "crates",
                "assets",
                "unchecked_links",
            ])?;
        let parse_text = |node: Option<&Node>| node.map(|node| node.as_text().cloned()).transpose();
        let parse_list = |node: Option<&Node>| node.map_or(Ok(Vec::new()), Node::parse_texts);
        let mut interpreters = python.map(parse_interpreters).transpose()?.unwrap_or_default();
        Ok(Config {
            title: parse_text(title)?.map(|title| title.text),
            language: parse_text(language)?.map(|language| language.text),
            machine: parse_text(machine)?,
            python: interpreters.remove(DEFAULT_INTERPRETER_KEY),
            named_interpreters: interpreters,
            crates: crates.map_or(Ok(Vec::new()), CrateDeclaration::parse_all)?,
            assets: parse_list(assets)?,
            unchecked_links: parse_list(unchecked_links)?.iter().map(parse_pattern).collect::<Result<_>>()?,
            chapters: parse_list(chapters)?,
        })
    }

    /// Sorts `paths` in reading order: the index page unless it is listed, the listed chapters, then the rest.
    pub(super) fn sort_chapter_paths(&self, mut paths: Vec<String>) -> Result<Vec<String>> {
        let mut rank_by_path = HashMap::new();
        for (index, listed) in self.chapters.iter().enumerate() {
            let path = files::join_paths("", &listed.text);
            if !paths.contains(&path) {
                return Err(error(format!("there is no chapter `{path}`"))
                    .with_span(&listed.get_span())
                    .with_suggestion(&path, &paths));
            }
            rank_by_path.entry(path).or_insert(index + 1);
        }
        paths.sort_by_cached_key(|path| {
            let default_rank = if is_index_file(path) { 0 } else { usize::MAX };
            let rank = rank_by_path.get(path).copied().unwrap_or(default_rank);
            (rank, path.split('/').map(get_sort_key).collect::<Vec<_>>())
        });
        Ok(paths)
    }
}

fn parse_pattern(text: &MappedText) -> Result<glob::Pattern> {
    glob::Pattern::new(&text.text).map_err(|cause| {
        error(format!("invalid pattern `{}`: {}", text.text, cause.msg)).with_span(&text.get_span())
    })
}

/// Parses the `python` key, which is either one command or a map of names to commands.
fn parse_interpreters(node: &Node) -> Result<BTreeMap<String, MappedText>> {
    if !node.is_map() {
        return Ok(BTreeMap::from([(DEFAULT_INTERPRETER_KEY.to_owned(), node.as_text()?.clone())]));
    }
    let parse_entry = |entry: Entry| Ok((entry.name.to_owned(), entry.value.as_text()?.clone()));
    node.get_entries()?.into_iter().map(parse_entry).collect()
}

/// Whether a chapter with this `file_name` becomes its directory's `index.html`.
pub(super) fn is_index_file(file_name: &str) -> bool {
    file_name.eq_ignore_ascii_case("index.md") || file_name.eq_ignore_ascii_case("readme.md")
}

/// A key that sorts a directory's index file first, ignores letter case, and sorts `2-x` before `10-x`.
fn get_sort_key(file_name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    if is_index_file(file_name) {
        return key;
    }
    for run in file_name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n(b'0', SORT_KEY_DIGITS.saturating_sub(run.len())));
        }
        key.extend(run.iter().map(u8::to_ascii_lowercase));
    }
    key
}
