// The addresses of puzzles and positions.
//   #/play/NAME             a bundled puzzle
//   #/play?puzzle=PACKED    any puzzle, with its rule set if it has its own
//   &marks=PACKED           a position to open it at
//   &game=ID                which of this browser's games of it; another browser ignores that

import { addressOf, pack } from "../address.js";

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
