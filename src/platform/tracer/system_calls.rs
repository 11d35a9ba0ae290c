//! The system calls that name a path: the seccomp filter that selects them, and their arguments.

use super::{PathOperation, TracerEvent, TracerListener};
use libc::{c_int, c_long, pid_t, sock_filter};
use std::ffi::OsString;
use std::fs::File;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::PathBuf;

/// A process reports that it looked up a variable by passing its name to `faccessat`, with this in place of
/// a directory. getenv_shim.rs and the Python worker have the same number.
const VARIABLE_DESCRIPTOR: c_int = -4242;
/// The `AUDIT_ARCH_*` of the system calls that are decoded, or 0 if this architecture is not supported.
const AUDIT_ARCH: u32 = cfg_select! {
    target_arch = "x86_64" => 0xc000_003e,
    target_arch = "aarch64" => 0xc000_00b7,
    _ => 0,
};
const PTRACE_GET_SYSCALL_INFO: c_long = 0x420e;
/// The first release of Linux that has `PTRACE_GET_SYSCALL_INFO`.
const MIN_KERNEL_VERSION: procfs::KernelVersion = procfs::KernelVersion { major: 5, minor: 3, patch: 0 };

/// Where a system call has a path, by the index of the argument.
#[derive(Clone, Copy)]
enum PathArgument {
    /// Relative to the working directory.
    Plain(usize),
    /// Relative to the descriptor in the preceding argument.
    At(usize),
    /// The descriptor itself.
    Descriptor(usize),
}

/// How to tell what a system call does with its paths.
#[derive(Clone, Copy)]
enum Operation {
    Fixed(PathOperation),
    /// From the `O_*` flags in the argument of this index.
    Flags(usize),
    /// From the `O_*` flags to which the argument of this index points.
    FlagsPointer(usize),
}

const STAT: Operation = Operation::Fixed(PathOperation::Stat);
const LIST: Operation = Operation::Fixed(PathOperation::List);
const UPDATE: Operation = Operation::Fixed(PathOperation::Update);
const MODIFY: Operation = Operation::Fixed(PathOperation::Modify);
const REPLACE: Operation = Operation::Fixed(PathOperation::Replace);
const EXECUTE: Operation = Operation::Fixed(PathOperation::Execute);

/// One path of a system call. A call that has two is listed twice.
struct SystemCall(c_long, Operation, PathArgument);

