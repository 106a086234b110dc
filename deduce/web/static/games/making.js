// Makes new puzzles. The work belongs to no screen, so it goes on while the player plays or looks elsewhere.

import { ask } from "../engine/engine.js";
import { button, make } from "../parts/dom.js";
import { notice, working } from "../parts/notices.js";
import { gameOf } from "./games.js";
import { gameAddress } from "./links.js";

/** Fires "made" when a new puzzle has been saved. */
export const maker = new EventTarget();

/**
 * @typedef {object} Order It needs a genre, or a puzzle whose rules to follow.
 * @property {string} [genre]
 * @property {import("./games.js").Puzzle} [puzzle]
 * @property {string} [grade]
 * @property {string} [size] Such as "7x7".
 */

/**
 * @param {Order} order
 * @param {string} name The genre's.
 */
export async function makePuzzle(order, name) {
  const made = await working(`Making a new ${name}`, (signal) => ask("new", order, signal));
  if (!made) return;
  const game = gameOf(made.puzzle);
  maker.dispatchEvent(new Event("made"));
  const close = () => shown.remove();
  const open = make("a", { className: "button primary", href: await gameAddress(game), onclick: close }, "Open");
  const shown = notice(made.message, open, button("Later", close));
}
