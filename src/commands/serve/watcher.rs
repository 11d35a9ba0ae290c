//! Detects changes to a book's files. A notification or a timeout wakes the watcher, and modification times decide.

use crate::diagnostic::{Result, wrap_error};
use crate::files::{FileTree, RootDirectory};
use crate::layout::{BYTECODE_CACHE, CHAPTERS_DIRECTORY, TEMPLATES_DIRECTORY};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

const WATCHED_DIRECTORIES: [&str; 2] = [CHAPTERS_DIRECTORY, TEMPLATES_DIRECTORY];
/// An editor saves a file in several steps, so notifications closer together than this are one change.
const DEBOUNCE_INTERVAL: Duration = Duration::from_millis(20);

/// Network file systems, and Windows drives under WSL, send no notifications.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// The modification time of each watched file, by path.
type Snapshot = BTreeMap<String, Option<SystemTime>>;

/// Waits until a book's files differ from a snapshot.
pub(crate) struct BookWatcher {
    directory: RootDirectory,
    watcher: RecommendedWatcher,
    notifications: Receiver<()>,
    snapshot: Snapshot,
}

impl BookWatcher {
    pub(crate) fn start(directory: &RootDirectory) -> Result<BookWatcher> {
        let (sender, notifications) = mpsc::channel();
        let handle_event = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                sender.send(()).ok();
            }
        };
        let mut watcher = notify::recommended_watcher(handle_event).map_err(wrap_error("watch the book"))?;
        watcher.watch(&directory.root, RecursiveMode::NonRecursive).map_err(wrap_error("watch the book"))?;
        Ok(BookWatcher { directory: directory.clone(), watcher, notifications, snapshot: Snapshot::new() })
    }

    /// Records the current modification times, with which `wait_for_change` compares.
    pub(crate) fn take_snapshot(&mut self) {
        // The watches are added each time, since a directory such as templates/ may have been created.
        for name in WATCHED_DIRECTORIES {
            self.watcher.watch(&self.directory.root.join(name), RecursiveMode::Recursive).ok();
        }
        self.snapshot = self.read_modification_times();
    }

    /// Updates the snapshot for every file except chapters and templates.
    /// Measuring writes records, and a block may write any file, which must not trigger another build.
    pub(crate) fn ignore_generated_changes(&mut self) {
        let is_handwritten = |path: &str| path.ends_with(".md") || path.starts_with(TEMPLATES_DIRECTORY);
        let current_times = self.read_modification_times();
        self.snapshot.retain(|path, _| is_handwritten(path));
        self.snapshot.extend(current_times.into_iter().filter(|(path, _)| !is_handwritten(path)));
    }

    /// Blocks until a file has been added, removed or modified since the snapshot.
    pub(crate) fn wait_for_change(&self) {
        while self.read_modification_times() == self.snapshot {
            self.notifications.recv_timeout(POLL_INTERVAL).ok();
            while self.notifications.recv_timeout(DEBOUNCE_INTERVAL).is_ok() {}
        }
    }

    fn read_modification_times(&self) -> Snapshot {
        let tree = FileTree::Disk(self.directory.clone());
        let mut times = Snapshot::new();
        for name in WATCHED_DIRECTORIES {
            for path in tree.list_files(name, &[BYTECODE_CACHE]).unwrap_or_default() {
                let time =
                    self.directory.root.join(&path).metadata().and_then(|metadata| metadata.modified());
                times.insert(path, time.ok());
            }
        }
        times
    }
}
