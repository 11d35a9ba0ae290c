//! Captures what a process prints, up to `limits::MAX_OUTPUT_BYTES`.

use crate::limits::MAX_OUTPUT_BYTES;
use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::time::Duration;

const BACKSPACE: u8 = 8;
const READ_CHUNK_BYTES: usize = 64 << 10;
/// Output that exceeds the limit keeps this many bytes of its start, and fills the rest from its end.
const HEAD_BYTES: usize = MAX_OUTPUT_BYTES / 2;
/// How long to wait for the end of the stream. A daemon that left the process group may never close it.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// Bounds on the part of the output that a diagnostic quotes.
const MAX_TAIL_LINES: usize = 12;
const MAX_TAIL_BYTES: usize = 2000;

/// Reads a stream on a background thread, so that the process never blocks on a full pipe.
pub(super) struct OutputCapture {
    buffer: Arc<Mutex<BoundedBuffer>>,
    /// Disconnects at the end of the stream.
    close_signal: mpsc::Receiver<()>,
}

#[derive(Default)]
struct BoundedBuffer {
    bytes: Vec<u8>,
    /// The number of bytes that were removed at `HEAD_BYTES`.
    dropped_count: usize,
    /// A carriage return has been read, so the next character replaces the last line.
    is_line_obsolete: bool,
}

impl OutputCapture {
    pub(crate) fn start(mut stream: impl Read + Send + 'static) -> OutputCapture {
        let buffer = Arc::<Mutex<BoundedBuffer>>::default();
        let thread_buffer = buffer.clone();
        let (close_sender, close_signal) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = vec![0; READ_CHUNK_BYTES];
            while let Ok(length @ 1..) = stream.read(&mut chunk) {
                lock_buffer(&thread_buffer).append_bytes(&chunk[..length]);
            }
            drop(close_sender);
        });
        OutputCapture { buffer, close_signal }
    }

    /// The text that a terminal would be left showing, without its colours.
    /// Call it once the process has ended.
    pub(crate) fn read_text(&self) -> String {
        self.close_signal.recv_timeout(CLOSE_TIMEOUT).ok();
        let text = lock_buffer(&self.buffer).decode_text();
        anstream::adapter::strip_str(&text).to_string()
    }
}

impl BoundedBuffer {
    /// Text that a progress bar goes back over is removed at once, so that it does not count towards the limit.
    fn append_bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.append_byte(byte);
        }
        let excess = self.bytes.len().saturating_sub(MAX_OUTPUT_BYTES);
        if excess > 0 {
            self.bytes.drain(HEAD_BYTES..HEAD_BYTES + excess);
            self.dropped_count += excess;
        }
    }

    fn append_byte(&mut self, byte: u8) {
        let was_line_obsolete = std::mem::replace(&mut self.is_line_obsolete, byte == b'\r');
        match byte {
            b'\r' => {}
            b'\n' => self.bytes.push(byte),
            BACKSPACE => self.remove_last_character(),
            _ => {
                if was_line_obsolete {
                    self.truncate_to(self.find_line_start(0));
                }
                self.bytes.push(byte);
                if let Some(line_count) = parse_cursor_up(&self.bytes) {
                    // The cursor ends on an earlier line, which keeps its text until that is replaced.
                    self.truncate_to(self.find_line_start(line_count.max(1) - 1).saturating_sub(1));
                    self.is_line_obsolete = true;
                }
            }
        }
    }

    /// The index at which the line that is `line_count` lines above the last one starts.
    fn find_line_start(&self, line_count: usize) -> usize {
        let mut newline_indices = (0..self.bytes.len()).rev().filter(|&index| self.bytes[index] == b'\n');
        newline_indices.nth(line_count).map_or(0, |index| index + 1)
    }

    fn remove_last_character(&mut self) {
        let is_character_start = |byte: &u8| byte & 0b1100_0000 != 0b1000_0000;
        if let Some(index) = self.bytes.iter().rposition(is_character_start)
            && self.bytes[index] != b'\n'
        {
            self.truncate_to(index);
        }
    }

    /// Never removes text from before the part that was dropped.
    fn truncate_to(&mut self, length: usize) {
        self.bytes.truncate(if self.dropped_count > 0 { length.max(HEAD_BYTES) } else { length });
    }

    fn decode_text(&self) -> String {
        if self.dropped_count == 0 {
            return String::from_utf8_lossy(&self.bytes).into_owned();
        }
        let head = String::from_utf8_lossy(&self.bytes[..HEAD_BYTES]);
        let tail = String::from_utf8_lossy(&self.bytes[HEAD_BYTES..]);
        format!("{head}\n[{} bytes left out]\n{tail}", self.dropped_count)
    }
}

/// The count of lines, if `bytes` ends with `ESC [ COUNT A` or `ESC [ COUNT F`, which move the cursor up.
fn parse_cursor_up(bytes: &[u8]) -> Option<usize> {
    let [start @ .., b'A' | b'F'] = bytes else { return None };
    let digit_count = start.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let (prefix, digits) = start.split_at(start.len() - digit_count);
    prefix.ends_with(b"\x1b[").then(|| String::from_utf8_lossy(digits).parse().unwrap_or(1))
}

fn lock_buffer(buffer: &Mutex<BoundedBuffer>) -> MutexGuard<'_, BoundedBuffer> {
    buffer.lock().expect("no thread panics while it holds the lock")
}

/// The end of `text`, within `MAX_TAIL_LINES` and `MAX_TAIL_BYTES`.
pub(super) fn get_tail(text: &str) -> &str {
    let text = text.trim_end();
    let start_by_lines = text.rmatch_indices('\n').nth(MAX_TAIL_LINES - 1).map_or(0, |(index, _)| index + 1);
    let start_by_bytes = text.ceil_char_boundary(text.len().saturating_sub(MAX_TAIL_BYTES));
    text[start_by_lines.max(start_by_bytes)..].trim_start_matches('\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capture_text(output: &str) -> String {
        OutputCapture::start(std::io::Cursor::new(output.to_owned())).read_text()
    }

    #[test]
    fn only_the_final_state_of_a_line_is_kept() {
        for (output, expected) in [
            ("a\r\nb\r\r\n", "a\nb\n"),
            ("start\n\r 10%\r 50%\r100%\nend", "start\n100%\nend"),
            ("10%\r100%\r", "100%"),
            ("working\r\x1b[Kdone\n", "done\n"),
            ("a\n\x08é\x08|\x08/", "a\n/"),
            ("\router 0\n\rinner 0\x1b[A\n\rinner 1\x1b[A\router 1\n", "outer 1\n"),
            ("title\na 0\nb 0\n\x1b[2Aa 1\nb 1\n", "title\na 1\nb 1\n"),
            ("\x1b[99A[A 1A", "[A 1A"),
        ] {
            assert_eq!(capture_text(output), expected, "{output:?}");
        }
    }

    #[test]
    fn replaced_text_does_not_count_towards_the_limit() {
        assert_eq!(capture_text(&("\rframe".repeat(MAX_OUTPUT_BYTES) + "\rdone")), "done");
        let text = capture_text(&("x".repeat(3 * MAX_OUTPUT_BYTES) + "\rdone"));
        assert!(text.ends_with("bytes left out]\ndone"));
    }
}
