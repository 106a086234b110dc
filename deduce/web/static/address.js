// The address holds all that a link shares: #/SCREEN/NAME?QUERY. People keep links, so these forms must stay readable.

import { base64 } from "./parts/values.js";

const PACKING = "deflate-raw";
const MOST_UNPACKED_BYTES = 1_000_000;

export function readAddress() {
  const [path = "", ...rest] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen = "", name = ""] = path.split("/");
  return { screen, name, query: new URLSearchParams(rest.join("?")) };
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export function addressOf(path, query = {}) {
  const asked = new URLSearchParams(query).toString();
  return asked ? `#/${path}?${asked}` : `#/${path}`;
}

/**
 * The whole link, for another person to open.
 * @param {string} address
 */
export function linkTo(address) {
  return new URL(address, location.href).href;
}

/**
 * JSON, deflated, in the base64 that is safe in an address.
 * @param {unknown} value
 */
export async function pack(value) {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream(PACKING));
  const packed = base64(await new Response(stream).arrayBuffer());
  return packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * What comes out is a stranger's, and may have any shape.
 * @param {string} packed
 * @returns {Promise<any>}
 */
export async function unpack(packed) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(PACKING));
    return await new Response(stream.pipeThrough(atMost(MOST_UNPACKED_BYTES))).json();
  } catch {
    throw new Error("the link is damaged or was cut short; copy all of it again");
  }
}

/** @param {number} most */
function atMost(most) {
  let seen = 0;
  return new TransformStream({
    transform(chunk, controller) {
      seen += chunk.length;
      if (seen > most) throw new RangeError("too long");
      controller.enqueue(chunk);
    },
  });
}
