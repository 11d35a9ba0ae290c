// The timing loops.
//
// They alternate between two closures of the timed code. V8 still inlines it, but can neither treat the
// preparation's variables as constants nor move work on them out of the loop.

import { keep } from "./keep.mjs";

/**
 * Returns the total time of `iterations` calls, in seconds.
 * @typedef {(closures: (() => unknown)[], iterations: number) => number | Promise<number>} Loop
 */

const readClock = process.hrtime.bigint;

/**
 * It is separate from the clock readings, so that the code which V8 compiles in the middle of the loop
 * does not deoptimise on reaching one that has not run yet.
 * @param {(() => unknown)[]} closures
 * @param {number} iterations
 */
function repeatCalls(closures, iterations) {
  for (let index = 0; index < iterations; index++) {
    const call = closures[index & 1];
    keep(call());
  }
}

/** @type {Loop} */
export function timeCalls(closures, iterations) {
  const start = readClock();
  repeatCalls(closures, iterations);
  return Number(readClock() - start) / 1e9;
}

/** @type {Loop} */
export async function timeAsyncCalls(closures, iterations) {
  const start = readClock();
  for (let index = 0; index < iterations; index++) {
    const call = closures[index & 1];
    keep(await call());
  }
  return Number(readClock() - start) / 1e9;
}
