// Runs before the chapter's module, in the worker and in each thread or process that inherits its
// options. It supplies the module's source, and starts the protocol in the worker alone.
//
// Built-in modules come from `getBuiltinModule`, since importing one also loads all of its lazy exports.

import { keep } from "./keep.mjs";

const { readFileSync } = process.getBuiltinModule("node:fs");
const { registerHooks } = process.getBuiltinModule("node:module");
const { pathToFileURL } = process.getBuiltinModule("node:url");

/**
 * @typedef {object} Job What js/node.rs writes for one case.
 * @property {string} entryPath The path that the chapter's module appears to have.
 * @property {string} sourcePath The file that holds its source.
 * @property {(number | null)[]} chapterLines The chapter's line number for each line of that source.
 * @property {string} chaptersDirectory
 * @property {object[]} points The parameters at each point of the sweep.
 * @property {boolean} reportsResult Whether the block has `agree`.
 * @property {boolean} repeatsCalls False if the block has `once`.
 * @property {boolean} isScript Whether it is a `run` block.
 */

/** @type {Job} */
const job = JSON.parse(readFileSync(decodeURIComponent(new URL(import.meta.url).search.slice(1)), "utf8"));
const entryUrl = pathToFileURL(job.entryPath).href;
const sourceUrl = pathToFileURL(job.sourcePath).href;
if (process.argv[1] === job.sourcePath) process.argv[1] = job.entryPath;

const hooks = registerHooks({
  resolve(specifier, context, resolveNext) {
    const isEntry = specifier === sourceUrl || specifier === entryUrl;
    return isEntry ? { url: entryUrl, shortCircuit: true } : resolveNext(specifier, context);
  },
  load(url, context, loadNext) {
    if (url !== entryUrl) return loadNext(url, context);
    // Later imports, which the code may be timing, run without hooks.
    hooks.deregister();
    return { format: "module", source: readFileSync(job.sourcePath), shortCircuit: true };
  },
});

Object.defineProperty(globalThis, "keep", { value: keep, writable: true, configurable: true });

const role = process.env.BENCHBOOK_ROLE;
if (role) {
  delete process.env.BENCHBOOK_ROLE;
  const { startWorker } = await import("./worker.mjs");
  await startWorker(job, role);
}
