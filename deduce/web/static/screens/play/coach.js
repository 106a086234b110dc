// The words beside a board: a message, or slides that each have a picture. Its box never changes size.

import { button, make } from "../../parts/dom.js";

/**
 * @typedef {import("../../board/board.js").Picture} Picture
 *
 * @typedef {object} Slide See slides.py.
 * @property {Picture} changes A mark with no parts is taken away.
 * @property {string} lead
 * @property {string} text
 * @property {boolean} isSupposed
 *
 * @typedef {{picture: Picture, slides: Slide[]}} Deck
 */

/** It fires "turned" whenever what it shows changes. */
export class Coach extends EventTarget {
  #words = make("div", { className: "coach-words", role: "status", tabIndex: 0 });
  #close = button("×", () => this.rest(), { className: "coach-close", ariaLabel: "Put this away" });
  #buttons = make("div", { className: "coach-buttons" });
  #board;
  /** @type {Deck | null} */
  #deck = null;
  /** Which slide is shown. */
  at = 0;
  /** What it says when it has nothing else to. @type {(Node | string)[]} */
  resting = [];
  back = button("Back", () => this.turn(-1));
  element = make("section", { className: "coach card" }, this.#words, this.#close, this.#buttons);

  /** @param {import("../../board/board.js").PlayBoard} board */
  constructor(board) {
    super();
    this.#board = board;
  }

  /** @param {HTMLElement[]} buttons */
  offer(...buttons) {
    this.#buttons.replaceChildren(...buttons);
  }

  get hasSlides() {
    return this.#deck !== null;
  }

  get hasMore() {
    return this.at + 1 < (this.#deck?.slides.length ?? 0);
  }

  rest() {
    this.say(this.resting);
    this.#close.hidden = true;
  }

  /**
   * @param {(Node | string)[]} words
   * @param {Picture | null} picture
   */
  say(words, picture = null) {
    this.#deck = null;
    this.at = 0;
    this.#show(words, picture);
  }

  /** @param {Deck} deck */
  present(deck) {
    this.#deck = deck;
    this.at = 0;
    this.turn(0);
  }

  /** @param {number} by */
  turn(by) {
    const slide = this.#deck?.slides[this.at + by];
    if (!this.#deck || !slide) return;
    this.at += by;
    const { picture, slides } = this.#deck;
    const marks = [...new Map([...picture, ...slide.changes])].filter(([, parts]) => parts.length);
    const count = make("small", { className: "quiet" }, slides.length > 1 ? ` ${this.at + 1}/${slides.length}` : "");
    const lead = make("b", {}, slide.lead.replace(/[^.!]$/, "$&."));
    this.#show([make("p", {}, lead, ` ${slide.text}`, count)], marks, slide.isSupposed);
  }

  /**
   * @param {(Node | string)[]} words
   * @param {Picture | null} picture
   */
  #show(words, picture, isSupposed = false) {
    this.#words.replaceChildren(...words);
    this.#words.scrollTop = 0;
    this.#close.hidden = false;
    this.back.disabled = this.at === 0;
    this.#board.showInstead(picture);
    for (const element of [this.element, this.#board.stage]) element.classList.toggle("is-supposed", isSupposed);
    this.dispatchEvent(new Event("turned"));
  }
}
