//! The two sides that the argument of `diff` names.

use crate::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::files;
use std::path::Path;

/// The old and the new side of a comparison.
pub(super) struct RevisionRange {
    pub old: Commit,
    /// `None` for the working tree.
    pub new: Option<Commit>,
}

/// A commit, with the name by which the user referred to it.
pub(super) struct Commit {
    pub id: String,
    name: String,
}

impl RevisionRange {
    /// As in `git diff`, `A..B` is two commits, `A...B` starts at their merge base, and an omitted end is HEAD.
    /// A single revision is its merge base with HEAD, against the working tree.
    pub(super) fn resolve(book_directory: &Path, text: &str) -> Result<RevisionRange> {
        let Some((start, end)) = text.split_once("...").or_else(|| text.split_once("..")) else {
            let id = files::find_merge_base(book_directory, text, "HEAD")?;
            return Ok(RevisionRange { old: Commit { id, name: text.into() }, new: None });
        };
        let [start, end] = [start, end].map(|name| if name.is_empty() { "HEAD" } else { name });
        let old_id = if text.contains("...") {
            files::find_merge_base(book_directory, start, end)?
        } else {
            files::resolve_commit(book_directory, start)?
        };
        Ok(RevisionRange {
            old: Commit { id: old_id, name: start.into() },
            new: Some(Commit { id: files::resolve_commit(book_directory, end)?, name: end.into() }),
        })
    }
}

impl Commit {
    /// Adds a note that the diagnostic's source text is from this commit, and not from the working tree.
    pub(super) fn annotate(&self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.with_note(format!("this is the file at revision {}", self.name))
    }

    pub(super) fn annotate_all(&self, diagnostics: Diagnostics) -> Diagnostics {
        Diagnostics(diagnostics.0.into_iter().map(|diagnostic| self.annotate(diagnostic)).collect())
    }
}
