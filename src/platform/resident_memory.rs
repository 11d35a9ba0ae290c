//! The peak resident size of child processes.

use std::io;

/// The largest resident size, in bytes, of any descendant that this process has waited for.
#[cfg(unix)]
pub(crate) fn read_child_peak_memory() -> io::Result<u64> {
    // SAFETY: `rusage` is plain integers, and `getrusage` writes only to the one that it is given.
    let (status, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage), usage)
    };
    let bytes_per_unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    if status == 0 { Ok(usage.ru_maxrss as u64 * bytes_per_unit) } else { Err(io::Error::last_os_error()) }
}

#[cfg(windows)]
pub(crate) fn read_child_peak_memory() -> io::Result<u64> {
    Err(io::Error::other("Windows does not report it"))
}
