//! The file lock that lets one command at a time write to a book.

use super::events::{Event, Observer};
use crate::diagnostic::{Result, wrap_error};
use crate::files::RootDirectory;
use crate::layout::{DIGEST_CACHE_DIRECTORY, LOCAL_DIRECTORY};
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;

/// An exclusive lock on a book. It is released on drop, or by the system if the process is killed.
pub(crate) struct BookLock {
    _file: File,
}

impl BookLock {
    /// Blocks until the lock is free, and then prepares the book's local state directory.
    pub(crate) fn acquire(book: &RootDirectory, observer: Observer) -> Result<BookLock> {
        let state_directory = book.resolve_path(LOCAL_DIRECTORY)?;
        let digest_directory = book.resolve_path(DIGEST_CACHE_DIRECTORY)?;
        let lock_path = book.resolve_path(&format!("{LOCAL_DIRECTORY}/lock"))?;
        let file = fs::create_dir_all(digest_directory)
            .and_then(|()| File::options().create(true).write(true).truncate(false).open(&lock_path))
            .map_err(wrap_error(format!("write in {LOCAL_DIRECTORY}")))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                observer(Event::Message(
                    "Waiting for another benchbook process to release the lock on this book",
                ));
                file.lock().map_err(wrap_error("lock the book"))?;
            }
            // Some cluster file systems have no locks.
            Err(TryLockError::Error(cause)) if cause.kind() == ErrorKind::Unsupported => {}
            Err(TryLockError::Error(cause)) => return Err(wrap_error("lock the book")(cause)),
        }
        if !state_directory.join(".gitignore").exists() {
            book.write(&format!("{LOCAL_DIRECTORY}/.gitignore"), b"*\n")?;
        }
        // Removes the temporary files of a killed build. `remove_dir_all` does not follow symbolic links.
        fs::remove_dir_all(state_directory.join("tmp")).ok();
        Ok(BookLock { _file: file })
    }
}
