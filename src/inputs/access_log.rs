//! The history of each path that traced processes use, from which inputs are told from outputs.

use super::origin;
use super::set::{self, Access, EDITED_DIGEST, Input};
use crate::files::{self, FileKind, FileSignature, RootDirectory};
use crate::platform::{PathOperation, TracerEvent};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

/// Python's import system tests a directory this many times in a row before it first lists it: for a zip
/// file, for a directory, and for its time. That tells its searches from the listings that code asks for.
const MODULE_SEARCH_STAT_COUNT: u32 = 3;

/// What some processes have done so far.
#[derive(Default)]
pub(super) struct AccessLog {
    paths: BTreeMap<PathBuf, PathHistory>,
    /// The variables that were looked up.
    pub variables: BTreeSet<String>,
    /// The variables that the author's code names.
    pub named_variables: BTreeSet<String>,
    /// The variables that benchbook or an `env` option sets, and that are therefore not inherited.
    pub overridden_variables: HashSet<String>,
    recent_stats: HashMap<i32, RecentStats>,
    pub event_count: u64,
    pub is_traced: bool,
    has_started: bool,
    pub has_conflict: bool,
}

struct PathHistory {
    first_signature: Option<FileSignature>,
    /// Never `Access::Write`.
    access: Option<Access>,
    may_be_written: bool,
    is_replaced: bool,
    /// Contents that it had before the processes started were read.
    is_original_read: bool,
}

/// What one thread has just done.
#[derive(Default)]
struct RecentStats {
    path: PathBuf,
    /// How many times in a row it has tested `path`.
    count: u32,
    /// How many times in a row it had tested the directory that it opened last.
    count_before_open: u32,
}

impl AccessLog {
    /// Adds a use of `path` at an unknown time.
    pub(super) fn add_path(&mut self, path: &Path, access: Access) {
        let Some(history) = self.get_history(path) else { return };
        match access {
            Access::Write => history.may_be_written = true,
            _ => history.access = history.access.max(Some(access)),
        }
    }

    pub(super) fn add_event(&mut self, event: TracerEvent) {
        self.event_count += 1;
        match event {
            TracerEvent::Attached => self.is_traced = true,
            TracerEvent::Conflict => self.has_conflict = true,
            TracerEvent::Variable(name) => _ = self.variables.insert(name),
            TracerEvent::Path { thread_id, path, operation } => {
                self.add_operation(thread_id, path, operation)
            }
        }
    }

    fn add_operation(&mut self, thread_id: i32, path: PathBuf, operation: PathOperation) {
        let stat_count = self.recent_stats.entry(thread_id).or_default().update(&path, operation);
        let is_start = operation == PathOperation::Execute && !self.has_started && path.exists();
        self.has_started |= is_start;
        // A link that the processes made may be gone by the end, and its target is the input.
        if matches!(operation, PathOperation::Read | PathOperation::Execute)
            && self.is_created(&path)
            && let Ok(target) = path.canonicalize()
            && target != path
        {
            self.add_operation(thread_id, target, operation);
        }
        let Some(history) = self.get_history(&path) else { return };

        // After its first search, Python tests a directory once before it lists it again.
        let search_stat_count =
            if history.access == Some(Access::Search) { 1 } else { MODULE_SEARCH_STAT_COUNT };
        let is_directory =
            history.first_signature.is_some_and(|signature| signature.kind == FileKind::Directory);
        let access = match operation {
            PathOperation::Modify | PathOperation::Replace => None,
            PathOperation::Stat => Some(Access::Stat),
            PathOperation::Read if is_directory => Some(Access::Stat),
            PathOperation::List if stat_count >= search_stat_count => Some(Access::Search),
            PathOperation::Read | PathOperation::List | PathOperation::Update => Some(Access::Read),
            PathOperation::Execute => Some(if is_start { Access::Start } else { Access::Execute }),
        };
        history.access = history.access.max(access);
        history.is_replaced |= operation == PathOperation::Replace;
        history.is_original_read |= access >= Some(Access::Read) && !history.is_replaced && !is_directory;
        history.may_be_written |=
            matches!(operation, PathOperation::Update | PathOperation::Modify | PathOperation::Replace);
    }

