// Describes an exception in terms of the chapter's lines.

const { spawnSync } = process.getBuiltinModule("node:child_process");
const { readFileSync } = process.getBuiltinModule("node:fs");
const { pathToFileURL } = process.getBuiltinModule("node:url");
const { inspect } = process.getBuiltinModule("node:util");

/** @import { Job } from "./loader.mjs" */

const MAX_FRAMES = 8;
const MAX_MESSAGE_LENGTH = 500;
const MAX_DETAIL_LINES = 20;
const MAX_TRACE_LENGTH = 5000;
const WORKER_URL = new URL(".", import.meta.url).href;

/** @type {[RegExp, string][]} A pattern of a message, and its hint. */
const HINTS = [
  [/Cannot find package/, "list the package in chapters/package.json"],
  [/require is not defined/, "a block is an ES module, so use `import`"],
  [/__(dir|file)name is not defined/, "a block is an ES module, so use `import.meta.dirname`"],
];

/**
 * Returns the value of an `error` response.
 * @param {unknown} error
 * @param {Job} job
 */
export function describeError(error, job) {
  const text = Error.isError(error) ? `${error.name}: ${error.message}` : `uncaught ${inspect(error)}`;
  const [message, ...details] = text.split("\n");
  const entryUrl = pathToFileURL(job.entryPath).href;
  const location = new RegExp(`${RegExp.escape(entryUrl)}:(\\d+)(?::\\d+)?`, "g");
  const stack = Error.isError(error) ? String(error.stack) : "";
  const sourceLine = Number([...stack.matchAll(location)][0]?.[1] ?? findLineWithoutStack(text, job));

  const frames = stack
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !/[( ]node:/.test(line) && !line.includes(WORKER_URL))
    .slice(0, MAX_FRAMES)
    .map((frame) => frame.replace(location, (_, line) => `${job.entryPath}:${findChapterLine(+line, job)}`))
    .map((frame) => frame.trim().replace("file://", ""));
  const trace = [...details.slice(0, MAX_DETAIL_LINES), ...(frames.length > 1 ? frames : [])];
  return {
    message: message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed(),
    line: findChapterLine(sourceLine, job),
    trace: trace.join("\n").slice(0, MAX_TRACE_LENGTH).toWellFormed(),
    hint: HINTS.find(([pattern]) => pattern.test(message))?.[1],
    undefined_name: /^ReferenceError: (\S+) is not defined/.exec(message)?.[1],
  };
}

/**
 * A generated line maps to the chapter's line before it, since that is where a `}` is missing.
 * @param {number} sourceLine A line number of the generated module, or NaN.
 * @param {Job} job
 */
function findChapterLine(sourceLine, job) {
  return job.chapterLines.slice(0, sourceLine).findLast((line) => line !== null);
}

/**
 * The line number in the generated module of a syntax error or failed import, whose stack has none.
 * @param {string} text The error's name and message.
 * @param {Job} job
 */
function findLineWithoutStack(text, job) {
  if (text.startsWith("SyntaxError")) {
    const { stderr } = spawnSync(process.execPath, ["--check", job.sourcePath], { encoding: "utf8" });
    return /\.mjs:(\d+)$/m.exec(stderr)?.[1];
  }
  // The message has a local file's absolute path, of which the code has only the end.
  const name = /Cannot find (?:package '(.+?)'|module '.*?([^/\\']+)')/.exec(text)?.slice(1).join("");
  if (!name) return undefined;
  const specifier = new RegExp(`\\b(?:import|from)\\b.*["'\`/]${RegExp.escape(name)}["'\`/]`);
  const lines = readFileSync(job.sourcePath, "utf8").split("\n");
  return lines.findIndex((line) => specifier.test(line)) + 1;
}
