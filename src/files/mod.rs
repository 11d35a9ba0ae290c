//! Access to a book's files, on disk or in a git revision, confined to the book's directory.
//!
//! Paths in strings are relative to the book's directory, and use `/` on every platform.

mod checkout;
mod commit_log;
mod git;
mod hash;
mod ignored_inputs;
mod paths;
mod root_directory;
mod signature;
mod storage;
mod tree;

pub(crate) use checkout::Checkout;
pub(crate) use commit_log::{FileChange, LoggedCommit, list_commits};
pub(crate) use git::{
    Revision, SHALLOW_CLONE_HINT, find_merge_base, has_changed_files, is_shallow_clone, resolve_commit,
};
pub(crate) use hash::{DIGEST_LENGTH, compute_digest, compute_file_digest};
pub(crate) use paths::{
    find_repository_root, get_parent_directory, get_relative_path, is_glob_pattern, join_paths, resolve_links,
};
pub(crate) use root_directory::RootDirectory;
pub(crate) use signature::{FileKind, FileSignature};
pub(crate) use storage::{Storage, find_storages, has_ignored_entries};
pub(crate) use tree::FileTree;
