// Classifies a call's result, and flattens it so that the `agree` option can compare all of it.

const { writeFileSync } = process.getBuiltinModule("node:fs");
const { inspect, types } = process.getBuiltinModule("node:util");

/** The file from which benchbook reads a result's numbers, which may not fit in a response. */
const FLOATS_PATH = `${process.env.BENCHBOOK_TMP}/../floats`;
const MAX_SHOWN_LENGTH = 80;

/**
 * @typedef {number | bigint | string} Token A number, or the text of anything else.
 */

/** @param {unknown} value */
export function isLazy(value) {
  return types.isPromise(value) || isIterator(value);
}

/** @param {any} value */
function isIterator(value) {
  return value instanceof Iterator || types.isGeneratorObject(value);
}

/** @param {any} value */
export function isEmpty(value) {
  if (types.isMap(value) || types.isSet(value)) return value.size === 0;
  return Array.isArray(value) || types.isTypedArray(value) ? value.length === 0 : !value || value.done === true;
}

/**
 * Splits `result` into its numbers and a digest of the rest. Throws if any part of it cannot be read.
 * @param {unknown} result
 */
export function flattenResult(result) {
  const { createHash } = process.getBuiltinModule("node:crypto");
  const [digest, exactDigest] = [createHash("sha256"), createHash("sha256")];
  /** @type {number[]} */
  const floats = [];
  visitValue(result, new Set(), (token) => {
    if (typeof token === "string") return digest.update(`${floats.length} ${token},`);
    const float = Number(token);
    floats.push(float);
    if (typeof token === "bigint" && !(Number.isFinite(float) && BigInt(float) === token)) {
      exactDigest.update(`${floats.length} ${token},`);
    }
  });
  writeFileSync(FLOATS_PATH, Float64Array.from(floats));
  const text = inspect(result, { breakLength: Infinity, compact: true, maxArrayLength: 6 });
  return {
    rest: digest.digest("hex"),
    exact_digest: exactDigest.digest("hex"),
    shown: text.slice(0, MAX_SHOWN_LENGTH).toWellFormed(),
  };
}

/**
 * An array equals a typed array of the same numbers, and the order of keys and of set members is ignored.
 * @param {any} value
 * @param {Set<object>} ancestors The objects that contain `value`.
 * @param {(token: Token) => void} emitToken
 */
function visitValue(value, ancestors, emitToken) {
  if (typeof value === "number" || typeof value === "bigint") return emitToken(value);
  if (typeof value === "function" || typeof value === "symbol") throw createError(`a ${typeof value}`);
  if (typeof value !== "object" || value === null) return emitToken(JSON.stringify(value) ?? "undefined");
  if (ancestors.has(value)) throw createError("an object that contains itself");
  ancestors.add(value);
  const { kind, items } = splitObject(value, (key) => formatSortKey(key, ancestors));
  emitToken(`${kind}[${items.length}`);
  for (const item of items) visitValue(item, ancestors, emitToken);
  ancestors.delete(value);
}

/**
 * @param {unknown} key
 * @param {Set<object>} ancestors
 */
function formatSortKey(key, ancestors) {
  /** @type {Token[]} */
  const tokens = [];
  visitValue(key, ancestors, (token) => tokens.push(token));
  return tokens.join();
}

/**
 * @param {any} value An object.
 * @param {(key: unknown) => string} formatKey Orders the keys of a map, set or object.
 * @returns {{ kind: string, items: ArrayLike<unknown> & Iterable<unknown> }}
 */
function splitObject(value, formatKey) {
  const sortEntries = (/** @type {Iterable<[unknown, unknown]>} */ entries) =>
    Array.from(entries, (entry) => ({ entry, key: formatKey(entry[0]) }))
      .sort((left, right) => Number(left.key > right.key) - Number(left.key < right.key))
      .map(({ entry }) => entry);

  if (Array.isArray(value) || types.isTypedArray(value)) return { kind: "list", items: value };
  if (types.isAnyArrayBuffer(value)) return { kind: "list", items: new Uint8Array(value) };
  if (types.isDataView(value)) {
    return { kind: "list", items: new Uint8Array(value.buffer, value.byteOffset, value.byteLength) };
  }
  if (types.isSet(value)) return { kind: "set", items: sortEntries(value.entries()).map(([key]) => key) };
  if (types.isMap(value)) return { kind: "map", items: sortEntries(value) };
  if (types.isDate(value)) return { kind: "date", items: [String(value.getTime())] };
  if (types.isRegExp(value) || value instanceof URL) return { kind: "text", items: [String(value)] };
  if (hasHiddenState(value)) throw createError(`an object of type ${getTypeName(value)}`);
  return { kind: "map", items: sortEntries(Reflect.ownKeys(value).map((key) => [String(key), value[key]])) };
}

/**
 * Whether a class of `value` is built in or has private fields, so that its properties are not all of it.
 * @param {object} value
 * @returns {boolean}
 */
function hasHiddenState(value) {
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null || prototype === Object.prototype) return false;
  const source = Object.hasOwn(prototype, "constructor") ? String(prototype.constructor) : "";
  return isIterator(value) || /\[native code\]|\.#\w/.test(source) || hasHiddenState(prototype);
}

/** @param {any} value */
function getTypeName(value) {
  return value[Symbol.toStringTag] ?? value.constructor?.name;
}

/** @param {string} description */
function createError(description) {
  return new TypeError(
    `\`agree\` cannot compare ${description}\nconvert the result to numbers, strings, arrays, maps or plain objects`,
  );
}
