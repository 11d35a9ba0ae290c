//! The processor details that sysinfo does not provide, and the cores on which benchbook measures.
//!
//! On a processor with several kinds of core, only the fastest kind is used, so that a timing does not depend
//! on where the scheduler puts a worker or the probe.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "unsupported.rs")]
mod system;

pub(crate) use system::{read_cpu_info, restrict_to_usable_cores};

/// The details of the cores that benchbook uses. Each is absent if the system does not report it.
#[derive(Default)]
pub(crate) struct CpuInfo {
    pub family: Option<String>,
    pub model: Option<String>,
    /// Bytes of data cache at levels 1 to 3.
    pub cache_sizes: [Option<u64>; 3],
    /// How many there are, if that may be fewer than the process can run on.
    pub core_count: Option<usize>,
}
