//! The digests in a record's `files`, which are the same in every clone and revision that has the same source.

use crate::files::{self, FileTree};
use crate::layout::{CHAPTERS_DIRECTORY, GENERATED_DIRECTORIES};
use std::collections::{BTreeMap, HashMap};

/// The digest of a path that the code looked for and did not find.
const ABSENT_DIGEST: &str = "absent";
const LFS_PREFIX: &str = "lfs ";
const COMMIT_PREFIX: &str = "commit ";

/// What an entry of `files` is the digest of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SourceKind {
    /// The contents of a file, or of all files of a directory or pattern.
    Contents,
    /// The names in a directory. Its key ends in `/`.
    Listing,
    Absence,
    /// A file in Git LFS, whose pointer has the same digest as its contents.
    LfsObject,
    /// The commit of a submodule, whether or not it is checked out.
    Submodule,
}

/// Computes each digest once, however many records have it.
pub(crate) struct SourceDigests<'a> {
    tree: &'a FileTree,
    /// By path from the book's root. A missing file has no digest.
    digests: HashMap<(String, SourceKind), Option<String>>,
}

impl<'a> SourceDigests<'a> {
    pub(crate) fn new(tree: &'a FileTree) -> SourceDigests<'a> {
        SourceDigests { tree, digests: HashMap::new() }
    }

    /// Describes each entry of a record's `files` that is out of date. Its keys are relative to `directory`.
    pub(crate) fn describe_changes(
        &mut self,
        directory: &str,
        files: &BTreeMap<String, String>,
    ) -> Vec<String> {
        let mut changes = Vec::new();
        for (key, stored_digest) in files {
            let kind = SourceKind::from_entry(key, stored_digest);
            match self.get_digest(files::join_paths(directory, key), kind) {
                Some(digest) if digest == stored_digest => {}
                _ if kind == SourceKind::Absence => changes.push(format!("{key} was added")),
                Some(_) => changes.push(format!("{key} changed")),
                None => changes.push(format!("{key} is missing")),
            }
        }
        changes
    }

    /// `path` is relative to the book's root.
    pub(super) fn get_digest(&mut self, path: String, kind: SourceKind) -> Option<&String> {
        let tree = self.tree;
        let compute_digest = |(path, _): &(String, SourceKind)| match kind {
            SourceKind::Contents => tree.compute_fingerprint(path),
            SourceKind::Listing => Some(compute_listing_digest(tree, path)),
            SourceKind::Absence => (!tree.contains_path(path)).then(|| ABSENT_DIGEST.to_owned()),
            SourceKind::LfsObject => {
                tree.compute_lfs_digest(path).map(|digest| format!("{LFS_PREFIX}{digest}"))
            }
            SourceKind::Submodule => {
                tree.find_submodule_commit(path).map(|id| format!("{COMMIT_PREFIX}{id}"))
            }
        };
        self.digests.entry((path, kind)).or_insert_with_key(compute_digest).as_ref()
    }
}

impl SourceKind {
    fn from_entry(key: &str, digest: &str) -> SourceKind {
        if key.ends_with('/') {
            SourceKind::Listing
        } else if digest == ABSENT_DIGEST {
            SourceKind::Absence
        } else if digest.starts_with(LFS_PREFIX) {
            SourceKind::LfsObject
        } else if digest.starts_with(COMMIT_PREFIX) {
            SourceKind::Submodule
        } else {
            SourceKind::Contents
        }
    }
}

fn compute_listing_digest(tree: &FileTree, directory: &str) -> String {
    // Otherwise a new chapter would make stale every block that expands `*.csv` beside it.
    let has_chapters = directory == CHAPTERS_DIRECTORY;
    let mut names = tree.list_committable_names(directory);
    names.retain(|name| {
        !name.starts_with('.')
            && !GENERATED_DIRECTORIES.contains(&&**name)
            && !(has_chapters && name.ends_with(".md"))
    });
    files::compute_digest(Vec::from_iter(names).join("/"))
}
