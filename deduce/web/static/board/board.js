// A board that a player marks.

import { drawn, make } from "../parts/dom.js";

/**
 * @typedef {[key: string | number, parts: [depth: number, svg: string][]][]} Picture Every mark on a board, as drawn.
 *
 * @typedef {object} Opened See opened.py.
 * @property {import("../games/games.js").Puzzle} puzzle
 * @property {{id: string, name: string}} genre
 * @property {string[]} marks Those that came with the puzzle.
 * @property {{title: string, genre: string, note: string, rules: string, notation: string}} heading
 * @property {string} svg
 * @property {[rows: number, columns: number]} size
 * @property {any[]} targets
 * @property {string} instructions
 * @property {{id: string, name: string}[]} lessons
 */

/** It draws the position itself as that changes, and fires "judged" when the engine has said whether it is finished. */
export class PlayBoard extends EventTarget {
  /** The board. It fills the box that it is put in, which must have a height. */
  stage = make("div", { className: "board-stage" });
  /** Modes, digits, undo and redo. Its height never changes. */
  pad = make("div", { className: "board-pad" });
  /** How to mark this board, by mouse, touch and keys. */
  help = make("div", { className: "board-help" });
  /** @type {{isSolved: boolean, caveat: string | null}} */
  verdict = { isSolved: false, caveat: null };

  /**
   * @param {Opened} opened
   * @param {import("../games/position.js").Position} position
   * @param {AbortSignal} signal Ends its listening to the keys.
   */
  constructor(opened, position, signal) {
    super();
    this.position = position;
    this.signal = signal;
    this.stage.append(drawn(opened.svg));
  }

  /**
   * Shows a picture in place of the position, until that changes or this is called with null.
   * @param {Picture | null} picture
   */
  showInstead(picture) {
    this.picture = picture;
  }
}
