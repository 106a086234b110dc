// The keyboard. It is heard on the whole page, so that it works whichever button was last clicked.

import { Move } from "./move.js";
import { beside, nodeNear } from "./path.js";
import { enter, erase } from "./typing.js";

/** @typedef {import("./tools.js").Tool} Tool */

/** @type {Record<string, {axis: number, sign: number}>} */
const ARROWS = {
  ArrowLeft: { axis: 0, sign: -1 },
  ArrowRight: { axis: 0, sign: 1 },
  ArrowUp: { axis: 1, sign: -1 },
  ArrowDown: { axis: 1, sign: 1 },
};
// As in SudokuPad, these take a layer's first, second and third tool.
const TOOL_KEYS = ["Z", "X", "C"];
// Two keys within this many milliseconds may be one value, such as 12.
const TYPING_PAUSE = 900;
const FIELDS = "input:not([type=checkbox], [type=button]), textarea, select, [contenteditable], dialog";
const CONTROLS = "button, a, summary, input";

export class Keys {
  #desk;
  /** @type {{key: string, at: number, hasMoved: boolean} | undefined} */
  #typed;
  /** Someone who reaches a button by Tab means Space and Enter for that button. */
  #isTabbing = false;

  /**
   * @param {import("./board.js").Desk} desk
   * @param {AbortSignal} signal
   */
  constructor(desk, signal) {
    this.#desk = desk;
    document.addEventListener("keydown", (event) => this.#heard(event), { signal });
    document.addEventListener("pointerdown", () => (this.#isTabbing = false), { signal });
    for (const changing of [desk.selection, desk.position, desk.tools]) {
      changing.addEventListener("change", () => (this.#typed = undefined), { signal });
    }
  }

  /** @param {KeyboardEvent} event */
  #heard(event) {
    this.#isTabbing ||= event.key === "Tab";
    const { window } = this.#desk.view;
    const focused = event.target instanceof Element ? event.target : document.body;
    if (event.defaultPrevented || !window.offsetParent) return;
    if (focused.closest(FIELDS) || document.querySelector("dialog:modal")) return;
    const presses = event.key === " " || event.key === "Enter";
    if (presses && this.#isTabbing && focused.closest(CONTROLS)) return;
    if (!this.#obeyed(event)) return;
    event.preventDefault();
    if (presses) window.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #obeyed(event) {
    const { position, selection, tools } = this.#desk;
    const isCommand = event.ctrlKey || event.metaKey;
    // With Shift, a digit's key gives a symbol.
    const key = event.code.match(/^Digit(\d)$/)?.[1] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
    if (event.altKey) return false;
    if (Object.hasOwn(ARROWS, key)) this.#arrow(ARROWS[key], event.shiftKey, isCommand);
    else if (isCommand && key === "Z" && !event.shiftKey) position.undo();
    else if (isCommand && (key === "Z" || key === "Y")) position.redo();
    else if (isCommand && key === "A") selection.select([...Array(selection.rows * selection.columns).keys()]);
    else if (key === "Backspace" || key === "Delete") erase(this.#desk);
    else if (key === "Escape" && selection.cursor) selection.select([]);
    else if (key === " ") tools.turn(event.shiftKey ? -1 : 1);
    else if (key === "Enter") return this.#brush(event.shiftKey ? tools.other(tools.inHand) : tools.inHand);
    else if (key.length > 1 || (isCommand && !/\d/.test(key))) return false;
    else return this.#type(key, event) || (!isCommand && this.#takeTool(key));
    return true;
  }

  /**
   * @param {{axis: number, sign: number}} way
   * @param {boolean} isShifted
   * @param {boolean} isCommand
   */
  #arrow({ axis, sign }, isShifted, isCommand) {
    const { position, selection, tools, view } = this.#desk;
    const { layer } = tools.inHand;
    const from = nodeNear(selection.cursor ?? [1, 1], layer.joinsCorners);
    let to = selection.cursor ? beside(from, axis, sign) : from;
    const isHeld = isShifted || isCommand;
    const stretch = isHeld && selection.cursor && layer.between(from, to);
    if (stretch) {
      new Move(position).brush(isCommand ? tools.other(tools.inHand) : tools.inHand, stretch);
      to = stretch.ends?.find((end) => Math.sign(end[axis] - from[axis]) === sign) ?? to;
    }
    const cell = selection.cellAt(to) ?? selection.cellAt(from) ?? selection.rows * selection.columns - 1;
    if (layer.joinsCorners) selection.goToCorner(to);
    else if (isHeld && layer.kind !== "line") selection.add(cell);
    else selection.select([cell]);
    view.reveal([to]);
  }

  /** @param {Tool} tool */
  #brush(tool) {
    const { position, selection } = this.#desk;
    const targets = tool.layer.kind === "cycle" ? tool.layer.openIn(selection.cells) : [];
    const move = new Move(position);
    for (const target of targets) move.brush(tool, target);
    return targets.length > 0;
  }

  /**
   * It goes to the layer in hand, or else to the board's digits.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  #type(key, event) {
    const { position, selection, tools } = this.#desk;
    const earlier = this.#typed && event.timeStamp - this.#typed.at < TYPING_PAUSE ? this.#typed : undefined;
    for (const layer of [tools.inHand.layer, ...tools.layers.filter(({ takesNotes }) => takesNotes)]) {
      const keys = layer.openIn(selection.cells).flatMap(({ values }) => values.map((value) => value.key));
      const text = earlier && keys.includes(earlier.key + key) ? earlier.key + key : key;
      if (!keys.some((each) => each.startsWith(text))) continue;
      if (text !== key && earlier?.hasMoved) position.undo();
      const hasMoved = enter(this.#desk, this.#toolFor(layer, event), (value) => value.key === text);
      this.#typed = { key: text, at: event.timeStamp, hasMoved };
      return true;
    }
    return false;
  }

  /**
   * For digits, Shift lends the second tool and Ctrl the third.
   * @param {import("./layers.js").Layer} layer
   * @param {KeyboardEvent} event
   */
  #toolFor(layer, { shiftKey, ctrlKey, metaKey }) {
    const { tools } = this.#desk;
    const [first, second, third] = tools.of(layer);
    if (layer.takesNotes && (ctrlKey || metaKey)) return third ?? first;
    if (layer.takesNotes && shiftKey) return second ?? first;
    return layer === tools.inHand.layer ? tools.inHand : first;
  }

  /** @param {string} key */
  #takeTool(key) {
    const { tools } = this.#desk;
    const tool = tools.of(tools.inHand.layer)[TOOL_KEYS.indexOf(key)];
    if (tool) tools.take(tool);
    return tool !== undefined;
  }
}
