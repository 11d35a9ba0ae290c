//! The HTTP server of the preview. It listens on loopback, and notifies open pages of each new build.

use crate::diagnostic::{Result, wrap_error};
use crate::files::RootDirectory;
use crate::limits;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;
use tiny_http::{Header, Request, Response};

const RELOAD_SCRIPT: &str = include_str!("reload.js");
/// The endpoint that the reload script polls. The query string is the build number that the page shows.
const LONG_POLL_PATH: &str = "/.benchbook/changes";
/// A long poll ends after this time, which releases the connections of closed pages.
const LONG_POLL_TIMEOUT: Duration = Duration::from_secs(20);
const NOT_FOUND_PAGE: &str = "<!doctype html><title>No such page</title><p>There is no such page yet.";

/// A running preview server.
pub(crate) struct Server {
    /// The port that was bound, which the system chooses if 0 was requested.
    pub port: u16,
    site_directory: RootDirectory,
    latest_build: Mutex<BuildState>,
    build_published: Condvar,
}

#[derive(Clone, Default)]
struct BuildState {
    /// The number of builds so far.
    number: u64,
    /// The rendered errors of the latest build.
    errors: String,
}

struct Reply {
    status: u16,
    content_type: String,
    body: Vec<u8>,
}

impl Reply {
    fn from_text(status: u16, text: String) -> Reply {
        Reply { status, content_type: "text/plain".into(), body: text.into_bytes() }
    }
}

impl Server {
    /// Serves the files of `site_directory` in the background, with one thread for each request.
    pub(crate) fn start(port: u16, site_directory: RootDirectory) -> Result<Arc<Server>> {
        let listener = tiny_http::Server::http(("127.0.0.1", port))
            .map_err(wrap_error(format!("listen on port {port}")))
            .map_err(|diagnostic| diagnostic.with_hint("choose another with `--port`"))?;
        let server = Arc::new(Server {
            port: listener.server_addr().to_ip().map_or(port, |address| address.port()),
            site_directory,
            latest_build: Mutex::default(),
            build_published: Condvar::new(),
        });
        let shared_server = server.clone();
        std::thread::spawn(move || {
            for request in listener.incoming_requests() {
                let server = shared_server.clone();
                std::thread::spawn(move || server.handle_request(request));
            }
        });
        Ok(server)
    }

    /// Makes open pages reload, and show `errors` if it is not empty.
    pub(crate) fn publish_build(&self, errors: String) {
        let mut build = self.lock_latest_build();
        build.number += 1;
        build.errors = errors;
        self.build_published.notify_all();
    }

    fn handle_request(&self, request: Request) {
        let reply = self.create_reply(&request);
        let mut response = Response::from_data(reply.body).with_status_code(reply.status);
        for (name, value) in [("Content-Type", reply.content_type.as_str()), ("Cache-Control", "no-store")] {
            if let Ok(header) = Header::from_bytes(name, value) {
                response.add_header(header);
            }
        }
        request.respond(response).ok();
    }

    fn create_reply(&self, request: &Request) -> Reply {
        if !has_loopback_host(request) {
            return Reply::from_text(403, "The Host header must be localhost or 127.0.0.1.".into());
        }
        let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
        if path == LONG_POLL_PATH {
            let build_number = self.wait_for_build_after(query.parse().unwrap_or(0));
            return Reply::from_text(200, build_number.to_string());
        }
        self.serve_file(&percent_encoding::percent_decode_str(path).decode_utf8_lossy())
    }

    /// Returns the latest build number as soon as it differs from `known_number`, or after the timeout.
    fn wait_for_build_after(&self, known_number: u64) -> u64 {
        let (build, _) = self
            .build_published
            .wait_timeout_while(self.lock_latest_build(), LONG_POLL_TIMEOUT, |build| {
                build.number == known_number
            })
            .expect("the mutex is not poisoned");
        build.number
    }

    /// Replies with a file of the site. The reload script is appended to each HTML page, including the 404 page.
    fn serve_file(&self, url_path: &str) -> Reply {
        let mut path = url_path.trim_start_matches('/').to_owned();
        if url_path.ends_with('/') {
            path.push_str("index.html");
        }
        // The number is read before the file, so that a build that ends in between causes a reload.
        let BuildState { number, errors } = self.lock_latest_build().clone();
        let contents =
            self.site_directory.read(&path, limits::MAX_ASSET_BYTES).ok().filter(|_| !path.starts_with('.'));
        let mime_type = mime_guess::from_path(&path).first_or_octet_stream();
        let (status, mut body) = match contents {
            Some(body) if mime_type.subtype() != "html" => {
                return Reply { status: 200, content_type: mime_type.to_string(), body };
            }
            Some(page) => (200, page),
            None => (404, NOT_FOUND_PAGE.into()),
        };
        let errors = html_escape::encode_double_quoted_attribute(&errors);
        let script =
            format!("<script data-build=\"{number}\" data-errors=\"{errors}\">{RELOAD_SCRIPT}</script>");
        body.extend(script.bytes());
        Reply { status, content_type: "text/html; charset=utf-8".into(), body }
    }

    fn lock_latest_build(&self) -> MutexGuard<'_, BuildState> {
        self.latest_build.lock().expect("the mutex is not poisoned")
    }
}

/// Guards against DNS rebinding, in which a remote page resolves its own host name to 127.0.0.1.
fn has_loopback_host(request: &Request) -> bool {
    let Some(header) = request.headers().iter().find(|header| header.field.equiv("Host")) else {
        return true;
    };
    matches!(header.value.as_str().split(':').next(), Some("127.0.0.1" | "localhost"))
}
