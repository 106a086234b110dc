// The addresses of puzzles and positions.
//   #/play/NAME             a bundled puzzle
//   #/play?puzzle=PACKED    any puzzle, with its rule set if it has its own
//   &marks=PACKED           a position to open it at
//   &game=ID                which of this browser's games of it; another browser ignores that
//   &exercise=ID            which exercise of a course it is; a browser without the course ignores that

import { addressOf, pack, unpack } from "../address.js";
import { isMapping } from "../parts/values.js";

/** @typedef {Pick<import("./games.js").Game, "puzzle" | "bundled">} Named */

/**
 * @param {Named} named
 * @param {Record<string, string>} query
 */
export async function puzzleAddress({ puzzle, bundled }, query = {}) {
  return bundled ? addressOf(`play/${bundled}`, query) : addressOf("play", { puzzle: await pack(puzzle), ...query });
}

/**
 * @param {Named} named
 * @param {import("./games.js").Marking} marking
 */
export async function positionAddress(named, marking) {
  return puzzleAddress(named, { marks: await pack(marking) });
}

/** @param {import("./games.js").Game} game */
export function gameAddress(game) {
  return puzzleAddress(game, { game: game.id });
}

/** @param {unknown} notes */
function areNotes(notes) {
  if (!isMapping(notes)) return false;
  return Object.values(notes).every((digits) => Array.isArray(digits) && digits.every(Number.isInteger));
}

/**
 * Only the parts of a marking are taken, and only if they have its shape.
 * @param {string} packed
 * @returns {Promise<import("./games.js").Marking>}
 */
export async function unpackMarking(packed) {
  const { marks, notes = {}, corners = {} } = (await unpack(packed)) ?? {};
  const areMarks = Array.isArray(marks) && marks.every((mark) => typeof mark === "string");
  if (!areMarks || !areNotes(notes) || !areNotes(corners)) throw new Error("the marks in this link can't be read");
  return { marks, notes, corners };
}
