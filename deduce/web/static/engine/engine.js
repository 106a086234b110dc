// The one door to the engine, which runs behind `deduce serve` or in the browser.

/**
 * @typedef {object} Transport
 * @property {(action: string, fields: object, signal?: AbortSignal) => Promise<any>} send
 */

/** @type {Promise<Transport> | undefined} */
let transport;

export function startEngine() {
  const isServed = document.querySelector("meta[name=engine][content=server]");
  transport ??= isServed ? import("./server.js") : import("./browser.js");
  return transport;
}

/**
 * Throws the engine's reason if it can't answer, and an AbortError if it is cancelled. See actions/ for what can be asked.
 * @param {string} action
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(action, fields, signal) {
  const reply = await (await startEngine()).send(action, fields, signal);
  signal?.throwIfAborted();
  if (reply.error) throw new Error(reply.error);
  return reply;
}
