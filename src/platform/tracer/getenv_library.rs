//! Preloads the library of getenv_shim.rs into a command.

use rustix::fs::{MemfdFlags, memfd_create};
use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::os::fd::AsRawFd;
use std::process::Command;
use std::sync::LazyLock;

/// The library is in memory, since `LD_PRELOAD` cannot hold a path that has a space or a colon.
static LIBRARY: LazyLock<Option<File>> = LazyLock::new(|| {
    let mut file = File::from(memfd_create("benchbook-getenv", MemfdFlags::CLOEXEC).ok()?);
    file.write_all(include_bytes!(concat!(env!("OUT_DIR"), "/getenv_shim.so"))).ok()?;
    Some(file)
});

pub(super) fn preload(command: &mut Command) {
    let Some(library) = &*LIBRARY else { return };
    append_to_list(
        command,
        "LD_PRELOAD",
        &format!("/proc/{}/fd/{}", std::process::id(), library.as_raw_fd()),
    );
    // AddressSanitizer otherwise refuses to start after a preloaded library.
    append_to_list(command, "ASAN_OPTIONS", "verify_asan_link_order=0");
}

/// Appends `item` to the colon-separated list that `command` would get in the variable `name`.
fn append_to_list(command: &mut Command, name: &str, item: &str) {
    let own_value =
        command.get_envs().find(|(key, _)| *key == name).map(|(_, value)| value.map(OsString::from));
    let mut list = own_value.unwrap_or_else(|| std::env::var_os(name)).unwrap_or_default();
    if !list.is_empty() {
        list.push(":");
    }
    list.push(item);
    command.env(name, list);
}
