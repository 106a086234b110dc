// A draft at work: its edits, their history, and what the engine makes of it.

import { ask } from "../../engine/engine.js";
import { report } from "../../parts/notices.js";

// How long typing must pause before the engine is asked.
const MILLISECONDS_OF_PAUSE = 300;

/**
 * See web/studio/drafts.py.
 * @typedef {object} Shown
 * @property {import("./editing.js").Fault} [rulesFault]
 * @property {import("./editing.js").Fault} [puzzleFault]
 * @property {string} [unread]
 * @property {Rules} [rules]
 * @property {{svg: string, size: number[], tools: Tool[], places: Record<string, Place[]>}} [board]
 * @property {{puzzle: import("../../games/games.js").Puzzle, file: string}} [whole]
 *
 * @typedef {object} Rules
 * @property {string} name
 * @property {string[]} sentences
 * @property {import("./editing.js").Word[]} words
 * @property {{title: string, say: string, each: string, must: string, needs: string}[]} crib
 * @property {boolean} isSquare
 * @property {string[]} grades
 *
 * @typedef {object} Tool
 * @property {string} label
 * @property {"type" | "tap" | "area" | "line" | "switch" | "value"} gesture
 * @property {string} where
 * @property {boolean} takesNumber
 * @property {string} note
 * @property {boolean} isExtra
 * @property {string} state
 *
 * @typedef {{name: string, point: number[], at: [x: number, y: number]}} Place
 */

/** It fires "stale" as soon as the draft changes, and "shown" when the engine has caught up. */
export class Bench extends EventTarget {
  /** @type {Shown} */
  shown = {};
  isStale = true;
  /** Earlier texts of the puzzle. @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  #asking = new AbortController();
  #edits = Promise.resolve();
  #isTypingPuzzle = false;

  /**
   * @param {import("./drafts.js").Draft} draft
   * @param {AbortSignal} leaving
   */
  constructor(draft, leaving) {
    super();
    this.draft = draft;
    this.leaving = leaving;
    draft.addEventListener("change", () => this.refresh(MILLISECONDS_OF_PAUSE));
  }

  /** Aborted when the draft next changes. */
  get untilChanged() {
    return AbortSignal.any([this.#asking.signal, this.leaving]);
  }

  refresh(pause = 0) {
    this.#goStale();
    const signal = this.untilChanged;
    setTimeout(() => {
      if (!signal.aborted) ask("studio-show", this.draft.texts, signal).then((shown) => this.take(shown), report);
    }, pause);
  }

  /** @param {Shown} shown What the engine makes of the draft as it now stands. */
  take(shown) {
    this.#forgetRequests();
    this.shown = shown;
    this.isStale = false;
    if (shown.rules && shown.board) this.draft.retitle(`${shown.rules.name}, ${shown.board.size.join("x")}`);
    this.dispatchEvent(new Event("shown"));
  }

  /**
   * Has the engine change the puzzle. Edits are made in turn, each on the last one's result.
   * @param {string} action
   * @param {object} fields
   * @param {object} [instead] Fields to try if those are refused.
   */
  edit(action, fields, instead) {
    const run = () => this.#edit(action, fields);
    const retry = (/** @type {unknown} */ error) => (instead ? this.#edit(action, instead) : Promise.reject(error));
    const done = this.#edits.then(run).catch(retry);
    this.#edits = done.catch(() => this.refresh());
    return done;
  }

  /** @param {string} puzzle */
  type(puzzle) {
    if (!this.#isTypingPuzzle) this.#remember();
    this.#isTypingPuzzle = true;
    this.draft.change({ puzzle });
  }

  /**
   * Another puzzle, as a draft of its own.
   * @param {import("./drafts.js").Texts} texts
   */
  branch(texts) {
    this.#remember();
    this.draft.branch(texts);
    this.refresh();
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * @param {string} action
   * @param {object} fields
   * @returns {Promise<void>}
   */
  async #edit(action, fields) {
    const { rules, puzzle } = this.draft.texts;
    // A verdict that is still being sought must not hold the edit up.
    this.#goStale();
    const edited = await ask(action, { rules, puzzle, ...fields }, this.leaving);
    if (rules !== this.draft.texts.rules || puzzle !== this.draft.texts.puzzle) return this.#edit(action, fields);
    if (edited.puzzle !== puzzle) {
      this.#remember();
      this.draft.change({ puzzle: edited.puzzle });
    }
    // Another tab may just have changed them.
    if (rules === this.draft.texts.rules) this.take(edited.shown);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #step(from, to) {
    this.#edits = this.#edits.then(() => {
      const puzzle = from.pop();
      if (puzzle === undefined) return;
      to.push(this.draft.texts.puzzle);
      this.#isTypingPuzzle = false;
      this.draft.change({ puzzle });
      this.refresh();
    });
  }

  #remember() {
    this.past.push(this.draft.texts.puzzle);
    this.future.length = 0;
    this.#isTypingPuzzle = false;
  }

  #goStale() {
    this.#forgetRequests();
    this.isStale = true;
    this.dispatchEvent(new Event("stale"));
  }

  #forgetRequests() {
    this.#asking.abort();
    this.#asking = new AbortController();
  }
}
