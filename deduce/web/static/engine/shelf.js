// Files that need no engine, so they show at once. See shelf.py.

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function fromShelf(path) {
  const reply = await fetch(`shelf/${path}`).catch(() => Promise.reject(new Error("the connection failed")));
  if (!reply.ok) throw new Error("there is nothing of that name here");
  return reply.json();
}
