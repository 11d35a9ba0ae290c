//! `serve`: the live preview and its HTTP server.

use crate::support::{TestBook, assert_contains, assert_not_contains, find_between, wait_until};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

/// A `serve` process on a free port, which is killed on drop.
struct PreviewServer {
    process: Child,
    port: u16,
}

impl PreviewServer {
    fn start(book: &TestBook, options: &str) -> PreviewServer {
        let mut process =
            book.create_command(&format!("serve --port 0 {options}")).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let port = find_between(&lines.next().unwrap().unwrap(), "http://127.0.0.1:", "/").parse().unwrap();
        // Drains standard error, so that the server never blocks on a full pipe.
        std::thread::spawn(move || lines.count());
        PreviewServer { process, port }
    }

    /// Sends a GET request with `host` in its Host header, and returns the whole response.
    fn send_request(&self, host: &str, path: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn wait_for_text(&self, text: &str) {
        wait_until(text, || self.send_request("localhost", "/a.html").contains(text));
    }
}

impl Drop for PreviewServer {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn preview_rebuilds_on_edit_shows_errors_and_serves_only_the_site() {
    let book = TestBook::from_chapter("first\n\n```sh run r\ntouch ran\n```\n").with_file("secret", "secret");
    let preview = PreviewServer::start(&book, "");
    preview.wait_for_text("class=\"placeholder\"");
    book.replace_in_file("chapters/a.md", "first", "{{ second }}");
    preview.wait_for_text("unknown name `second`");
    for path in ["/../../secret", "/%2e%2e/%2e%2e/secret", "/x/../../../secret"] {
        assert_contains(&preview.send_request("localhost", path), " 404 ");
    }
    let response = preview.send_request("elsewhere.example", "/a.html");
    assert_contains(&response, " 403 ");
    assert_not_contains(&response, "<html");
    assert!(!book.get_path("chapters/ran").exists());
    assert!(!book.get_path("site").exists());
}

#[test]
fn files_written_while_measuring_do_not_trigger_a_rebuild() {
    let book = TestBook::from_chapter("```sh run r\necho >> runs; false\n```\n");
    let preview = PreviewServer::start(&book, "--measure");
    preview.wait_for_text("data-build=\"1\"");
    // Allows time for an unwanted second build. A slow machine can hide one, but cannot fail the test.
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(book.read_file("chapters/runs"), "\n");
    book.replace_in_file("chapters/a.md", "false", "echo $((40 + 2))");
    preview.wait_for_text("<samp>42");
}

#[test]
fn preview_rebuilds_on_an_edit_that_sends_no_notification() {
    let book = TestBook::from_chapter("first");
    // As on a network file system, no watched directory sees a write through this link.
    std::fs::hard_link(book.get_path("chapters/a.md"), book.get_path("../link.md")).unwrap();
    let preview = PreviewServer::start(&book, "");
    preview.wait_for_text("first");
    book.write_file("../link.md", "second");
    preview.wait_for_text("second");
}
