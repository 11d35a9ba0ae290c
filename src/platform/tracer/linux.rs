//! Follows a process tree with ptrace. A seccomp filter stops it only at the system calls that name a path.

use super::{PathOperation, TracerEvent, TracerListener, getenv_library, system_calls};
use libc::{c_int, pid_t};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::thread::JoinHandle;

/// Follow every descendant, and kill those that remain when the tracer ends, since with the filter and no
/// tracer they could open no file.
const TRACE_OPTIONS: c_int = libc::PTRACE_O_TRACESECCOMP
    | libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_TRACEEXEC
    | libc::PTRACE_O_EXITKILL;

/// The thread that traces one process tree. It ends when the root process does, and leaves that process to
/// be reaped. Until then nobody else may wait for the process, since that would consume its ptrace stops.
pub(crate) struct Tracer(JoinHandle<()>);

impl Tracer {
    /// Starts `command` through `spawn`, and traces it from before its `exec`.
    pub(crate) fn spawn(
        command: &mut Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
        listener: TracerListener,
    ) -> io::Result<(Child, Tracer)> {
        let (id_reader, id_writer) = io::pipe()?;
        let (reply_reader, reply_writer) = io::pipe()?;
        let thread = std::thread::spawn(move || trace_tree(id_reader, reply_writer, listener));

        getenv_library::preload(command);
        let filter = system_calls::build_filter();
        let handshake = Handshake {
            parent_id: std::process::id() as pid_t,
            id_writer: id_writer.as_raw_fd(),
            reply_reader: reply_reader.as_raw_fd(),
        };
        // SAFETY: the closure only makes system calls, and both descriptors are open until `spawn` returns.
        unsafe { command.pre_exec(move || handshake.request_tracing(&filter)) };
        Ok((spawn(command)?, Tracer(thread)))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Blocks until the root process has ended.
    pub(crate) fn join(self) {
        self.0.join().expect("the tracer does not panic");
    }
}

/// How a child reaches its tracer, between `fork` and `exec`.
struct Handshake {
    parent_id: pid_t,
    id_writer: RawFd,
    reply_reader: RawFd,
}

impl Handshake {
    /// Sends the child's ID, and installs `filter` if the tracer has attached.
    fn request_tracing(&self, filter: &[libc::sock_filter]) -> io::Result<()> {
        let check = |result: isize| if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
        // SAFETY: the only pointer argument is `program`, which outlives the call.
        let configure = |option: c_int, first: usize, second: usize| {
            check(unsafe { libc::prctl(option, first, second, 0usize, 0usize) } as isize)
        };
        // The child holds both ends of each pipe, so it would wait for ever if benchbook were killed now.
        configure(libc::PR_SET_PDEATHSIG, libc::SIGKILL as usize, 0)?;
        let mut is_attached = 0u8;
        // SAFETY: each pointer is to a live value of the given size.
        unsafe {
            if libc::getppid() != self.parent_id {
                libc::_exit(1);
            }
            let id = libc::getpid();
            check(libc::write(self.id_writer, (&raw const id).cast(), size_of::<pid_t>()))?;
            check(libc::read(self.reply_reader, (&raw mut is_attached).cast(), 1))?;
        }
        configure(libc::PR_SET_PDEATHSIG, 0, 0)?;
        if is_attached == 0 {
            return Ok(());
        }
        let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut() };
        configure(libc::PR_SET_NO_NEW_PRIVS, 1, 0)?;
        configure(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER as usize, &raw const program as usize)
    }
}

fn trace_tree(mut id_reader: PipeReader, mut reply_writer: PipeWriter, mut listener: TracerListener) {
    let mut id_bytes = [0; size_of::<pid_t>()];
    if id_reader.read_exact(&mut id_bytes).is_err() {
        return;
    }
    let root_id = pid_t::from_ne_bytes(id_bytes);
    let is_attached = system_calls::is_tracing_supported() && send_request(Request::Seize, root_id);
    if reply_writer.write_all(&[is_attached.into()]).is_err() || !is_attached {
        return;
    }
    listener(TracerEvent::Attached);
    while let Some(change) = peek_state_change() {
        match change {
            StateChange::Stopped { thread_id, signal, event } => {
                let request = handle_stop(thread_id, signal, event, &mut listener);
                send_request(request, thread_id);
            }
            StateChange::Exited { thread_id } if thread_id == root_id => return,
            // SAFETY: a null status pointer is allowed.
            StateChange::Exited { thread_id } => unsafe {
                libc::waitpid(thread_id, std::ptr::null_mut(), libc::__WALL | libc::__WNOTHREAD);
            },
        }
    }
}

enum StateChange {
    /// `event` is a `PTRACE_EVENT_*`, or 0 if `signal` is about to be delivered.
    Stopped {
        thread_id: pid_t,
        signal: c_int,
        event: c_int,
    },
    Exited {
        thread_id: pid_t,
    },
}

/// Blocks until a tracee of this thread stops or exits, and does not reap it. `None` if there are no tracees.
fn peek_state_change() -> Option<StateChange> {
    let options = libc::WEXITED | libc::WNOWAIT | libc::__WALL | libc::__WNOTHREAD;
    // SAFETY: zero is a valid `siginfo_t`, and `waitid` fills the fields that are read.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        while libc::waitid(libc::P_ALL, 0, &mut info, options) < 0 {
            if io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
                return None;
            }
        }
        let thread_id = info.si_pid();
        Some(if info.si_code == libc::CLD_TRAPPED {
            StateChange::Stopped { thread_id, signal: info.si_status() & 0xff, event: info.si_status() >> 8 }
        } else {
            StateChange::Exited { thread_id }
        })
    }
}

/// Reports the stop to `listener`, and returns how to resume the thread.
fn handle_stop(thread_id: pid_t, signal: c_int, event: c_int, listener: &mut TracerListener) -> Request {
    match event {
        0 => return Request::Continue { signal },
        // A job-control signal has stopped the process, which must stay stopped until SIGCONT.
        libc::PTRACE_EVENT_STOP if signal != libc::SIGTRAP => return Request::Listen,
        libc::PTRACE_EVENT_SECCOMP => system_calls::report_call(thread_id, listener),
        // The kernel opens a script's interpreter itself, with no system call to observe.
        libc::PTRACE_EVENT_EXEC => {
            if let Ok(path) = std::fs::read_link(format!("/proc/{thread_id}/exe")) {
                listener(TracerEvent::Path { thread_id, path, operation: PathOperation::Read });
            }
        }
        _ => {}
    }
    Request::Continue { signal: 0 }
}

enum Request {
    Seize,
    Continue { signal: c_int },
    Listen,
}

/// Returns whether the request succeeded. It fails if the thread has just been killed.
fn send_request(request: Request, thread_id: pid_t) -> bool {
    let (number, data) = match request {
        Request::Seize => (libc::PTRACE_SEIZE, TRACE_OPTIONS),
        Request::Continue { signal } => (libc::PTRACE_CONT, signal),
        Request::Listen => (libc::PTRACE_LISTEN, 0),
    };
    // SAFETY: none of these requests dereferences an argument.
    unsafe { libc::ptrace(number, thread_id, 0usize, data as usize) == 0 }
}
