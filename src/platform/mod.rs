//! Operating system and processor interfaces: CPU details, the probe, process trees, the tracer and the scheduler.

mod probe;
mod process_group;
mod process_list;
mod process_tree;
mod processor;
mod resident_memory;
mod scheduler;
mod tracer;

pub(crate) use probe::run_probe;
pub(crate) use process_group::ProcessGroup;
pub(crate) use process_list::ProcessSnapshot;
pub(crate) use process_tree::ProcessTree;
pub(crate) use processor::{read_cpu_info, restrict_to_usable_cores};
pub(crate) use resident_memory::read_child_peak_memory;
pub use scheduler::ThreadUsage;
pub(crate) use scheduler::{Cores, Thread};
pub(crate) use tracer::{PathOperation, TracerEvent, TracerListener};

/// Whether file names that differ only in letter case are different files, on the usual file system.
pub(crate) const IS_FILE_SYSTEM_CASE_SENSITIVE: bool = !cfg!(any(windows, target_os = "macos"));

/// Workers inherit the limit. A preparation that opens a file and has no cleanup leaks one descriptor for
/// every fresh call, which would soon exceed the usual soft limit of 1,024.
pub(crate) fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        /// The most that macOS accepts.
        const TARGET: u64 = 10_240;
        let limit = getrlimit(Resource::Nofile);
        let current = limit.current.map(|current| current.max(TARGET.min(limit.maximum.unwrap_or(TARGET))));
        setrlimit(Resource::Nofile, Rlimit { current, ..limit }).ok();
    }
}
