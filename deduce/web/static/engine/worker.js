// Runs the engine under Pyodide. The first message brings the runtime's files, and each later one a request.
// Any fault is left uncaught: the page then ends this worker, since Python may not have survived it.

/** @typedef {import("./download.js").Runtime} Runtime */

const MILLISECONDS_PER_TICK = 100;
// Python looks for a signal very often, and the clock is slow to read.
const LOOKS_PER_CLOCK_READ = 200;

/** @param {Blob} script */
function importBlob(script) {
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/**
 * Pyodide polls this for a signal. Without special headers no other thread can write to it, so it watches the clock.
 * @param {number} signal
 */
function ticker(signal) {
  let looks = 0;
  let due = 0;
  return {
    get 0() {
      if (++looks < LOOKS_PER_CLOCK_READ) return 0;
      looks = 0;
      if (performance.now() < due) return 0;
      due = performance.now() + MILLISECONDS_PER_TICK;
      return signal;
    },
    set 0(_cleared) {},
  };
}

/** @param {Runtime} runtime */
async function load(runtime) {
  // Pyodide insists on fetching its own files, and on a type for WebAssembly that not every host gives.
  globalThis.fetch = async (address) =>
    new Response(runtime[String(address).replace(/.*\//, "")], { headers: { "Content-Type": "application/wasm" } });
  const { loadPyodide } = await importBlob(runtime["pyodide.mjs"]);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: "runtime/",
    createPyodideModule: (await importBlob(runtime["pyodide.asm.mjs"])).default,
  });
  pyodide.unpackArchive(await runtime["deduce.zip"].arrayBuffer(), "zip");
  const engine = pyodide.pyimport("deduce.web.in_browser");
  pyodide.setInterruptBuffer(/** @type {any} */ (ticker(engine.start())));
  return engine;
}

/** @param {Iterator<void>} parts */
function warmUp(parts) {
  if (!parts.next().done) setTimeout(warmUp, 0, parts);
}

/** @param {Runtime} runtime */
async function start(runtime) {
  const engine = await load(runtime);
  self.onmessage = (/** @type {MessageEvent<{action: string, fields: string}>} */ { data }) =>
    postMessage(engine.answer(data.action, data.fields));
  postMessage("ready");
  warmUp(engine.warm_up());
}

self.onmessage = ({ data }) => start(data).catch(reportError);
// Pyodide only warns, and never finishes loading, if the browser can't run its WebAssembly.
WebAssembly.instantiateStreaming = new Proxy(WebAssembly.instantiateStreaming, {
  apply: (instantiate, _, [source, imports]) => instantiate(source, imports).catch(reportError),
});
