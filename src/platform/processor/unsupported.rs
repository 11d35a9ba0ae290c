//! Systems of whose processor nothing more is known.

use super::CpuInfo;

pub(crate) fn read_cpu_info() -> CpuInfo {
    CpuInfo::default()
}

pub(crate) fn restrict_to_usable_cores() {}
