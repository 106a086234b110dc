// A board that a player marks.

import { placeOf } from "../games/position.js";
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
   * @param {{strikes?: boolean}} options With `strikes`, the pad can state "not this digit" as a fact.
   */
  constructor(opened, position, signal, { strikes = false } = {}) {
    super();
    this.strikes = strikes;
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

  /**
   * Applies a hint, as one move.
   * @param {string[]} facts One that rules out a digit strikes its note.
   * @param {Record<string, number[]>} notesToFill What a cell that has no notes starts from.
   */
  writeFacts(facts, notesToFill = {}) {
    const edit = new Map();
    for (const fact of facts) {
      const place = placeOf(fact);
      const { marks, notes } = { ...this.position.at(place), ...edit.get(place) };
      const kept = notes.length ? notes : notesToFill[place];
      if (!fact.includes("<>")) edit.set(place, { marks: [fact] });
      else if (kept)
        edit.set(place, { notes: kept.filter((/** @type {number} */ digit) => fact !== `${place}<>${digit}`) });
      else edit.set(place, { marks: [...marks, fact] });
    }
    this.position.change(edit);
  }

  /** @param {string[]} facts */
  eraseFacts(facts) {
    const left = (/** @type {string} */ place) => this.position.at(place).marks.filter((mark) => !facts.includes(mark));
    this.position.change(new Map(facts.map(placeOf).map((place) => [place, { marks: left(place) }])));
  }

  /**
   * Pans a zoomed board to them.
   * @param {number[]} cells Counted along the rows, from 0.
   */
  reveal(cells) {
    this.revealed = cells;
  }
}
