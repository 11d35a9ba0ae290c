//! A cache of the probe's baseline on this host, which all of the user's books share.

use crate::analysis::filter;
use crate::files::RootDirectory;
use crate::machine::Machine;
use crate::units::Cycles;
use std::path::{Path, PathBuf};

/// A cache file contains one number, so a larger file is ignored as corrupt.
const MAX_FILE_BYTES: u64 = 100;

/// `BENCHBOOK_CACHE`, or else `benchbook` in the user's cache directory.
pub(crate) fn get_default_directory() -> Option<PathBuf> {
    std::env::var_os("BENCHBOOK_CACHE")
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("benchbook")))
}

/// The lower of `known_baseline` and the cached baseline of `machine`.
pub(crate) fn load_baseline(
    cache_directory: Option<&Path>,
    machine: &Machine,
    known_baseline: Option<Cycles>,
) -> Option<Cycles> {
    let bytes = cache_directory
        .and_then(|path| RootDirectory::new(path).ok()?.read(&get_file_path(machine), MAX_FILE_BYTES).ok());
    let cached_baseline = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok());
    filter::update_baseline(known_baseline, cached_baseline)
}

/// Caches the lower of `baseline` and the cached one. A write error is ignored, since probing finds it again.
pub(crate) fn save_baseline(cache_directory: Option<&Path>, machine: &Machine, baseline: Option<Cycles>) {
    if let Some(Ok(directory)) = cache_directory.map(RootDirectory::new)
        && let Some(lowest) = load_baseline(cache_directory, machine, baseline)
    {
        directory.write(&get_file_path(machine), lowest.0.to_string().as_bytes()).ok();
    }
}

/// The path omits the Python version, which does not affect the probe.
fn get_file_path(machine: &Machine) -> String {
    format!("baselines/{}", Machine { python: None, ..machine.clone() }.get_name())
}
