//! The Linux implementation, from `sched_setaffinity` and `/proc`.

use super::ThreadCounters;
use crate::units::Seconds;
use procfs::FromRead;
use procfs::process::{Process, Schedstat};
use rustix::thread::{CpuSet, Pid, sched_getaffinity, sched_setaffinity};
use std::fs::File;
use std::os::unix::fs::FileExt;

/// How often to yield to a worker that has responded but has not yet blocked.
const MAX_YIELDS: usize = 20;

/// The cores that benchbook may use.
pub(crate) struct Cores {
    allowed: CpuSet,
    numbers: Vec<usize>,
}

impl Cores {
    pub(crate) fn detect() -> Cores {
        let allowed = sched_getaffinity(None).unwrap_or_default();
        Cores { allowed, numbers: (0..CpuSet::MAX_CPU).filter(|&number| allowed.is_set(number)).collect() }
    }

    /// The index of the core on which `thread` last ran.
    pub(crate) fn find_last_used(&self, thread: &Thread) -> Option<usize> {
        let number = thread.open_process()?.stat().ok()?.processor?;
        self.numbers.iter().position(|&allowed| allowed == number as usize)
    }

    /// Restricts `thread` to the core at `index`, modulo the number of cores, or to all of them.
    pub(crate) fn pin_thread(&self, thread: &Thread, index: Option<usize>) {
        let mut set = self.allowed;
        if let Some(index) = index.and_then(|index| index.checked_rem(self.numbers.len())) {
            set = CpuSet::new();
            set.set(self.numbers[index]);
        }
        sched_setaffinity(thread.id, &set).ok();
    }
}

/// A thread whose statistics are read around every batch, so its files stay open.
pub(crate) struct Thread {
    /// Absent for the calling thread.
    id: Option<Pid>,
    schedstat: Option<File>,
    status: Option<File>,
}

impl Thread {
    pub(crate) fn get_current() -> Thread {
        Thread::open(None, "thread-self")
    }

    pub(crate) fn get_main(process_id: u32) -> Thread {
        Thread::open(Pid::from_raw(process_id as i32), &process_id.to_string())
    }

    fn open(id: Option<Pid>, directory: &str) -> Thread {
        let open_file = |name| File::open(format!("/proc/{directory}/{name}")).ok();
        Thread { id, schedstat: open_file("schedstat"), status: open_file("status") }
    }

    fn open_process(&self) -> Option<Process> {
        Process::new(self.id?.as_raw_pid()).ok()
    }

    fn read_schedstat(&self) -> Option<Schedstat> {
        Schedstat::from_read(read_file(self.schedstat.as_ref()?)?.as_bytes()).ok()
    }

    /// Total time spent ready to run while another thread held the core.
    pub(crate) fn get_run_queue_time(&self) -> Seconds {
        convert_nanoseconds(self.read_schedstat().map_or(0, |schedstat| schedstat.run_delay))
    }

    /// Total CPU time of the other live threads in this thread's process.
    pub(crate) fn get_sibling_cpu_time(&self) -> Seconds {
        let tasks =
            self.open_process().and_then(|process| process.tasks().ok()).into_iter().flatten().flatten();
        let siblings = tasks.filter(|task| task.tid != task.pid).filter_map(|task| task.schedstat().ok());
        convert_nanoseconds(siblings.map(|schedstat| schedstat.sum_exec_runtime).sum())
    }

    /// The counters of a worker that has responded, once it has blocked to wait for the next request.
    pub(crate) fn read_counters(&self) -> Option<ThreadCounters> {
        let mut status = read_file(self.status.as_ref()?)?;
        for _ in 0..MAX_YIELDS {
            if !status.contains("\nState:\tR") {
                break;
            }
            std::thread::yield_now();
            status = read_file(self.status.as_ref()?)?;
        }
        // procfs would parse all sixty fields, between every two batches.
        let get_field =
            |name: &str| status.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
        let schedstat = self.read_schedstat()?;
        Some(ThreadCounters {
            cpu_time: convert_nanoseconds(schedstat.sum_exec_runtime),
            run_queue_time: convert_nanoseconds(schedstat.run_delay),
            voluntary_switches: get_field("voluntary_ctxt_switches:")?,
            thread_count: get_field("Threads:")?,
        })
    }
}

fn convert_nanoseconds(nanoseconds: u64) -> Seconds {
    std::time::Duration::from_nanos(nanoseconds).into()
}

fn read_file(file: &File) -> Option<String> {
    let mut bytes = [0; 8192];
    let length = file.read_at(&mut bytes, 0).ok()?;
    Some(String::from_utf8_lossy(&bytes[..length]).into_owned())
}
