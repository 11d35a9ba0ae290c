//! Finds the processes that a piece of code started and did not wait for.

use super::Thread;
use crate::units::Seconds;
use std::collections::HashSet;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

const POLL_INTERVAL: Duration = Duration::from_millis(3);
/// A process that uses more CPU time than this, or that lasts for `EXIT_TIMEOUT`, was not merely exiting.
const MAX_EXIT_CPU_TIME: Seconds = Seconds(2e-3);
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// The members of a worker's process group, before it runs the code.
pub(crate) struct ProcessSnapshot {
    system: System,
    worker_id: Pid,
    member_ids: HashSet<Pid>,
}

impl ProcessSnapshot {
    /// Returns nothing if the system does not list its processes or, as Windows, has no process groups.
    pub(crate) fn take(worker_id: u32) -> Option<ProcessSnapshot> {
        let worker_id = Pid::from_u32(worker_id);
        get_group_id(worker_id)?;
        let system = System::new().ok()?;
        let mut snapshot = ProcessSnapshot { system, worker_id, member_ids: HashSet::new() };
        snapshot.member_ids = snapshot.list_members();
        Some(snapshot)
    }

    /// The name of a process that has started since the snapshot and is still running. The children of
    /// processes that were already there, such as a server's, do not count.
    pub(crate) fn find_new_process(mut self) -> Option<String> {
        let member_ids = self.list_members();
        for &id in member_ids.difference(&self.member_ids.clone()) {
            let Some(process) = self.system.process(id) else { continue };
            let name = process.name().to_string_lossy().into_owned();
            let is_workers = |parent| parent == self.worker_id || !member_ids.contains(&parent);
            if process.parent().is_none_or(is_workers) && !self.is_exiting(id) {
                // A shell's child has the shell's name until it starts its command.
                self.list_members();
                return Some(self.get_deepest_name(id).unwrap_or(name));
            }
        }
        None
    }

    /// Whether `id` ends without sleeping or doing more work, as a process does that was just killed.
    fn is_exiting(&mut self, id: Pid) -> bool {
        let thread = Thread::get_main(id.as_u32());
        let initial_counters = thread.read_counters();
        let deadline = Instant::now() + EXIT_TIMEOUT;
        let mut was_sleeping = false;
        loop {
            self.refresh(ProcessesToUpdate::Some(&[id]));
            let status = self.system.process(id).map_or(ProcessStatus::Dead, |process| process.status());
            if matches!(status, ProcessStatus::Dead | ProcessStatus::Zombie) {
                return true;
            }
            let is_sleeping = status == ProcessStatus::Sleep;
            let usage = initial_counters.and_then(|initial| Some(thread.read_counters()?.subtract(initial)));
            let is_working = usage.is_some_and(|usage| usage.cpu_time > MAX_EXIT_CPU_TIME);
            if was_sleeping && is_sleeping || is_working || Instant::now() > deadline {
                return false;
            }
            was_sleeping = is_sleeping;
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    /// The name of a descendant of `id` that has no children, or else its own.
    fn get_deepest_name(&self, id: Pid) -> Option<String> {
        match self.system.processes().values().find(|process| process.parent() == Some(id)) {
            Some(child) => self.get_deepest_name(child.pid()),
            None => Some(self.system.process(id)?.name().to_string_lossy().into_owned()),
        }
    }

    fn list_members(&mut self) -> HashSet<Pid> {
        self.refresh(ProcessesToUpdate::All);
        let group_id = get_group_id(self.worker_id);
        let ids = self.system.processes().keys().copied();
        ids.filter(|&id| group_id.is_some() && get_group_id(id) == group_id).collect()
    }

    fn refresh(&mut self, processes: ProcessesToUpdate) {
        self.system.refresh_processes_specifics(
            processes,
            true,
            ProcessRefreshKind::nothing().without_tasks(),
        );
    }
}

#[cfg(unix)]
fn get_group_id(id: Pid) -> Option<i32> {
    // rustix would panic on the group ID 0, which kernel threads and a container's entry points have.
    // SAFETY: the call takes no pointer.
    Some(unsafe { libc::getpgid(id.as_u32() as i32) }).filter(|&group_id| group_id > 0)
}

#[cfg(windows)]
fn get_group_id(_: Pid) -> Option<i32> {
    None
}
