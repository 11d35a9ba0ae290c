// Measures the peak resident size of this process.

const { readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");

const BYTES_PER_KIBIBYTE = 1024;
/** Written to `clear_refs`, this sets the peak to the present size. */
const RESET_PEAK_COMMAND = "5";

/**
 * Returns the peak in bytes while `makeCall` runs. Only Linux can exclude an earlier one, of the preparation.
 * @param {() => Promise<unknown>} makeCall
 */
export async function measurePeakResidentSize(makeCall) {
  if (process.platform !== "linux") {
    await makeCall();
    return process.resourceUsage().maxRSS * BYTES_PER_KIBIBYTE;
  }
  writeFileSync("/proc/self/clear_refs", RESET_PEAK_COMMAND);
  await makeCall();
  // `maxRSS` would include the size of benchbook, from before `exec`.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) * BYTES_PER_KIBIBYTE;
}
