//! Reports the paths and environment variables that a process and its descendants use.
//!
//! Only Linux has an implementation. Elsewhere `Tracer::spawn` starts the process and reports nothing.

use std::path::PathBuf;

cfg_select! {
    target_os = "linux" => {
        mod getenv_library;
        mod linux;
        mod system_calls;
        pub(super) use linux::Tracer;
    }
    _ => {
        mod unsupported;
        pub(super) use unsupported::Tracer;
    }
}

/// What a system call is about to do with a path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) enum PathOperation {
    /// Reads its metadata, or tests whether it exists.
    Stat,
    /// Opens a file or directory for reading.
    Read,
    /// Reads the entries of an open directory.
    List,
    /// Reads a file and may change it: opens it for both, or renames or links it.
    Update,
    /// Appends to it, creates it if it is missing, or changes its metadata.
    Modify,
    /// Creates, truncates, replaces or removes it, so that its former contents no longer matter.
    Replace,
    Execute,
}

/// One step of a traced process tree, which is paused until the listener returns.
#[derive(Debug)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) enum TracerEvent {
    /// The root process is now traced. If that is not permitted, there are no events at all.
    Attached,
    /// `path` is absolute, and may contain `..` and symbolic links.
    Path { thread_id: i32, path: PathBuf, operation: PathOperation },
    /// The environment variable of this name was looked up, whether or not it is set.
    Variable(String),
    /// A process did what fails under a tracer: it used `ptrace` itself, as LeakSanitizer does, or ran a set-user-ID program.
    Conflict,
}

/// Receives the events, on the tracer's thread.
pub(crate) type TracerListener = Box<dyn FnMut(TracerEvent) + Send>;
