// Hint, Apply and Check. What they show is about one position, and goes when that changes.

import { ask } from "../../engine/engine.js";
import { button, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";

/**
 * @typedef {object} Advice See hinting.py.
 * @property {"step" | "mistake"} kind
 * @property {number[]} cells
 * @property {string[]} write
 * @property {string[]} erase
 * @property {import("../../games/games.js").Notes} notes To start from, for a step; as they should be, for a mistake.
 */

// What the button offers while each of a hint's first slides is shown.
const OFFERS = { step: ["Technique", "Show step"], mistake: ["Why?"] };

export class Hints {
  #puzzle;
  #position;
  #board;
  #coach;
  #leaving;
  #asking = new AbortController();
  #isLooking = false;
  /** @type {Advice | null} */
  #advice = null;
  #more = button("Hint", () => this.more(), { className: "primary", ariaKeyShortcuts: "?" });
  #apply = button("Apply", () => this.#follow());

  /**
   * @param {import("../../games/games.js").Puzzle} puzzle
   * @param {import("../../games/position.js").Position} position
   * @param {import("../../board/board.js").PlayBoard} board
   * @param {import("./coach.js").Coach} coach
   * @param {AbortSignal} leaving
   */
  constructor(puzzle, position, board, coach, leaving) {
    this.#puzzle = puzzle;
    this.#position = position;
    this.#board = board;
    this.#coach = coach;
    this.#leaving = leaving;
    const check = button("Check", () => this.#check());
    coach.offer(check, coach.back, this.#more, this.#apply);
    coach.addEventListener("turned", () => this.#label());
    position.addEventListener("change", () => {
      this.#asking.abort();
      coach.rest();
    });
  }

  async more() {
    if (this.#coach.hasSlides) return this.#coach.turn(1);
    // An impatient second press would start the search again.
    if (this.#isLooking) return;
    this.#isLooking = true;
    const reply = await this.#ask("Looking for a hint", "hint");
    this.#isLooking = false;
    if (!reply) return;
    if (reply.kind === "message") return this.#coach.say([make("p", {}, reply.message)]);
    this.#advice = reply;
    this.#coach.present(reply);
    this.#board.reveal(reply.cells);
  }

  async #check() {
    const reply = await this.#ask("Checking", "check");
    if (reply) this.#coach.say([make("p", {}, reply.message)], reply.picture);
  }

  /**
   * @param {string} doing
   * @param {string} action
   */
  #ask(doing, action) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { marks, notes } = this.#position.marking;
    const unwanted = AbortSignal.any([this.#asking.signal, this.#leaving]);
    return working(doing, (signal) => ask(action, { puzzle: this.#puzzle, marks, notes }, signal), unwanted);
  }

  #label() {
    const { hasSlides, hasMore, at } = this.#coach;
    if (!hasSlides) this.#advice = null;
    const kind = this.#advice?.kind;
    this.#more.textContent = kind ? (OFFERS[kind][at] ?? "Next") : "Hint";
    this.#more.disabled = hasSlides && !hasMore;
    this.#apply.textContent = kind === "mistake" ? "Put right" : "Apply";
    this.#apply.disabled = !kind;
    this.#apply.classList.toggle("primary", this.#more.disabled);
    this.#more.classList.toggle("primary", !this.#more.disabled);
  }

  #follow() {
    if (!this.#advice) return;
    const { kind, write, erase, notes } = this.#advice;
    if (kind === "step") return this.#board.writeFacts(write, notes);
    if (erase.length) this.#board.eraseFacts(erase);
    const mended = Object.entries(notes).map(([place, digits]) => /** @type {const} */ ([place, { notes: digits }]));
    this.#position.change(new Map(mended), erase.length > 0);
  }
}
