// A board that a player marks.

import { placeOf } from "../games/position.js";
import { drawn, make, shape } from "../parts/dom.js";
import { Canvas } from "./canvas.js";
import { hinted } from "./facts.js";
import { helpOn } from "./help.js";
import { keepJudging } from "./judge.js";
import { Keys } from "./keys.js";
import { Layer } from "./layers.js";
import { annotations, highlights, spoken } from "./overlay.js";
import { Pad } from "./pad.js";
import { Pointers } from "./pointers.js";
import { Selection } from "./selection.js";
import { sketch } from "./sketch.js";
import { Tools } from "./tools.js";
import { View } from "./view.js";

/**
 * @typedef {import("../games/position.js").Position} Position
 * @typedef {[key: string | number, parts: import("./layers.js").Parts][]} Picture Every mark on a board, as drawn.
 *
 * @typedef {object} Shown
 * @property {import("../games/games.js").Puzzle} puzzle
 * @property {{id: string, name: string}} genre
 * @property {string[]} marks Those that came with the puzzle.
 * @property {{title: string, genre: string, note: string, rules: string, notation: string}} heading
 * @property {string} svg The board, without its given digits and states.
 * @property {Picture} picture Those.
 * @property {[rows: number, columns: number]} size
 * @property {{id: string, name: string}[]} lessons
 *
 * @typedef {Shown & import("./layers.js").Declared} Opened See opened.py.
 *
 * @typedef {{position: Position, selection: Selection, tools: Tools, view: View}} Desk What every kind of input works on.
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

  /** @type {Desk} */
  #desk;
  #targets;
  #stamps;
  #canvas;
  #hasTags;
  /** @type {import("./sketch.js").Drawing} */
  #drawing;
  /** @type {Picture | null} */
  #instead = null;
  #annotations = shape("g");
  #highlights = shape("g");
  #spoken = make("p", { className: "unseen", ariaLive: "polite" });

  /**
   * @param {Opened} opened
   * @param {Position} position
   * @param {AbortSignal} signal Ends its listening to the keys.
   * @param {{strikes?: boolean}} options With `strikes`, the pad can state "not this digit" as a fact.
   */
  constructor(opened, position, signal, { strikes = false } = {}) {
    super();
    const layers = opened.layers.map((_, index) => new Layer(opened, index));
    const view = new View(drawn(opened.svg));
    this.position = position;
    this.#desk = { position, selection: new Selection(opened.size), tools: new Tools(layers, strikes), view };
    this.#targets = layers.flatMap((layer) => layer.targets);
    this.#stamps = opened.stamps;
    this.#canvas = new Canvas(view.svg);
    this.#hasTags = view.svg.querySelector(".tag") !== null;
    this.#drawing = { picture: opened.picture, marks: [] };
    // A title would pop up over the board whenever the mouse rests.
    view.svg.querySelector("title")?.remove();
    view.svg.append(this.#highlights, this.#annotations);
    this.stage.append(view.window, this.#spoken);
    // A puzzle that is printed in full has nothing to mark.
    if (layers.length) this.#takeInput(signal);
    position.addEventListener("change", () => this.#changed(), { signal });
    keepJudging(opened.puzzle, position, signal, (judgement, marks) => this.#judged(judgement, marks));
    this.#draw();
  }

  /**
   * Shows a picture in place of the position, until that changes or this is called with null.
   * @param {Picture | null} picture
   */
  showInstead(picture) {
    this.#instead = picture;
    this.#draw();
  }

  /**
   * Applies a hint, as one move.
   * @param {string[]} facts One that rules out a digit strikes its note.
   * @param {Record<string, number[]>} notesToFill What a cell that has no notes starts from.
   */
  writeFacts(facts, notesToFill = {}) {
    const open = new Map(this.#targets.filter(({ printed }) => !printed).map((target) => [target.place, target]));
    const written = facts.flatMap((fact) => {
      const target = open.get(placeOf(fact));
      return target ? [{ target, fact }] : [];
    });
    if (written.length) this.position.change(hinted(this.position, written, notesToFill));
  }

  /** @param {string[]} facts */
  eraseFacts(facts) {
    const left = (/** @type {string} */ place) => this.position.at(place).marks.filter((mark) => !facts.includes(mark));
    if (facts.length) this.position.change(new Map(facts.map(placeOf).map((place) => [place, { marks: left(place) }])));
  }

  /**
   * Pans a zoomed board to them.
   * @param {number[]} cells Counted along the rows, from 0.
   */
  reveal(cells) {
    this.#desk.view.reveal(cells.map((cell) => this.#desk.selection.middleOf(cell)));
  }

  /** @param {AbortSignal} signal */
  #takeInput(signal) {
    const desk = this.#desk;
    new Pointers(desk);
    new Keys(desk, signal);
    this.pad.append(...new Pad(desk, signal).rows);
    this.help.append(helpOn(desk.tools));
    desk.selection.addEventListener("change", () => {
      this.#highlights.replaceChildren(...highlights(desk.selection));
      this.#spoken.textContent = spoken(desk);
    });
  }

  #changed() {
    this.#spoken.textContent = spoken(this.#desk);
    this.showInstead(null);
  }

  /**
   * @param {import("./judge.js").Judgement} judgement
   * @param {string[]} marks
   */
  #judged({ picture, isSolved, caveat }, marks) {
    this.#drawing = { picture, marks };
    this.verdict = { isSolved, caveat };
    this.#draw();
    this.dispatchEvent(new Event("judged"));
  }

  #draw() {
    this.#canvas.show(this.#instead ?? sketch(this.#targets, this.#stamps, this.position, this.#drawing));
    this.#annotations.replaceChildren(...annotations(this.#targets, this.position, this.#hasTags));
  }
}
