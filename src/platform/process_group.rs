//! Ensures that a child process and its descendants do not outlive benchbook, even if that is killed.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

/// A child process and its descendants, which are killed when this is dropped.
#[cfg(unix)]
pub(crate) struct ProcessGroup {
    /// A shell that leads the process group, and kills it when its standard input closes. The system closes
    /// that pipe even when benchbook is killed.
    guard: Child,
}

#[cfg(unix)]
impl ProcessGroup {
    /// Starts `command` in a new group. `temporary_directory` is removed if benchbook is killed.
    pub(crate) fn spawn(
        command: &mut Command,
        temporary_directory: &Path,
    ) -> io::Result<(ProcessGroup, Child)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let script = r#"trap '' TERM HUP; read -r _; kill -TERM 0; rm -rf -- "$0"; kill -KILL 0"#;
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", script]).arg(temporary_directory).process_group(0);
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let group = ProcessGroup { guard: guard.spawn()? };
        let child = command.process_group(group.guard.id() as i32).spawn()?;
        Ok((group, child))
    }
}

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        kill_process_group(Pid::from_child(&self.guard), Signal::KILL).ok();
        self.guard.wait().ok();
    }
}

/// A child process and its descendants, which are killed when this is dropped.
#[cfg(windows)]
pub(crate) struct ProcessGroup {
    _job: win32job::Job,
}

#[cfg(windows)]
impl ProcessGroup {
    /// Starts `command` in a new job object.
    pub(crate) fn spawn(
        command: &mut Command,
        _temporary_directory: &Path,
    ) -> io::Result<(ProcessGroup, Child)> {
        use std::os::windows::io::AsRawHandle;

        let job = win32job::Job::create_with_limit_info(
            win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
        )?;
        let child = command.spawn()?;
        job.assign_process(child.as_raw_handle() as isize)?;
        Ok((ProcessGroup { _job: job }, child))
    }
}
