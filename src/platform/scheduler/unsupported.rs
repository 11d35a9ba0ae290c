//! Systems that report no scheduler statistics and allow no pinning.

use super::ThreadCounters;
use crate::units::Seconds;

/// Pins nothing.
pub(crate) struct Cores;

impl Cores {
    pub(crate) fn detect() -> Cores {
        Cores
    }

    pub(crate) fn find_last_used(&self, _thread: &Thread) -> Option<usize> {
        None
    }

    pub(crate) fn pin_thread(&self, _thread: &Thread, _index: Option<usize>) {}
}

/// A thread that has no statistics.
pub(crate) struct Thread;

impl Thread {
    pub(crate) fn get_current() -> Thread {
        Thread
    }

    pub(crate) fn get_main(_process_id: u32) -> Thread {
        Thread
    }

    pub(crate) fn get_run_queue_time(&self) -> Seconds {
        Seconds::ZERO
    }

    pub(crate) fn get_sibling_cpu_time(&self) -> Seconds {
        Seconds::ZERO
    }

    pub(crate) fn read_counters(&self) -> Option<ThreadCounters> {
        None
    }
}
