//! The macOS implementation, from `sysctl`. The system has no affinity, but chooses cores by quality of service.

use super::CpuInfo;

pub(crate) fn read_cpu_info() -> CpuInfo {
    // On a processor with two kinds of core, `perflevel0` describes the performance cores.
    let read_cache_size = |name| {
        let size =
            read_sysctl(&format!("hw.perflevel0.{name}")).or_else(|| read_sysctl(&format!("hw.{name}")));
        size?.parse().ok()
    };
    CpuInfo {
        family: read_sysctl("machdep.cpu.family"),
        model: read_sysctl("machdep.cpu.model"),
        cache_sizes: ["l1dcachesize", "l2cachesize", "l3cachesize"].map(read_cache_size),
        core_count: None,
    }
}

/// Asks for a performance core for this thread, which runs the probe. The main thread of a worker that was
/// started from a terminal gets one by default.
pub(crate) fn restrict_to_usable_cores() {
    // SAFETY: the function takes no pointers.
    unsafe { libc::pthread_set_qos_class_self_np(libc::qos_class_t::QOS_CLASS_USER_INTERACTIVE, 0) };
}

fn read_sysctl(name: &str) -> Option<String> {
    let output = std::process::Command::new("/usr/sbin/sysctl").args(["-n", name]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
