// The tools that the engine offers for these rules, of which one is in hand.

import { button, make } from "../../parts/dom.js";

/** @typedef {import("./bench.js").Tool} Tool */

/** @param {Tool} tool */
function isForTheBoard({ gesture }) {
  return gesture !== "switch" && gesture !== "value";
}

export class Palette {
  element = make("div", { className: "controls studio-palette", role: "group", ariaLabel: "Clues" });
  /** @type {Tool[]} */
  tools = [];
  #label = "";

  /**
   * @param {() => void} chosen
   * @param {(tool: Tool, text: string) => void} set Called for a switch or a value.
   */
  constructor(chosen, set) {
    this.chosen = chosen;
    this.set = set;
  }

  get inHand() {
    return this.tools.find(({ label }) => label === this.#label) ?? this.tools.find(isForTheBoard);
  }

  /** @param {Tool[]} tools */
  offer(tools) {
    if (JSON.stringify(tools) === JSON.stringify(this.tools)) return;
    this.tools = tools;
    this.#draw();
  }

  /** @param {Tool} tool */
  #choose(tool) {
    if (!isForTheBoard(tool)) return this.set(tool, tool.state ? "" : "on");
    this.#label = tool.label;
    this.#draw();
    this.chosen();
  }

  #draw() {
    const focused = [...this.element.children].findIndex((child) => child.contains(document.activeElement));
    const shown = this.tools.filter((tool) => !tool.isExtra || tool === this.inHand);
    const extras = this.tools.filter((tool) => !shown.includes(tool));
    const controls = [...shown.map((tool) => this.#control(tool)), ...(extras.length ? [this.#more(extras)] : [])];
    this.element.replaceChildren(...(controls.length ? controls : ["These rules read no clues yet."]));
    controls[focused]?.focus();
  }

  /** @param {Tool} tool */
  #control(tool) {
    if (tool.gesture === "value") {
      const field = make("input", { value: tool.state, placeholder: tool.note, size: 3, inputMode: "numeric" });
      field.onchange = () => this.set(tool, field.value.trim());
      return make("label", {}, `${tool.label} `, field);
    }
    const isPressed = isForTheBoard(tool) ? tool === this.inHand : Boolean(tool.state);
    const className = isForTheBoard(tool) ? "" : "switch";
    return button(tool.label, () => this.#choose(tool), { ariaPressed: `${isPressed}`, title: tool.note, className });
  }

  /** @param {Tool[]} extras */
  #more(extras) {
    const sorted = extras.toSorted((one, other) => one.label.localeCompare(other.label));
    const options = ["More clues…", ...sorted.map(({ label }) => label)].map((label) => new Option(label));
    const list = make("select", { ariaLabel: "More clues" }, ...options);
    list.onchange = () => {
      const tool = sorted[list.selectedIndex - 1];
      list.blur();
      if (tool) this.#choose(tool);
    };
    return list;
  }
}