fn list_system_calls() -> impl Iterator<Item = &'static SystemCall> {
    use PathArgument::{At, Descriptor, Plain};

    const COMMON: &[SystemCall] = &[
        SystemCall(libc::SYS_openat, Operation::Flags(2), At(1)),
        SystemCall(libc::SYS_openat2, Operation::FlagsPointer(2), At(1)),
        SystemCall(libc::SYS_statx, STAT, At(1)),
        SystemCall(libc::SYS_faccessat, STAT, At(1)),
        SystemCall(libc::SYS_faccessat2, STAT, At(1)),
        SystemCall(libc::SYS_chdir, STAT, Plain(0)),
        SystemCall(libc::SYS_getdents64, LIST, Descriptor(0)),
        SystemCall(libc::SYS_execve, EXECUTE, Plain(0)),
        SystemCall(libc::SYS_execveat, EXECUTE, At(1)),
        SystemCall(libc::SYS_mkdirat, REPLACE, At(1)),
        SystemCall(libc::SYS_unlinkat, REPLACE, At(1)),
        SystemCall(libc::SYS_symlinkat, REPLACE, At(2)),
        SystemCall(libc::SYS_linkat, UPDATE, At(1)),
        SystemCall(libc::SYS_linkat, REPLACE, At(3)),
        SystemCall(libc::SYS_renameat2, UPDATE, At(1)),
        SystemCall(libc::SYS_renameat2, REPLACE, At(3)),
        SystemCall(libc::SYS_truncate, MODIFY, Plain(0)),
        SystemCall(libc::SYS_utimensat, MODIFY, At(1)),
        SystemCall(libc::SYS_fchmodat, MODIFY, At(1)),
    ];
    const ARCHITECTURE_SPECIFIC: &[SystemCall] = cfg_select! {
        target_arch = "x86_64" => &[
            SystemCall(libc::SYS_newfstatat, STAT, At(1)),
            SystemCall(libc::SYS_renameat, UPDATE, At(1)),
            SystemCall(libc::SYS_renameat, REPLACE, At(3)),
            SystemCall(libc::SYS_open, Operation::Flags(1), Plain(0)),
            SystemCall(libc::SYS_stat, STAT, Plain(0)),
            SystemCall(libc::SYS_lstat, STAT, Plain(0)),
            SystemCall(libc::SYS_access, STAT, Plain(0)),
            SystemCall(libc::SYS_creat, REPLACE, Plain(0)),
            SystemCall(libc::SYS_mkdir, REPLACE, Plain(0)),
            SystemCall(libc::SYS_rmdir, REPLACE, Plain(0)),
            SystemCall(libc::SYS_unlink, REPLACE, Plain(0)),
            SystemCall(libc::SYS_symlink, REPLACE, Plain(1)),
            SystemCall(libc::SYS_link, UPDATE, Plain(0)),
            SystemCall(libc::SYS_link, REPLACE, Plain(1)),
            SystemCall(libc::SYS_chmod, MODIFY, Plain(0)),
            SystemCall(libc::SYS_rename, UPDATE, Plain(0)),
            SystemCall(libc::SYS_rename, REPLACE, Plain(1)),
        ],
        // The libc crate has no name for `renameat`, which is 38, on this architecture.
        target_arch = "aarch64" => &[
            SystemCall(libc::SYS_newfstatat, STAT, At(1)),
            SystemCall(38, UPDATE, At(1)),
            SystemCall(38, REPLACE, At(3)),
        ],
        _ => &[],
    };
    COMMON.iter().chain(ARCHITECTURE_SPECIFIC)
}

pub(super) fn is_tracing_supported() -> bool {
    // SAFETY: this only returns the thread's seccomp mode, and fails if the kernel has none.
    let has_seccomp = unsafe { libc::prctl(libc::PR_GET_SECCOMP) } >= 0;
    let is_recent = procfs::KernelVersion::current().is_ok_and(|version| version >= MIN_KERNEL_VERSION);
    AUDIT_ARCH != 0 && has_seccomp && is_recent
}

/// A BPF program that stops at `ptrace`, `clone` and each of `list_system_calls`, and allows everything else.
pub(super) fn build_filter() -> Vec<sock_filter> {
    let load = |offset: usize| sock_filter {
        code: (libc::BPF_LD | libc::BPF_W | libc::BPF_ABS) as u16,
        jt: 0,
        jf: 0,
        k: offset as u32,
    };
    let skip_if_equal = |value: u32, if_equal: u8, otherwise: u8| sock_filter {
        code: (libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K) as u16,
        jt: if_equal,
        jf: otherwise,
        k: value,
    };
    let decide = |action: u32| sock_filter { code: libc::BPF_RET as u16, jt: 0, jf: 0, k: action };

    let mut program = vec![
        load(std::mem::offset_of!(libc::seccomp_data, arch)),
        skip_if_equal(AUDIT_ARCH, 1, 0),
        decide(libc::SECCOMP_RET_ALLOW),
        load(std::mem::offset_of!(libc::seccomp_data, nr)),
    ];
    for number in list_system_calls().map(|call| call.0).chain([libc::SYS_ptrace, libc::SYS_clone]) {
        program.extend([skip_if_equal(number as u32, 0, 1), decide(libc::SECCOMP_RET_TRACE)]);
    }
    program.push(decide(libc::SECCOMP_RET_ALLOW));
    program
}

/// The start of the kernel's `struct ptrace_syscall_info`.
#[derive(Default)]
#[repr(C)]
struct CallInfo {
    _header: [u64; 3],
    number: u64,
    arguments: [u64; 6],
}