    /// Whether the processes created `path`, or a directory above it.
    fn is_created(&self, path: &Path) -> bool {
        let mut histories = path.ancestors().filter_map(|ancestor| self.paths.get(ancestor));
        histories.any(|history| history.may_be_written && history.first_signature.is_none())
    }

    /// Returns nothing for a path that is never an input.
    fn get_history(&mut self, path: &Path) -> Option<&mut PathHistory> {
        let path = remove_parent_components(path);
        if origin::is_irrelevant(&path) {
            return None;
        }
        Some(self.paths.entry(path).or_insert_with_key(|path| PathHistory {
            first_signature: FileSignature::read(path),
            access: None,
            may_be_written: false,
            is_replaced: false,
            is_original_read: false,
        }))
    }

    /// Without a tracer, a file's first signature is read too late, so `start` decides whether it was edited.
    pub(super) fn list_inputs(&self, book_root: &RootDirectory, start: Option<SystemTime>) -> Vec<Input> {
        let has_changed = |path: &Path, history: &PathHistory| {
            let signature = FileSignature::read(path);
            signature != history.first_signature
                || signature.zip(start).is_some_and(|(signature, start)| signature.has_changed_since(start))
        };
        let written_paths = self.paths.iter().filter(|(_, history)| history.may_be_written);
        let written_directories: HashSet<&Path> =
            written_paths.filter_map(|(path, _)| path.parent()).collect();

        let repository = files::find_repository_root(&book_root.root);
        let mut inputs = Vec::new();
        for (path, history) in &self.paths {
            let has_changed = has_changed(path, history);
            // A database that is read and then updated stays an input, in its final state. Outside the repository
            // such a file is a tool's cache, which the next block would change again.
            let is_updated_input = history.is_original_read && path.starts_with(repository);
            let is_output =
                history.may_be_written && has_changed && !is_updated_input || self.is_created(path);
            let Some(access) = (if is_output { Some(Access::Write) } else { history.access }) else {
                continue;
            };
            if history.first_signature.is_some_and(|signature| signature.kind == FileKind::Special) {
                continue;
            }
            let mut input = Input::read(path.clone(), access, book_root);
            if is_output && input.signature.is_none() {
                continue;
            }
            let is_own_change =
                is_output || history.may_be_written || written_directories.contains(path.as_path());
            let is_searched_directory = input.is_directory() && access < Access::Read;
            if has_changed && !is_own_change && !is_searched_directory {
                input.digest = Some(EDITED_DIGEST.into());
            }
            input.is_on_path = access == Access::Execute
                && set::find_on_path(path).is_some_and(|found| remove_parent_components(&found) == *path);
            inputs.push(input);
        }
        inputs
    }
}

impl RecentStats {
    /// Returns `count_before_open`, which is that of the directory if `operation` lists one.
    fn update(&mut self, path: &Path, operation: PathOperation) -> u32 {
        let count = if self.path == path { self.count } else { 0 };
        if operation == PathOperation::Read {
            self.count_before_open = count;
        }
        self.count = if operation == PathOperation::Stat { count + 1 } else { 0 };
        path.clone_into(&mut self.path);
        self.count_before_open
    }
}

/// Resolves `path` as far as its last `..`, which may follow a symbolic link. Later links are kept.
fn remove_parent_components(path: &Path) -> PathBuf {
    let resolved = path
        .ancestors()
        .find(|ancestor| ancestor.ends_with(Component::ParentDir))
        .and_then(|prefix| Some(files::resolve_links(prefix).ok()?.join(path.strip_prefix(prefix).ok()?)));
    resolved.as_deref().unwrap_or(path).components().collect()
}
