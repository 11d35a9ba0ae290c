//! The Windows implementation, from `GetLogicalProcessorInformationEx`.

use super::CpuInfo;
use windows_sys::Win32::System::SystemInformation::{
    CacheInstruction, GetLogicalProcessorInformationEx, LOGICAL_PROCESSOR_RELATIONSHIP, RelationCache,
    RelationProcessorCore, SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX as Entry,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, SetProcessAffinityMask};

pub(crate) fn read_cpu_info() -> CpuInfo {
    // This is, for example, "AMD64 Family 25 Model 1 Stepping 1, AuthenticAMD".
    let identifier = std::env::var("PROCESSOR_IDENTIFIER").unwrap_or_default();
    let get_field = |name| identifier.split(' ').skip_while(|&word| word != name).nth(1).map(str::to_owned);
    let core_mask = find_performance_cores();
    CpuInfo {
        family: get_field("Family"),
        model: get_field("Model"),
        cache_sizes: [1, 2, 3].map(|level| read_data_cache_size(level, core_mask.unwrap_or(usize::MAX))),
        core_count: core_mask.map(|mask| mask.count_ones() as usize),
    }
}

/// Restricts this process, and so every process that it starts, to the cores that `read_cpu_info` counts.
pub(crate) fn restrict_to_usable_cores() {
    if let Some(mask) = find_performance_cores() {
        // SAFETY: the handle of the current process is always valid.
        unsafe { SetProcessAffinityMask(GetCurrentProcess(), mask) };
    }
}

/// The mask of the logical processors of the fastest kind, if there are several kinds.
fn find_performance_cores() -> Option<usize> {
    // SAFETY: `Processor` is the variant of `RelationProcessorCore`.
    let cores: Vec<_> = list_entries(RelationProcessorCore)
        .iter()
        .map(|entry| unsafe { entry.Anonymous.Processor })
        .collect();
    // A higher class is faster.
    let fastest_class = cores.iter().map(|core| core.EfficiencyClass).max()?;
    let (fast_cores, slow_cores): (Vec<_>, Vec<_>) =
        cores.into_iter().partition(|core| core.EfficiencyClass == fastest_class);
    (!slow_cores.is_empty()).then(|| fast_cores.iter().fold(0, |mask, core| mask | core.GroupMask[0].Mask))
}

fn read_data_cache_size(level: u8, core_mask: usize) -> Option<u64> {
    list_entries(RelationCache).iter().find_map(|entry| {
        // SAFETY: `Cache` is the variant of `RelationCache`, and both of its own variants start with a mask.
        let (cache, mask) =
            unsafe { (entry.Anonymous.Cache, entry.Anonymous.Cache.Anonymous.GroupMask.Mask) };
        let is_match = cache.Level == level && cache.Type != CacheInstruction && mask & core_mask != 0;
        is_match.then_some(cache.CacheSize.into())
    })
}

/// The system's entries vary in size, so each is copied out of a buffer that has room after the last.
fn list_entries(relationship: LOGICAL_PROCESSOR_RELATIONSHIP) -> Vec<Entry> {
    let mut byte_count = 0;
    // SAFETY: the first call only sets `byte_count`, and the buffer has that many bytes and one entry more.
    unsafe {
        GetLogicalProcessorInformationEx(relationship, std::ptr::null_mut(), &mut byte_count);
        let mut buffer: Vec<Entry> = vec![std::mem::zeroed(); byte_count as usize / size_of::<Entry>() + 2];
        if GetLogicalProcessorInformationEx(relationship, buffer.as_mut_ptr(), &mut byte_count) == 0 {
            return Vec::new();
        }
        let mut entries = Vec::new();
        let mut offset = 0;
        while offset < byte_count as usize {
            let entry = buffer.as_ptr().byte_add(offset).read_unaligned();
            offset += entry.Size as usize;
            entries.push(entry);
        }
        entries
    }
}