/// Reports the system call at which the filter has stopped the thread.
pub(super) fn report_call(thread_id: pid_t, listener: &mut TracerListener) {
    let mut info = CallInfo::default();
    // SAFETY: the kernel writes at most the given size.
    let size = unsafe {
        libc::syscall(
            libc::SYS_ptrace,
            PTRACE_GET_SYSCALL_INFO,
            thread_id,
            size_of::<CallInfo>(),
            &raw mut info,
        )
    };
    if size < 0 {
        return;
    }
    // LeakSanitizer calls `ptrace` from a task that it hides from tracers.
    let is_hidden_task =
        info.number == libc::SYS_clone as u64 && info.arguments[0] & libc::CLONE_UNTRACED as u64 != 0;
    if is_hidden_task || info.number == libc::SYS_ptrace as u64 {
        listener(TracerEvent::Conflict);
    }
    for call in list_system_calls().filter(|call| call.0 as u64 == info.number) {
        report_path(thread_id, call, &info.arguments, listener);
    }
}

/// Returns nothing if the call names no path after all, as `fstat` does not, or the thread has been killed.
fn report_path(
    thread_id: pid_t,
    &SystemCall(_, operation, path_argument): &SystemCall,
    arguments: &[u64; 6],
    listener: &mut TracerListener,
) -> Option<()> {
    let memory = File::open(format!("/proc/{thread_id}/mem")).ok()?;
    let operation = match operation {
        Operation::Fixed(operation) => operation,
        Operation::Flags(index) => classify_open_flags(arguments[index] as c_int),
        Operation::FlagsPointer(index) => {
            let mut flags = [0; size_of::<u64>()];
            memory.read_exact_at(&mut flags, arguments[index]).ok()?;
            classify_open_flags(u64::from_ne_bytes(flags) as c_int)
        }
    };
    let read_name = |index: usize| read_string(&memory, arguments[index]).filter(|name| !name.is_empty());
    let (descriptor, name) = match path_argument {
        PathArgument::Plain(index) => (libc::AT_FDCWD, read_name(index)?),
        PathArgument::At(index) => (arguments[index - 1] as c_int, read_name(index)?),
        PathArgument::Descriptor(index) => (arguments[index] as c_int, ".".into()),
    };
    if descriptor == VARIABLE_DESCRIPTOR {
        listener(TracerEvent::Variable(name.into_string().ok()?));
        return Some(());
    }
    let path = resolve_path(thread_id, descriptor, name.into())?;
    let is_privileged = || path.metadata().is_ok_and(|metadata| metadata.mode() & libc::S_ISUID != 0);
    if operation == PathOperation::Execute && is_privileged() {
        listener(TracerEvent::Conflict);
    }
    listener(TracerEvent::Path { thread_id, path, operation });
    Some(())
}

fn classify_open_flags(flags: c_int) -> PathOperation {
    let access_mode = flags & (libc::O_WRONLY | libc::O_RDWR);
    if flags & libc::O_PATH != 0 || flags & libc::O_TMPFILE == libc::O_TMPFILE {
        PathOperation::Stat
    } else if flags & libc::O_TRUNC != 0 {
        PathOperation::Replace
    } else if access_mode == libc::O_WRONLY {
        PathOperation::Modify
    } else if access_mode == libc::O_RDWR || flags & libc::O_CREAT != 0 {
        PathOperation::Update
    } else {
        PathOperation::Read
    }
}

/// Reads a NUL-terminated string. A read that reaches unmapped memory returns the bytes before it.
fn read_string(memory: &File, address: u64) -> Option<OsString> {
    let mut buffer = [0; libc::PATH_MAX as usize];
    let size = memory.read_at(&mut buffer, address).ok()?;
    let text = std::ffi::CStr::from_bytes_until_nul(&buffer[..size]).ok()?;
    Some(OsString::from_vec(text.to_bytes().to_vec()))
}

fn resolve_path(thread_id: pid_t, descriptor: c_int, path: PathBuf) -> Option<PathBuf> {
    if path.is_absolute() {
        return Some(path);
    }
    let link = match descriptor {
        libc::AT_FDCWD => format!("/proc/{thread_id}/cwd"),
        _ => format!("/proc/{thread_id}/fd/{descriptor}"),
    };
    Some(std::fs::read_link(link).ok()?.join(path))
}
