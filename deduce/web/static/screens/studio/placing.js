// Turns strokes, keys and the number pad into uses of the tool in hand.

import { button, make } from "../../parts/dom.js";
import { causeOf, isCancelled } from "../../parts/notices.js";
import { Easel } from "./easel.js";
import { Palette } from "./palette.js";

/** @typedef {import("./bench.js").Place} Place */

const TYPED = "1234567890?,";
// A figure that comes sooner than this after the last goes on the same number.
const MILLISECONDS_BETWEEN_FIGURES = 1200;
/** @type {Record<string, [right: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const HOW = {
  type: "Select a place and type its number.",
  tap: "Press a place to put it there, and again to take it away.",
  area: "Drag over the cells.",
  line: "Drag through the cells in order.",
};

export class Placing {
  easel = new Easel((trail, erases) => this.#stroke(trail, erases));
  palette = new Palette(
    () => this.#hold(),
    ({ label }, text) => this.#use({ tool: label, text }),
  );
  help = make("p", { className: "studio-help quiet", role: "status" });
  #figures = [...TYPED].map((key) => button(key, () => this.#type(key)));
  pad = make(
    "div",
    { className: "studio-pad", role: "group", ariaLabel: "Numbers" },
    ...this.#figures,
    button("Erase", () => this.#erase()),
  );
  #typed = { text: "", at: "", time: 0 };
  /** @type {Record<string, Place[]>} */
  #places = {};

  /** @param {import("./bench.js").Bench} bench */
  constructor(bench) {
    this.bench = bench;
    bench.addEventListener("shown", () => {
      const { board } = bench.shown;
      this.easel.element.classList.toggle("out-of-date", !board);
      if (!board) return;
      this.#places = board.places;
      this.palette.offer(board.tools);
      this.#hold();
    });
    addEventListener("keydown", (event) => this.#press(event), { signal: bench.leaving });
    /** @param {KeyboardEvent} event */
    const release = ({ key }) => key === "Shift" && this.easel.trail.length && this.#stroke(this.easel.takeTrail());
    addEventListener("keyup", release, { signal: bench.leaving });
  }

  /** The tool that a typed number is for: the one in hand, or else the first that is typed in the same places. */
  get #typist() {
    const { inHand, tools } = this.palette;
    return inHand?.takesNumber ? inHand : tools.find((tool) => tool.gesture === "type" && tool.where === inHand?.where);
  }

  #hold() {
    const tool = this.palette.inHand;
    this.easel.hold(tool, this.#places[tool?.where ?? ""] ?? []);
    for (const figure of this.#figures) figure.disabled = !this.#typist;
    this.#explain();
  }

  #explain() {
    const tool = this.palette.inHand;
    const then = tool?.takesNumber && tool.gesture !== "type" ? "Then you can type its number." : "";
    this.help.classList.remove("error");
    this.help.textContent = tool ? [HOW[tool.gesture], then, tool.note].filter(Boolean).join(" ") : "";
  }

  /**
   * @param {object} fields
   * @param {object} [instead]
   */
  async #use(fields, instead) {
    this.#explain();
    try {
      await this.bench.edit("studio-use-tool", fields, instead);
    } catch (error) {
      if (isCancelled(error)) return;
      this.help.classList.add("error");
      this.help.textContent = causeOf(error);
    }
  }

  /**
   * @param {Place[]} trail
   * @param {boolean} erases
   */
  #stroke(trail, erases = false) {
    const tool = this.palette.inHand;
    this.#typed.at = "";
    const onlySelects = tool?.gesture === "type" || (tool?.gesture === "line" && trail.length === 1);
    if (tool && (erases || !onlySelects))
      this.#use({ tool: tool.label, points: trail.map(({ point }) => point), erases });
  }

  #erase() {
    if (this.easel.selected) this.#stroke([this.easel.selected], true);
  }

  /** @param {string} key */
  #type(key) {
    const [tool, place, last] = [this.#typist, this.easel.selected, this.#typed];
    if (!tool || !place) return;
    const at = `${tool.label} ${place.name}`;
    const isSoon =
      performance.now() - last.time < MILLISECONDS_BETWEEN_FIGURES && /^\d\d$/.test(last.text.at(-1) + key);
    const goesOn = at === last.at && (isSoon || (key === ",") !== last.text.endsWith(","));
    if (key === "," && !goesOn) return;
    const text = goesOn ? last.text + key : key;
    this.#typed = { text, at, time: performance.now() };
    const fields = { tool: tool.label, points: [place.point] };
    // A number that is too long to be a clue there starts afresh.
    if (key !== ",") this.#use({ ...fields, text }, goesOn ? { ...fields, text: key } : undefined);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, shiftKey } = event;
    if (!(target instanceof Element) || target.closest("input, select, dialog, .studio-text") || event.altKey) return;
    const [arrow, isOnBoard] = [ARROWS[key], target === this.easel.element];
    if (event.ctrlKey || event.metaKey) {
      if (!/^[yz]$/i.test(key)) return;
      if (shiftKey || key === "y") this.bench.redo();
      else this.bench.undo();
    } else if (TYPED.includes(key)) this.#type(key);
    else if (key === "Backspace" || key === "Delete") this.#erase();
    else if (arrow && isOnBoard) this.easel.move(...arrow, shiftKey && this.palette.inHand?.where === "cells");
    else if ((key === "Enter" || key === " ") && isOnBoard && this.easel.selected) this.#stroke([this.easel.selected]);
    else return;
    event.preventDefault();
  }
}
