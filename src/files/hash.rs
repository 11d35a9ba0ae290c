//! Short content digests. Records store them, so a change here makes every record stale.

use super::root_directory::RootDirectory;
use super::signature::FileSignature;
use crate::layout::DIGEST_CACHE_DIRECTORY;
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

/// Number of hexadecimal digits in a digest.
pub(crate) const DIGEST_LENGTH: usize = 12;
/// A smaller file is read as quickly as a cached digest.
const MIN_CACHED_FILE_BYTES: u64 = 1 << 20;
/// The limit in the specification of Git LFS.
pub(super) const MAX_LFS_POINTER_BYTES: u64 = 1024;

/// The truncated BLAKE3 hash of `bytes`, in hexadecimal.
pub(crate) fn compute_digest(bytes: impl AsRef<[u8]>) -> String {
    truncate_digest(&blake3::hash(bytes.as_ref()).to_hex())
}

/// `compute_digest` of a file's bytes. That of a large file is cached below `book_root`.
pub(crate) fn compute_file_digest(path: &Path, book_root: &RootDirectory) -> io::Result<String> {
    load_or_compute(path, "blake3", book_root, |file| {
        Ok(truncate_digest(&blake3::Hasher::new().update_reader(file)?.finalize().to_hex()))
    })
}

/// The truncated SHA-256 hash of a file, which is its object ID in Git LFS.
pub(super) fn compute_lfs_file_digest(path: &Path, book_root: &RootDirectory) -> io::Result<String> {
    load_or_compute(path, "sha256", book_root, |file| {
        let mut reader = BufReader::new(file);
        let mut hasher = Sha256::new();
        while let chunk @ [_, ..] = reader.fill_buf()? {
            hasher.update(chunk);
            let length = chunk.len();
            reader.consume(length);
        }
        Ok(format_sha256(hasher))
    })
}

/// As `compute_lfs_file_digest`, for either an object or the pointer that stands for it in git.
pub(super) fn compute_lfs_digest(bytes: &[u8]) -> String {
    let pointer = str::from_utf8(bytes).ok().filter(|text| text.starts_with("version https://git-lfs"));
    match pointer.and_then(|text| text.split_once("oid sha256:")) {
        Some((_, object_id)) => truncate_digest(object_id),
        None => format_sha256(Sha256::new_with_prefix(bytes)),
    }
}

fn format_sha256(hasher: Sha256) -> String {
    truncate_digest(&hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

pub(super) fn truncate_digest(hexadecimal: &str) -> String {
    hexadecimal.chars().take(DIGEST_LENGTH).collect()
}

/// The cache is keyed by the file's signature, and is written only where a build has created its directory.
fn load_or_compute(
    path: &Path,
    algorithm: &str,
    book_root: &RootDirectory,
    compute: impl Fn(File) -> io::Result<String>,
) -> io::Result<String> {
    let signature = FileSignature::read(path);
    if signature.is_none_or(|signature| signature.byte_count < MIN_CACHED_FILE_BYTES) {
        return compute(File::open(path)?);
    }
    let key = compute_digest(serde_json::json!([algorithm, path.to_string_lossy(), signature]).to_string());
    let cache_path = format!("{DIGEST_CACHE_DIRECTORY}/{key}");
    if let Ok(digest) = fs::read_to_string(book_root.root.join(&cache_path)) {
        return Ok(digest);
    }
    let digest = compute(File::open(path)?)?;
    if book_root.root.join(DIGEST_CACHE_DIRECTORY).is_dir() && FileSignature::read(path) == signature {
        book_root.write(&cache_path, digest.as_bytes()).ok();
    }
    Ok(digest)
}
