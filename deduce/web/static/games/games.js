// The puzzles that this browser keeps.

import { Keeper, newId } from "./storage.js";

const FORMAT = 2;
const games = new Keeper("deduce:game:");

/**
 * @typedef {Record<string, any>} Puzzle The mapping that a puzzle file holds.
 * @typedef {Record<string, number[]>} Notes Digits, by the place that they are pencilled in.
 *
 * @typedef {object} Marking What a player has written on a puzzle.
 * @property {string[]} marks Facts, such as "r1c2=5".
 * @property {Notes} notes All the digits that a cell can still take. Hints start from these.
 * @property {Notes} corners The player's own reminders. Nothing reads them.
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {Puzzle} puzzle
 * @property {string} [bundled] Its name, if it came with deduce.
 * @property {boolean} [isSolved]
 * @property {number} playedAt
 *
 * @typedef {Listing & Marking} Game
 */

/** @returns {Marking} */
export function noMarks() {
  return { marks: [], notes: {}, corners: {} };
}

/**
 * @param {string} id
 * @returns {Game | null}
 */
export function gameCalled(id) {
  return games.read(id);
}

/** The last played comes first. */
export function savedGames() {
  const found = games.ids.flatMap((id) => gameCalled(id) ?? []);
  return found.sort((one, other) => other.playedAt - one.playedAt);
}

/** @param {Game} game */
export function save(game) {
  games.write(game.id, { format: FORMAT, ...game });
  return game;
}

/** @param {string} id */
export function isKept(id) {
  return games.isKept(id);
}

/** @param {string} id */
export function forget(id) {
  games.forget(id);
}

/** @param {Marking} marking */
function isBlank({ marks, notes, corners }) {
  return !marks.length && ![...Object.values(notes), ...Object.values(corners)].flat().length;
}

/** @param {Marking} marking */
function spelling({ marks, notes, corners }) {
  return JSON.stringify([marks.toSorted(), Object.entries(notes).sort(), Object.entries(corners).sort()]);
}

/**
 * The saved game of this puzzle, or a new one. A position that differs from the player's own is kept beside it.
 * @param {Puzzle} puzzle As the engine gives it back, so that equal puzzles are spelt alike.
 * @param {Marking} marking
 * @param {string} [bundled]
 */
export function gameOf(puzzle, marking = noMarks(), bundled = undefined) {
  const same = savedGames().filter((game) => JSON.stringify(game.puzzle) === JSON.stringify(puzzle));
  const known = same.find((game) => isBlank(marking) || spelling(game) === spelling(marking));
  if (known) return known;
  const id = same.find(isBlank)?.id ?? newId();
  return save({ id, puzzle, bundled, ...marking, playedAt: Date.now() });
}

/**
 * Calls back when another tab changes a game.
 * @param {(id: string) => void} changed
 * @param {AbortSignal} signal
 */
export function watchGames(changed, signal) {
  games.watch(changed, signal);
}
