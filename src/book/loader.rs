//! Loads all chapters of a book, and validates the references between them.

use super::chapter::Chapter;
use super::config::Config;
use super::directives::Block;
use super::ignored_files::{IgnoredFile, find_ignored_files};
use crate::diagnostic::{Diagnostics, Result, error};
use crate::files::{self, FileTree};
use crate::layout::{CHAPTERS_DIRECTORY, NON_CHAPTER_DIRECTORIES};
use crate::source::MappedText;
use rayon::prelude::*;
use std::collections::HashMap;

/// The parsed configuration and chapters of a book.
#[derive(Default)]
pub(crate) struct Book {
    pub config: Config,
    /// The chapters in reading order. A chapter index refers to this list.
    pub chapters: Vec<Chapter>,
    /// Draft chapters that are excluded from the build. Their records are kept.
    pub drafts: Vec<Chapter>,
    pub ignored_files: Vec<IgnoredFile>,
    index_by_path: HashMap<String, usize>,
}

/// An entry of a chapter's `uses` list, as an edge of the dependency graph.
struct Dependency<'a> {
    /// Index of the chapter that contains the entry.
    chapter_index: usize,
    path: &'a MappedText,
}

impl Book {
    /// Parses the book in `tree`. If `include_drafts` is set, drafts are treated as ordinary chapters.
    pub(crate) fn load(tree: &FileTree, include_drafts: bool) -> Result<Book, Diagnostics> {
        let config = Config::load(tree)?;
        let (chapter_paths, other_paths): (Vec<_>, Vec<_>) =
            list_file_paths(tree)?.into_iter().partition(|path| path.to_lowercase().ends_with(".md"));
        let all_chapters = parse_chapters(tree, &config.sort_chapter_paths(chapter_paths)?)?;
        let ignored_files = find_ignored_files(tree, &other_paths, &config, &all_chapters);
        let (drafts, mut chapters): (Vec<_>, Vec<_>) =
            all_chapters.into_iter().partition(|chapter| chapter.is_draft && !include_drafts);
        check_page_paths(&chapters)?;
        assign_chapter_numbers(&mut chapters);
        let book = Book { config, drafts, ignored_files, ..Book::from_chapters(chapters) };
        book.check_uses()?;
        Ok(book)
    }

    /// A book of `chapters` alone, with the default configuration. It may be evaluated only after `check_uses`.
    pub(crate) fn from_chapters(chapters: Vec<Chapter>) -> Book {
        let index_by_path =
            chapters.iter().enumerate().map(|(index, chapter)| (chapter.path.clone(), index)).collect();
        Book { chapters, index_by_path, ..Book::default() }
    }

    /// Fails if a `uses` list names a missing chapter, or if the lists form a cycle.
    pub(crate) fn check_uses(&self) -> Result<(), Diagnostics> {
        self.check_uses_exist()?;
        Ok(self.check_uses_acyclic()?)
    }

    /// The index of the chapter at `path`, which is relative to `chapters/`.
    pub(crate) fn find_chapter(&self, path: &str) -> Option<usize> {
        self.index_by_path.get(path).copied()
    }

    /// The indices of the chapters in the `uses` list of `chapter`.
    pub(crate) fn list_used_chapters(&self, chapter: &Chapter) -> Vec<usize> {
        chapter.uses.iter().filter_map(|path| self.resolve_path(chapter, &path.text)).collect()
    }

    /// Every `bench`, `run` and `xray` block, with the index of its chapter.
    pub(crate) fn iter_blocks(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.chapters
            .iter()
            .enumerate()
            .flat_map(|(index, chapter)| chapter.blocks.iter().map(move |block| (index, block)))
    }

    /// Finds the chapter at `path` relative to the directory of `chapter`, or else relative to `chapters/`.
    fn resolve_path(&self, chapter: &Chapter, path: &str) -> Option<usize> {
        self.find_chapter(&files::join_paths(chapter.get_directory(), path))
            .or_else(|| self.find_chapter(&files::join_paths("", path)))
    }

