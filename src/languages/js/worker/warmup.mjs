// Repeats the timed code until V8 has stopped compiling it and taking more memory.

const { getHeapSpaceStatistics, setFlagsFromString } = process.getBuiltinModule("node:v8");

/** The heap is checked after each batch, which grows to this duration. */
const BATCH_SECONDS = 0.001;
/** Nothing must have changed for this long, nor in the later half of the warm-up. */
const MIN_STABLE_SECONDS = 0.01;
/** A function with a long loop takes up to this many calls to go from one tier to the next. */
const MIN_STABLE_CALLS = 10;
/** TurboFan compiles a function within this many calls, however little of the time they take. */
const SUFFICIENT_CALLS = 5000;
const MAX_WARM_UP_SECONDS = 0.5;

/** Blocks until the background compiler is idle, and installs its code. No public API does this. */
const finishCompilation = (() => {
  setFlagsFromString("--allow-natives-syntax");
  try {
    const finalize = new Function("%FinalizeOptimization()");
    finalize();
    return finalize;
  } finally {
    setFlagsFromString("--no-allow-natives-syntax");
  }
})();

/**
 * Shortens two states in which a function with a loop is several times slower than its final code, and V8
 * compiles nothing. Call this before any such function runs.
 */
export function shortenTierUp() {
  // Code that was compiled in the middle of a call would be used for up to a hundred more calls.
  setFlagsFromString("--invocation-count-for-maglev-osr=2");
  setFlagsFromString("--invocation-count-for-osr=2");
  // A copy that Maglev inlined would be used until its caller had made thousands of calls.
  setFlagsFromString("--no-maglev-inlining");
}

/** The bytes of machine code, the capacity of the young generation, and the resident size. */
function readHeapSizes() {
  const spaces = Object.fromEntries(getHeapSpaceStatistics().map((space) => [space.space_name, space]));
  // An enlarged young generation takes page faults until all of it has been used once.
  const residentMebibytes = Math.floor(process.memoryUsage.rss() / 2 ** 20);
  return [spaces.code_space.space_used_size, spaces.new_space.space_size, residentMebibytes];
}

/** Unlike elapsed time, this does not advance while the thread is pre-empted. */
function readCpuSeconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

/** @param {(iterations: number) => Promise<number>} timeBatch Returns the total time of the calls. */
export async function warmUp(timeBatch) {
  const deadline = performance.now() + MAX_WARM_UP_SECONDS * 1000;
  let iterations = 1;
  let sizes = readHeapSizes();
  let totalCpuSeconds = 0;
  // `cpuSeconds` includes the preparations of fresh input, and `callSeconds` does not.
  let stable = { cpuSeconds: 0, callSeconds: 0, callCount: 0 };
  while (performance.now() < deadline) {
    const start = performance.now();
    const cpuStart = readCpuSeconds();
    stable.callSeconds += await timeBatch(iterations);
    const cpuSeconds = readCpuSeconds() - cpuStart;
    totalCpuSeconds += cpuSeconds;
    stable.cpuSeconds += cpuSeconds;
    stable.callCount += iterations;
    if ((performance.now() - start) / 1000 < BATCH_SECONDS / 2) iterations *= 2;

    finishCompilation();
    const previousSizes = sizes;
    sizes = readHeapSizes().map((size, index) => Math.max(size, previousSizes[index]));
    if (sizes.some((size, index) => size > previousSizes[index])) {
      stable = { cpuSeconds: 0, callSeconds: 0, callCount: 0 };
    }
    const requiredCalls = stable.callSeconds < MIN_STABLE_SECONDS ? SUFFICIENT_CALLS : MIN_STABLE_CALLS;
    const requiredSeconds = Math.max(MIN_STABLE_SECONDS, totalCpuSeconds / 2);
    if (stable.callCount >= requiredCalls && stable.cpuSeconds >= requiredSeconds) return;
  }
}
