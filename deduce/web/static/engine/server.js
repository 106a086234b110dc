// Asks the native engine of `deduce serve`.

/** @type {import("./engine.js").Transport["send"]} */
export async function send(action, fields, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  try {
    return await (await fetch(`_page/${action}`, { ...request, signal })).json();
  } catch {
    return { error: "the server is not answering; start it again with `deduce serve`" };
  }
}
