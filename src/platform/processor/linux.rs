//! The Linux implementation, from `/proc/cpuinfo` and `/sys`.

use super::CpuInfo;
use procfs::Current;
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
use std::path::Path;

const DEVICES_DIRECTORY: &str = "/sys/devices";
const MAX_CACHE_COUNT: usize = 8;
/// Cores of one kind differ a little in capacity, since some may reach a higher frequency.
const MIN_CAPACITY_FRACTION: f64 = 0.85;

pub(crate) fn read_cpu_info() -> CpuInfo {
    let cores = list_usable_cores();
    let first_core = cores.iter().copied().min().unwrap_or(0);
    let cpuinfo = procfs::CpuInfo::current().ok();
    let get_field = |name| {
        let cpuinfo = cpuinfo.as_ref()?;
        cpuinfo.get_field(first_core, name).or_else(|| cpuinfo.get_field(0, name)).map(str::to_owned)
    };
    // The first name of each pair is that on x86, and the second that on ARM.
    CpuInfo {
        family: get_field("cpu family").or_else(|| get_field("CPU implementer")),
        model: get_field("model").or_else(|| get_field("CPU part")),
        cache_sizes: ["1", "2", "3"].map(|level| read_data_cache_size(first_core, level)),
        core_count: Some(cores.len()).filter(|&count| count > 0),
    }
}

/// Restricts this thread, and so every process that it starts, to as many cores as `read_cpu_info` counts.
pub(crate) fn restrict_to_usable_cores() {
    let mut set = CpuSet::new();
    list_usable_cores().into_iter().for_each(|core| set.set(core));
    sched_setaffinity(None, &set).ok();
}

fn list_usable_cores() -> Vec<usize> {
    let affinity = sched_getaffinity(None).unwrap_or_default();
    let allowed_cores = (0..CpuSet::MAX_CPU).filter(|&core| affinity.is_set(core)).collect();
    // This is lower than the number of allowed cores under a container's CPU quota.
    let quota = std::thread::available_parallelism().map_or(usize::MAX, usize::from);
    select_cores(allowed_cores, quota, sched_getcpu(), Path::new(DEVICES_DIRECTORY))
}

/// At most `quota` of the fastest kind of core. They start from `current_core`, so that the containers of one
/// host do not all choose the same.
fn select_cores(
    mut cores: Vec<usize>,
    quota: usize,
    current_core: usize,
    devices_directory: &Path,
) -> Vec<usize> {
    let read_attribute =
        |path: &str| std::fs::read_to_string(devices_directory.join(path)).unwrap_or_default();
    // Intel's efficiency cores are listed by name. Other processors give each core's capacity.
    let efficiency_cores = read_attribute("cpu_atom/cpus");
    let get_capacity = |core: usize| {
        let capacity =
            read_attribute(&format!("system/cpu/cpu{core}/cpu_capacity")).trim().parse().unwrap_or(1.0);
        if is_in_list(core, &efficiency_cores) { 0.0 } else { capacity }
    };
    let max_capacity = cores.iter().map(|&core| get_capacity(core)).fold(0.0, f64::max);
    cores.retain(|&core| get_capacity(core) >= max_capacity * MIN_CAPACITY_FRACTION);
    let start_index = cores.partition_point(|&core| core < current_core);
    cores.rotate_left(start_index);
    cores.truncate(quota);
    cores
}

/// `list` is in the kernel's form, such as `0-3,8`.
fn is_in_list(core: usize, list: &str) -> bool {
    list.trim().split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        first.parse().ok().zip(last.parse().ok()).is_some_and(|(first, last)| (first..=last).contains(&core))
    })
}

fn read_data_cache_size(core: usize, level: &str) -> Option<u64> {
    (0..MAX_CACHE_COUNT).find_map(|index| {
        let read_attribute = |name| {
            let path = format!("{DEVICES_DIRECTORY}/system/cpu/cpu{core}/cache/index{index}/{name}");
            std::fs::read_to_string(path).unwrap_or_default()
        };
        if read_attribute("level").trim() != level || read_attribute("type").trim() == "Instruction" {
            return None;
        }
        let kibibytes: u64 = read_attribute("size").trim().strip_suffix('K')?.parse().ok()?;
        Some(kibibytes << 10)
    })
}

#[cfg(test)]
mod tests {
    use super::select_cores;

    /// Selects among cores 0 to 5, on a system that has the given files in `/sys/devices`.
    fn select_with_files(files: &[(String, &str)], quota: usize, current_core: usize) -> Vec<usize> {
        let directory = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = directory.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        select_cores((0..6).collect(), quota, current_core, directory.path())
    }

    #[test]
    fn only_the_fastest_kind_of_core_is_used() {
        assert_eq!(select_with_files(&[("cpu_atom/cpus".into(), "2-3,5\n")], 6, 0), [0, 1, 4]);
        let capacities = ["440\n", "440\n", "440\n", "440\n", "1000\n", "1024\n"].into_iter().enumerate();
        let files: Vec<_> =
            capacities.map(|(core, text)| (format!("system/cpu/cpu{core}/cpu_capacity"), text)).collect();
        assert_eq!(select_with_files(&files, 6, 0), [4, 5]);
    }

    #[test]
    fn quota_limits_the_number_of_cores() {
        assert_eq!(select_with_files(&[], 2, 5), [5, 0]);
    }
}
