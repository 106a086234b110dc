// Fetches the engine's files once, for all its workers.

/** @typedef {Record<string, Blob>} Runtime The files by name, inflated. See hosting/runtime.py. */

/** What the page's `<meta name="engine">` calls this build of the site. */
const BUILD = document.querySelector("meta[name=engine]")?.getAttribute("data-build");

/** @param {string} path */
async function fetched(path) {
  const reply = await fetch(path, { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${path} is missing`);
  return reply;
}

/**
 * See hosting/site.py.
 * @returns {Promise<{build: string, runtime: Record<string, number>}>}
 */
async function buildRecord() {
  return (await fetched("build.json")).json();
}

/** A page must not go on to load the files of another build. */
export async function reloadIfStale() {
  const record = await buildRecord().catch(() => null);
  if (record && record.build !== BUILD) location.reload();
}

/**
 * @param {(share: number) => void} onProgress From 0 to 1.
 * @returns {Promise<Runtime>}
 */
export async function downloadRuntime(onProgress) {
  const { build, runtime: sizes } = await buildRecord();
  if (build !== BUILD) throw new Error("the site has just been updated");
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;

  /** @param {string} path */
  async function download(path) {
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(received / total);
        stream.enqueue(chunk);
      },
    });
    const inflated = (await fetched(path)).body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return [path.replace(/^runtime\/|\.bin$/g, ""), await new Response(inflated).blob()];
  }

  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(download)));
}
