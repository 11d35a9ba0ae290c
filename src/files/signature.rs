//! File metadata that changes whenever the contents do, so that an unchanged file need not be read again.

use serde::{Deserialize, Serialize};
use std::fs::Metadata;
use std::path::Path;
use std::time::UNIX_EPOCH;

/// The state of an existing path, after following symbolic links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FileSignature {
    #[serde(rename = "k")]
    pub kind: FileKind,
    #[serde(rename = "n")]
    pub byte_count: u64,
    /// In nanoseconds since the Unix epoch. On Unix this is the inode's change time, which no program can set.
    #[serde(rename = "t")]
    change_time: i64,
    #[serde(rename = "i")]
    inode: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FileKind {
    File,
    Directory,
    /// A device, pipe or socket.
    Special,
}

impl FileSignature {
    /// Returns nothing if `path` does not exist.
    pub(crate) fn read(path: &Path) -> Option<FileSignature> {
        let metadata = path.metadata().ok()?;
        let kind = match (metadata.is_file(), metadata.is_dir()) {
            (true, _) => FileKind::File,
            (_, true) => FileKind::Directory,
            _ => FileKind::Special,
        };
        let (change_time, inode) = get_change_time_and_inode(&metadata);
        Some(FileSignature { kind, byte_count: metadata.len(), change_time, inode })
    }

    /// Whether the file last changed between `start` and now.
    pub(crate) fn has_changed_since(&self, start: std::time::SystemTime) -> bool {
        let change_time = UNIX_EPOCH + std::time::Duration::from_nanos(self.change_time.max(0) as u64);
        start < change_time && change_time <= std::time::SystemTime::now()
    }
}

#[cfg(unix)]
fn get_change_time_and_inode(metadata: &Metadata) -> (i64, u64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.ctime().wrapping_mul(1_000_000_000).wrapping_add(metadata.ctime_nsec()), metadata.ino())
}

#[cfg(not(unix))]
fn get_change_time_and_inode(metadata: &Metadata) -> (i64, u64) {
    let modification_time = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    (modification_time.map_or(0, |time| time.as_nanos() as i64), 0)
}
