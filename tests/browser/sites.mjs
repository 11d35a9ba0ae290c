// Builds books and serves them. Run `cargo build` first.
// COURSE names another copy of the course.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";

export const repository = path.resolve(import.meta.dirname, "../..");
export const benchbook = path.resolve(repository, process.env.CARGO_TARGET_DIR ?? "target", "debug/benchbook");
export const scratchDirectory = fs.mkdtempSync(path.join(os.tmpdir(), "benchbook-"));

const CONTENT_TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
const server = http.createServer((request, response) => {
  const file = path.join(scratchDirectory, decodeURIComponent(request.url));
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": CONTENT_TYPES[path.extname(file)] ?? "font/otf" }).end(fs.readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");

after(() => {
  server.close();
  fs.rmSync(scratchDirectory, { recursive: true });
});

/** Builds `bookDirectory` from its records into `name` in the scratch directory, and returns the site's URL. */
export function buildSite(bookDirectory, name) {
  execFileSync(benchbook, ["build", "--frozen", "--book", bookDirectory, "--out", path.join(scratchDirectory, name)], { stdio: "pipe" });
  return `http://127.0.0.1:${server.address().port}/${name}/`;
}

export function buildCourse() {
  return buildSite(process.env.COURSE ?? repository, "course");
}
