//! A child process with its descendants, which may be traced.

use super::process_group::ProcessGroup;
use super::tracer::{Tracer, TracerListener};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

/// Every process of the tree is killed when this is dropped, or when benchbook is killed.
pub(crate) struct ProcessTree {
    /// For its ID and pipes. Wait for it only through the methods here.
    pub root: Child,
    group: Option<ProcessGroup>,
    tracer: Option<Tracer>,
}

impl ProcessTree {
    /// Starts `command`, and traces it if there is a `listener`. `temporary_directory` is removed if
    /// benchbook is killed.
    pub(crate) fn spawn(
        command: &mut Command,
        temporary_directory: &Path,
        listener: Option<TracerListener>,
    ) -> io::Result<ProcessTree> {
        let mut group = None;
        let mut spawn = |command: &mut Command| {
            let (new_group, child) = ProcessGroup::spawn(command, temporary_directory)?;
            group = Some(new_group);
            Ok(child)
        };
        let (root, tracer) = match listener {
            Some(listener) => {
                Tracer::spawn(command, spawn, listener).map(|(root, tracer)| (root, Some(tracer)))?
            }
            None => (spawn(command)?, None),
        };
        Ok(ProcessTree { root, group, tracer })
    }

    /// The exit status of the root process, if it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.tracer.as_ref().is_none_or(Tracer::is_finished) { self.root.try_wait() } else { Ok(None) }
    }

    /// Blocks until the root process has ended.
    pub(crate) fn wait(&mut self) -> io::Result<ExitStatus> {
        if let Some(tracer) = self.tracer.take() {
            tracer.join();
        }
        self.root.wait()
    }

    pub(crate) fn kill(&mut self) {
        self.group = None;
        self.root.kill().and_then(|()| self.wait()).ok();
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}
