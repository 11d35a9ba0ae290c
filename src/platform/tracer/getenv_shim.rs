//! A shared library, compiled by build.rs and preloaded into traced processes. It replaces `getenv`, which
//! makes no system call, with one that reports each name to the tracer.

#![no_std]

use core::ffi::{CStr, c_char, c_int, c_long};

/// As in system_calls.rs.
const VARIABLE_DESCRIPTOR: c_long = -4242;
const SYS_FACCESSAT: c_long = if cfg!(target_arch = "x86_64") { 269 } else { 48 };

unsafe extern "C" {
    static mut environ: *const *mut c_char;
    fn syscall(number: c_long, ...) -> c_long;
    fn __errno_location() -> *mut c_int;
    safe fn abort() -> !;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn getenv(name: *const c_char) -> *mut c_char {
    // SAFETY: `name` and each item of `environ` are C strings, and a null pointer ends `environ`.
    unsafe {
        let errno = *__errno_location();
        syscall(SYS_FACCESSAT, VARIABLE_DESCRIPTOR, name, 0 as c_long);
        *__errno_location() = errno;

        let name = CStr::from_ptr(name).to_bytes();
        let mut entry = environ;
        while !entry.is_null() && !(*entry).is_null() {
            if let Some([b'=', ..]) = CStr::from_ptr(*entry).to_bytes().strip_prefix(name) {
                return (*entry).add(name.len() + 1);
            }
            entry = entry.add(1);
        }
        core::ptr::null_mut()
    }
}

#[panic_handler]
fn handle_panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}
