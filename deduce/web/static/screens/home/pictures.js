// Small pictures of boards, each fetched when it is about to be seen.

import { fromShelf } from "../../engine/shelf.js";
import { drawn, make } from "../../parts/dom.js";

// A board leaves this much room above and to its left for the numbers of its rows and columns, which are hidden here.
const ROOM_FOR_AXES = 16;

/**
 * @param {string} svg
 */
export function withoutAxes(svg) {
  const board = drawn(svg);
  const { x, y, width, height } = board.viewBox.baseVal;
  const box = [x + ROOM_FOR_AXES, y + ROOM_FOR_AXES, width - ROOM_FOR_AXES, height - ROOM_FOR_AXES];
  board.setAttribute("viewBox", box.join(" "));
  for (const axis of board.querySelectorAll(".axis")) axis.remove();
  return board;
}

/** @param {() => Promise<string | undefined>} fetchSvg */
function lazyPicture(fetchSvg) {
  const frame = make("span", { className: "picture", ariaHidden: "true" });
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // It is only an ornament, so one that can't be had leaves its frame empty.
      const svg = await fetchSvg().catch(() => undefined);
      if (!svg) return;
      frame.append(withoutAxes(svg));
      frame.querySelector("title")?.remove();
    },
    { rootMargin: "300px" },
  );
  observer.observe(frame);
  return frame;
}

/**
 * @param {string} id A genre's.
 * @returns {Promise<{note: string, question: string, answer: string} | null>}
 */
export function exampleOf(id) {
  return fromShelf(`examples/${encodeURIComponent(id)}.json`);
}

/** @param {string} id */
export function genrePicture(id) {
  return lazyPicture(async () => (await exampleOf(id))?.answer);
}

/** @param {string} name */
export function bundledPicture(name) {
  return lazyPicture(async () => (await fromShelf(`puzzles/${name}.json`)).svg);
}
