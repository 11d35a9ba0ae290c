// Serves a `run` block, whose one call is the whole life of the process, as for any script.

/** @import { Channel } from "./worker.mjs" */

/**
 * Responds up to the request for the call, and responds to that and the rest when the process exits.
 * @param {Channel} channel
 * @param {() => object} reportUsage
 */
export function serveScript(channel, reportUsage) {
  /** @param {string} [lastVerb] */
  function respondUntil(lastVerb) {
    channel.sendValue(null);
    for (let { verb } = channel.readRequest(); verb !== lastVerb; { verb } = channel.readRequest()) {
      channel.sendValue(verb === "report" ? reportUsage() : null);
    }
  }

  respondUntil("inspect");
  // A listener of the event would run before the script's own, which may still print or set the status.
  const emitEvent = process.emit;
  /** @type {(this: unknown, event: string, ...values: unknown[]) => boolean} */
  const emitAndRespond = function (event, ...values) {
    const hasListeners = Reflect.apply(emitEvent, this, [event, ...values]);
    if (event === "exit" && Number(process.exitCode ?? 0) === 0) respondUntil();
    return hasListeners;
  };
  Object.assign(process, { emit: emitAndRespond });
}
