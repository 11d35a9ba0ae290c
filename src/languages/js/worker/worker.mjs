// Starts the protocol: one request a line, and one response a line.

const { closeSync, openSync, readSync, writeSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");

/** @import { Job } from "./loader.mjs" */

/** Longer than any request, since this worker reports no variable names for one to list. */
const MAX_REQUEST_BYTES = 256;

/** The worker's connection to benchbook. */
export class Channel {
  #requestDescriptor = 0;
  #responseDescriptor = 1;
  #requestBuffer = Buffer.alloc(MAX_REQUEST_BYTES);
  #job;

  /**
   * Moves the protocol to private descriptors, so that the code cannot read or write it.
   * @param {Job} job
   */
  constructor(job) {
    this.#job = job;
    if (process.platform === "win32") {
      // A pipe cannot be opened again there, so only the stream object is redirected.
      process.stdout.write = job.isScript ? process.stderr.write.bind(process.stderr) : () => true;
    } else {
      this.#requestDescriptor = openSync("/dev/fd/0", "r");
      this.#responseDescriptor = openSync("/dev/fd/1", "w");
      // Node.js has no `dup2`, but `open` returns the lowest free descriptor.
      closeSync(0);
      openSync("/dev/null", "r");
      closeSync(1);
      openSync(job.isScript ? "/dev/fd/2" : "/dev/null", "w");
    }
    this.#writeLine("benchbook worker");
  }

  /** Blocks the thread, so that the event loop runs nothing between two batches. */
  readRequest() {
    const length = readSync(this.#requestDescriptor, this.#requestBuffer);
    if (length === 0) process.exit(1);
    const [verb, number, argument] = this.#requestBuffer.toString("utf8", 0, length).trim().split(" ");
    return { verb, number: Number(number), argument };
  }

  /** @param {unknown} value */
  sendValue(value) {
    this.#writeLine(`ok ${JSON.stringify(value ?? null)}`);
  }

  /** @param {unknown} error */
  sendError(error) {
    /** @type {typeof import("./failure.mjs")} */
    const { describeError } = createRequire(import.meta.url)("./failure.mjs");
    this.#writeLine(`error ${JSON.stringify(describeError(error, this.#job))}`);
  }

  /** @param {string} line */
  #writeLine(line) {
    const bytes = Buffer.from(`${line}\n`);
    for (let offset = 0; offset < bytes.length; ) {
      offset += writeSync(this.#responseDescriptor, bytes, offset);
    }
  }
}

/**
 * Returns when the chapter's module is to be evaluated.
 * @param {Job} job
 * @param {string} role The value of BENCHBOOK_ROLE.
 */
export async function startWorker(job, role) {
  const channel = new Channel(job);
  // This receives whatever would end a script, including unhandled rejections and errors of threads.
  process.on("uncaughtExceptionMonitor", (error) => {
    const isHandled =
      process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback();
    if (!isHandled) channel.sendError(error);
  });
  const isTimer = role === "timer";
  const imports = isTimer ? undefined : (await import("./packages.mjs")).observeImports(job);
  const reportUsage = () => ({
    modules: [...(imports?.packageNames ?? [])],
    read: [...(imports?.modulePaths ?? [])],
  });
  if (job.isScript) {
    const { serveScript } = await import("./script.mjs");
    serveScript(channel, reportUsage);
  } else {
    const { installBenchServer } = await import("./bench.mjs");
    await installBenchServer({ job, channel, reportUsage, isTimer });
  }
}