    fn check_uses_exist(&self) -> Result<(), Diagnostics> {
        let mut diagnostics = Diagnostics::default();
        for chapter in &self.chapters {
            for path in chapter.uses.iter().filter(|path| self.resolve_path(chapter, &path.text).is_none()) {
                let message = format!("the chapter `{}` in `uses` does not exist or is a draft", path.text);
                let candidates = self.chapters.iter().map(|candidate| &candidate.path);
                diagnostics
                    .push(error(message).with_span(&path.get_span()).with_suggestion(&path.text, candidates));
            }
        }
        diagnostics.into_result(())
    }

    fn check_uses_acyclic(&self) -> Result<()> {
        let mut is_checked = vec![false; self.chapters.len()];
        for index in 0..self.chapters.len() {
            self.visit_dependencies(index, &mut Vec::new(), &mut is_checked)?;
        }
        Ok(())
    }

    /// Searches depth-first for a cycle. `stack` holds the edges that led to the chapter at `index`.
    fn visit_dependencies<'a>(
        &'a self,
        index: usize,
        stack: &mut Vec<Dependency<'a>>,
        is_checked: &mut [bool],
    ) -> Result<()> {
        if let Some(cycle_start) = stack.iter().position(|dependency| dependency.chapter_index == index) {
            let mut diagnostic = error("the `uses` lists of these chapters form a cycle");
            for dependency in &stack[cycle_start..] {
                diagnostic = diagnostic.with_labeled_span(&dependency.path.get_span(), "");
            }
            return Err(diagnostic.with_hint("move the values that they share into one of them"));
        }
        if is_checked[index] {
            return Ok(());
        }
        let chapter = &self.chapters[index];
        for (path, used_index) in chapter.uses.iter().zip(self.list_used_chapters(chapter)) {
            stack.push(Dependency { chapter_index: index, path });
            self.visit_dependencies(used_index, stack, is_checked)?;
            stack.pop();
        }
        is_checked[index] = true;
        Ok(())
    }
}

/// The paths of all files that can be chapters, relative to `chapters/`.
fn list_file_paths(tree: &FileTree) -> Result<Vec<String>> {
    let paths = tree.list_files(CHAPTERS_DIRECTORY, &NON_CHAPTER_DIRECTORIES)?;
    Ok(paths.iter().map(|path| path[CHAPTERS_DIRECTORY.len() + 1..].to_owned()).collect())
}

/// Parses the chapters in parallel, and reports the errors of all of them.
fn parse_chapters(tree: &FileTree, paths: &[String]) -> Result<Vec<Chapter>, Diagnostics> {
    let parse_chapter =
        |path: &String| Chapter::parse(path, &tree.read_text(&format!("{CHAPTERS_DIRECTORY}/{path}"))?);
    let results: Vec<_> = paths.par_iter().map(parse_chapter).collect();
    let mut chapters = Vec::new();
    let mut diagnostics = Diagnostics::default();
    for result in results {
        match result {
            Ok(chapter) => chapters.push(chapter),
            Err(errors) => diagnostics.extend(errors),
        }
    }
    diagnostics.into_result(chapters)
}

/// Rejects two chapters with the same output path.
fn check_page_paths(chapters: &[Chapter]) -> Result<()> {
    let mut source_by_page = HashMap::new();
    for chapter in chapters {
        let page = chapter.get_page_path();
        // File names are case-insensitive on macOS and Windows.
        if let Some(other_path) = source_by_page.insert(page.to_lowercase(), &chapter.path) {
            let message = format!("{other_path} and {} would both become {page}.html", chapter.path);
            return Err(error(message).with_hint("rename one of them"));
        }
    }
    Ok(())
}

fn assign_chapter_numbers(chapters: &mut [Chapter]) {
    for (index, chapter) in
        chapters.iter_mut().filter(|chapter| chapter.get_page_path() != "index").enumerate()
    {
        chapter.number = Some(index + 1);
    }
}
