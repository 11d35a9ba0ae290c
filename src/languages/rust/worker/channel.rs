// The streams of requests and responses.

use std::ffi::{c_char, c_int};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
#[cfg(unix)]
use std::os::fd::AsFd as AsStream;
#[cfg(windows)]
use std::os::windows::io::AsHandle as AsStream;

// Microsoft's C library exports these with an underscore. Its `_dup2` also sets the standard handle that
// Rust uses.
unsafe extern "C" {
    #[cfg_attr(windows, link_name = "_dup2")]
    fn dup2(from: c_int, to: c_int) -> c_int;
    #[cfg_attr(windows, link_name = "_open")]
    fn open(path: *const c_char, flags: c_int, ...) -> c_int;
}

const O_RDWR: c_int = 2;

pub(super) struct Channel {
    requests: BufReader<File>,
    responses: File,
}

fn duplicate_stream(stream: impl AsStream) -> io::Result<File> {
    #[cfg(unix)]
    let borrowed = stream.as_fd();
    #[cfg(windows)]
    let borrowed = stream.as_handle();
    borrowed.try_clone_to_owned().map(File::from)
}

impl Channel {
    /// Moves the protocol to private descriptors, so that the code cannot read or write it.
    pub(super) fn open(shows_output: bool) -> io::Result<Channel> {
        let requests = BufReader::new(duplicate_stream(io::stdin())?);
        let responses = duplicate_stream(io::stdout())?;
        let null_device = if cfg!(windows) { c"NUL" } else { c"/dev/null" };
        // SAFETY: the path ends with a null byte, and the standard descriptors stay open.
        unsafe {
            let null_descriptor = open(null_device.as_ptr(), O_RDWR);
            dup2(null_descriptor, 0);
            dup2(if shows_output { 2 } else { null_descriptor }, 1);
        }
        Ok(Channel { requests, responses })
    }

    /// The verb and number of the next request, or nothing once benchbook has closed the stream.
    pub(super) fn read_request(&mut self) -> Option<(String, u64)> {
        let mut line = String::new();
        self.requests.read_line(&mut line).ok()?;
        let mut words = line.split_whitespace();
        Some((words.next()?.to_owned(), words.next()?.parse().ok()?))
    }

    /// A failure is ignored, since the next read then ends the process.
    pub(super) fn write_line(&mut self, line: &str) {
        self.responses.write_all(format!("{line}\n").as_bytes()).ok();
    }
}
