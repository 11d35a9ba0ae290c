// The `keep` function, which stops the optimiser from removing the computation of a value.

/** A number that is stored here needs no heap allocation. */
const numberSink = new Float64Array(1);
/** @type {{ value: unknown, isRecording: boolean }} */
export const sink = { value: undefined, isRecording: false };

/**
 * Returns `value`. While `sink.isRecording`, `sink.value` is the last argument of any type.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function keep(value) {
  if (typeof value === "number" && !sink.isRecording) {
    numberSink[0] = value;
  } else {
    sink.value = value;
  }
  return value;
}
