// One drag's worth of marks, which is undone as one.

import { adding, implies } from "./facts.js";
import { valueSaid } from "./layers.js";

/**
 * @typedef {import("./layers.js").Target} Target
 * @typedef {import("./tools.js").Tool} Tool
 */

export class Move {
  #position;
  #hasWritten = false;
  /** @type {Set<Target>} */
  #brushed = new Set();
  /** The rung that the first place was on, which decides what the whole drag does. @type {number | undefined} */
  #firstRung;

  /** @param {import("../games/position.js").Position} position */
  constructor(position) {
    this.#position = position;
  }

  /** @param {Target} target */
  marksOn(target) {
    return target.printed ? [target.place + target.printed] : this.#position.at(target.place).marks;
  }

  /**
   * @param {Target} target
   * @param {string[]} marks
   */
  write(target, marks) {
    if (target.printed || String(marks) === String(this.marksOn(target))) return;
    this.#position.change(new Map([[target.place, { marks }]]), this.#hasWritten);
    this.#hasWritten = true;
  }

  /**
   * @param {Target} target
   * @param {string} says
   */
  say(target, says) {
    if (valueSaid(target, says)) this.write(target, adding(target, this.marksOn(target), target.place + says));
  }

  /**
   * Takes a place up one rung; or erases, if the drag began on the top one.
   * @param {Tool} tool
   * @param {Target} target
   */
  brush(tool, target) {
    if (this.#brushed.has(target)) return;
    this.#brushed.add(target);
    const marks = this.marksOn(target);
    const facts = tool.rungs.map((says) => target.place + says);
    const isFine = tool.does === "fine-brush";
    const rung = facts.findLastIndex((fact) => (isFine ? marks.includes(fact) : implies(target, marks, fact)));
    const top = facts.length - 1;
    this.#firstRung ??= rung;
    if (this.#firstRung < top) {
      // Lines add up where they overlap, but a drag gives all its cells one state.
      this.say(target, tool.rungs[Math.min(top, (target.ends ? rung : this.#firstRung) + 1)]);
    } else if (rung >= 0) {
      this.write(target, isFine ? marks.filter((mark) => mark !== facts[0]) : []);
    }
  }

  takeBack() {
    if (this.#hasWritten) this.#position.undo();
  }
}
