// Serves a `bench` block: prepares input, and times and inspects calls.

import { sink } from "./keep.mjs";

/** @import { Job } from "./loader.mjs" */
/** @import { Channel } from "./worker.mjs" */
/** @import { Loop } from "./loop.mjs" */

/**
 * @typedef {object} Case What js/generate.rs makes of a case's code.
 * @property {boolean} isAsync Whether the timed code has a top-level `await`.
 * @property {boolean} hasEmptyLoop Whether the empty call is the timed code's loop without its body.
 * @property {(point: object) => Promise<Input>} prepare
 *
 * @typedef {object} Input Closures over the variables of one preparation.
 * @property {() => () => unknown} createCall
 * @property {() => () => unknown} createEmptyCall
 * @property {() => Promise<void>} cleanUp
 *
 * @typedef {object} Context
 * @property {Job} job
 * @property {Channel} channel
 * @property {() => object} reportUsage
 * @property {boolean} isTimer Otherwise this is the preflight process.
 */

/** The verbs that request a batch. */
const BATCH_KINDS = ["time", "fresh", "empty"];
/** How long preflight waits for timers and threads that the code left running, since they may yet fail. */
const PENDING_WORK_TIMEOUT_MS = 500;

const { setImmediate, setTimeout } = globalThis;
const yieldToEventLoop = () => new Promise((resolve) => setImmediate(resolve));

class BenchServer {
  /** @type {Input | undefined} */
  #input;
  /** @type {Record<"call" | "empty", (() => unknown)[]>} */
  #closures = { call: [], empty: [] };
  #pointIndex = 0;
  /** @type {Partial<Record<"call" | "empty", Loop>>} */
  #loops = {};
  /** Each point index and batch kind that has been warmed up. */
  #warmKeys = new Set();
  #context;
  #case;

  /**
   * @param {Context} context
   * @param {Case} benchCase
   */
  constructor(context, benchCase) {
    this.#context = context;
    this.#case = benchCase;
  }

  /** @returns {Promise<never>} */
  async serveRequests() {
    const { channel } = this.#context;
    await yieldToEventLoop();
    channel.sendValue(null);
    for (;;) {
      const { verb, number, argument } = channel.readRequest();
      try {
        const value = await this.#handleRequest(verb, number, argument);
        // This raises unhandled rejections. After a batch it would also let V8 collect garbage untimed.
        if (!BATCH_KINDS.includes(verb)) await yieldToEventLoop();
        channel.sendValue(value);
      } catch (error) {
        channel.sendError(error);
      }
    }
  }

  /**
   * @param {string} verb
   * @param {number} number
   * @param {string} argument
   */
  async #handleRequest(verb, number, argument) {
    switch (verb) {
      case "prepare":
        return this.#prepareInput(number);
      case "time":
        await this.#timeBatch(verb, Number(argument));
        return this.#timeBatch(verb, number);
      case "fresh":
      case "empty":
        return this.#timeBatch(verb, number);
      case "warm":
        return this.#warmUp(argument);
      case "inspect":
        return this.#inspectCall();
      case "memory": {
        const { measurePeakResidentSize } = await import("./memory.mjs");
        return measurePeakResidentSize(() => this.#timeBatch("time", 1));
      }
      case "report":
        return this.#context.reportUsage();
      case "finish":
        await this.#cleanUp();
        return this.#context.isTimer ? null : waitForPendingWork();
    }
  }

  /** @param {number} pointIndex */
  async #prepareInput(pointIndex) {
    await this.#cleanUp();
    this.#pointIndex = pointIndex;
    const input = await this.#case.prepare(this.#context.job.points[pointIndex]);
    this.#input = input;
    this.#closures = {
      call: [input.createCall(), input.createCall()],
      empty: [input.createEmptyCall(), input.createEmptyCall()],
    };
  }

  async #cleanUp() {
    const input = this.#input;
    this.#input = undefined;
    this.#closures = { call: [], empty: [] };
    sink.value = undefined;
    await input?.cleanUp();
  }

  /**
   * Returns the total time in seconds.
   * @param {string} kind One of `BATCH_KINDS`.
   * @param {number} iterations
   */
  async #timeBatch(kind, iterations) {
    const name = kind === "empty" ? "empty" : "call";
    const loop = (this.#loops[name] ??= await this.#loadLoop(name));
    if (kind !== "fresh") return loop(this.#closures[name], iterations);
    let seconds = 0;
    for (let index = 0; index < iterations; index++) {
      await this.#prepareInput(this.#pointIndex);
      // The first reading loads the clock's code into the caches. The second gives its cost.
      const clockOverhead = Math.min(await loop(this.#closures.call, 0), await loop(this.#closures.call, 0));
      seconds += (await loop(this.#closures.call, 1)) - clockOverhead;
    }
    return seconds;
  }

  /**
   * Each `name` gets its own instance of the module, so that V8 optimises its loop for one callee.
   * @param {string} name
   */
  async #loadLoop(name) {
    /** @type {typeof import("./loop.mjs")} */
    const { timeCalls, timeAsyncCalls } = await import(`./loop.mjs?${name}`);
    const loop = this.#case.isAsync ? timeAsyncCalls : timeCalls;
    // The loop is compiled here, and not in the first call.
    await loop([], 0);
    return loop;
  }

  /** @param {string} kind One of `BATCH_KINDS`. */
  async #warmUp(kind) {
    const key = `${this.#pointIndex} ${kind}`;
    if (this.#warmKeys.has(key)) return;
    this.#warmKeys.add(key);
    const { warmUp } = await import("./warmup.mjs");
    await warmUp((iterations) => this.#timeBatch(kind, iterations));
  }

  async #inspectCall() {
    const { flattenResult, isEmpty, isLazy } = await import("./values.mjs");
    const [call] = this.#closures.call;
    Object.assign(sink, { value: undefined, isRecording: true });
    const start = performance.now();
    const value = this.#case.isAsync ? await call() : call();
    const time = (performance.now() - start) / 1000;
    sink.isRecording = false;
    const result = value === undefined ? sink.value : value;
    return {
      time,
      is_lazy: isLazy(result),
      is_result_empty: isEmpty(result),
      has_empty_loop: this.#case.hasEmptyLoop,
      result: this.#context.job.reportsResult && result !== undefined ? flattenResult(result) : null,
    };
  }
}

/** Resolves when the event loop has nothing left to run, or after `PENDING_WORK_TIMEOUT_MS`. */
function waitForPendingWork() {
  return new Promise((resolve) => {
    process.removeListener("beforeExit", throwUnsettledError);
    process.once("beforeExit", () => resolve(null));
    setTimeout(resolve, PENDING_WORK_TIMEOUT_MS).unref();
  });
}

/** The event loop is empty only if the worker is waiting for something that cannot happen. */
function throwUnsettledError() {
  throw new Error("the code awaits a promise that can never settle");
}

/**
 * Defines the function that the chapter's module calls after its setups.
 * @param {Context} context
 */
export async function installBenchServer(context) {
  if (context.job.repeatsCalls) (await import("./warmup.mjs")).shortenTierUp();
  process.on("beforeExit", throwUnsettledError);
  Object.defineProperty(globalThis, Symbol.for("benchbook.serve"), {
    value: (/** @type {Case} */ benchCase) => new BenchServer(context, benchCase).serveRequests(),
  });
}
