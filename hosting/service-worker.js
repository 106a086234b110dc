// Keeps one whole build, and answers from that alone. site.py puts a line that sets BUILD above this.

/** @typedef {{name: string, digests: Record<string, string>}} Build */
const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: Build}} */ (/** @type {unknown} */ (self));
const { name: build, digests } = worker.BUILD;
const { scope } = worker.registration;
// Several sites may share a host, and so its caches.
const CACHE_PREFIX = `deduce ${scope} `;
const CACHE = CACHE_PREFIX + build;

/**
 * A file that two builds share has the same key in both, and so is not downloaded again.
 * @param {string} path
 */
function keyOf(path) {
  return `${scope}${path}?${digests[path]}`;
}

/**
 * Fails if the host gives another build's file, as it may while one is being uploaded.
 * @param {string} path
 */
async function download(path) {
  // Some hosts add to a page as they serve it, so that can't be held to its digest.
  const integrity = path.endsWith(".html") ? "" : digests[path];
  const reply = await fetch(path, { cache: "no-cache", integrity });
  const body = await reply.blob();
  if (!reply.ok || (path === "index.html" && !(await body.text()).includes(build))) {
    throw new Error(`${path} is not of this build`);
  }
  // A new response, since a page may not be answered with one that was redirected.
  return new Response(body);
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) =>
    cache.put(keyOf(path), (await caches.match(keyOf(path))) ?? (await download(path)));
  await Promise.all(Object.keys(digests).map(keep));
}

async function takeOver() {
  // They are in the order of their making. A later one is that of a build still on its way.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
async function kept(path) {
  return (await caches.match(keyOf(path), { cacheName: CACHE })) ?? fetch(path);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new build waits until the old one's tabs are closed, or the player asks for it.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  if (Object.hasOwn(digests, path)) event.respondWith(kept(path));
  else if (path.startsWith("shelf/")) event.respondWith(new Response(null, { status: 404 }));
});
