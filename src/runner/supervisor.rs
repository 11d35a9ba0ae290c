//! Enforces a child process's deadline from a background thread.

use crate::platform::ProcessTree;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Owns a process tree, and kills it at the deadline or when dropped.
pub(super) struct Supervisor(Arc<Mutex<State>>);

struct State {
    tree: ProcessTree,
    deadline: Option<Instant>,
    has_timed_out: bool,
}

impl Supervisor {
    pub(crate) fn new(tree: ProcessTree) -> Supervisor {
        let state = State { tree, deadline: None, has_timed_out: false };
        let state = Arc::new(Mutex::new(state));
        let weak_state = Arc::downgrade(&state);
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(POLL_INTERVAL);
                let Some(state) = weak_state.upgrade() else { break };
                lock_state(&state).poll();
            }
        });
        Supervisor(state)
    }

    pub(crate) fn set_deadline(&self, deadline: Option<Instant>) {
        lock_state(&self.0).deadline = deadline;
    }

    pub(crate) fn has_timed_out(&self) -> bool {
        lock_state(&self.0).has_timed_out
    }

    /// Waits up to half a second, since a process closes its pipes before it has an exit status.
    pub(crate) fn wait_for_exit(&self) -> Option<ExitStatus> {
        for _ in 0..100 {
            if let Some(status) = lock_state(&self.0).tree.try_wait().ok()? {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        None
    }

    pub(crate) fn kill(&self) {
        lock_state(&self.0).tree.kill();
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.kill();
    }
}

impl State {
    /// Killing the group of a dead child also unblocks a reader whose pipe its descendants still hold.
    fn poll(&mut self) {
        self.has_timed_out |= self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if self.has_timed_out || !matches!(self.tree.try_wait(), Ok(None)) {
            self.tree.kill();
        }
    }
}

fn lock_state(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().expect("no thread panics while it holds the lock")
}
