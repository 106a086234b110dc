// The buttons. Every layer's are laid out in the same place, and all but one set are invisible, so the pad keeps its size.

import { button, make, shape } from "../parts/dom.js";
import { enter, erase } from "./typing.js";

/**
 * @typedef {import("./board.js").Desk} Desk
 * @typedef {import("./layers.js").Layer} Layer
 */

const ZOOM_STEP = 1.4;
const LENS = "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m4.5 10.5L20 20M7.5 10h5";
const ICONS = {
  Undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  Redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  "Zoom out": LENS,
  "Zoom in": `${LENS}M10 7.5v5`,
  Delete: "M9 6h12v12H9l-6-6zm3 3.5 5 5m0-5-5 5",
};

/**
 * @param {keyof typeof ICONS} name
 * @param {() => unknown} onclick
 */
function iconButton(name, onclick) {
  const made = button("", onclick, { ariaLabel: name, title: name, className: "icon" });
  made.append(shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: ICONS[name] })));
  return made;
}

/**
 * @param {string} className
 * @param {string} ariaLabel
 * @param {HTMLElement[]} buttons
 */
function group(className, ariaLabel, buttons) {
  return make("div", { className, role: "group", ariaLabel }, ...buttons);
}

export class Pad {
  #desk;
  /** Each brings one element up to date. @type {(() => unknown)[]} */
  #updates = [];

  /**
   * @param {Desk} desk
   * @param {AbortSignal} signal
   */
  constructor(desk, signal) {
    this.#desk = desk;
    const { position, selection, tools, view } = desk;
    const modes = this.#stack((layer) => group("board-switch", "Mode", this.#modes(layer)));
    this.rows = [
      ...(tools.layers.length > 1 ? [group("board-switch board-layers", "What to mark", this.#layers())] : []),
      make("div", { className: "board-tools" }, modes, ...this.#commands()),
      this.#stack((layer) => group("board-values", "Values", this.#values(layer))),
    ];
    const update = () => {
      for (const each of this.#updates) each();
    };
    for (const changing of [position, selection, tools, view]) changing.addEventListener("change", update, { signal });
    update();
  }

  /** @param {(layer: Layer) => HTMLElement} panelOf */
  #stack(panelOf) {
    const { tools } = this.#desk;
    const panels = tools.layers.map((layer) => {
      const panel = panelOf(layer);
      this.#updates.push(() => panel.classList.toggle("away", tools.inHand.layer !== layer));
      return panel;
    });
    return make("div", { className: "board-stack", hidden: !panels.some((panel) => panel.firstChild) }, ...panels);
  }

  /**
   * @param {HTMLButtonElement} made
   * @param {() => boolean} isPressed
   */
  #pressedIf(made, isPressed) {
    this.#updates.push(() => made.setAttribute("aria-pressed", String(isPressed())));
    return made;
  }

  /**
   * @param {HTMLButtonElement} made
   * @param {() => boolean} isEnabled
   */
  #enabledIf(made, isEnabled) {
    this.#updates.push(() => made.toggleAttribute("disabled", !isEnabled()));
    return made;
  }

  #layers() {
    const { tools } = this.#desk;
    return tools.layers.map((layer) => {
      const made = button(layer.title, () => tools.take(tools.of(layer)[0]));
      return this.#pressedIf(made, () => tools.inHand.layer === layer);
    });
  }

  /** @param {import("./tools.js").Tool} tool */
  #tool(tool) {
    const { tools } = this.#desk;
    const meaning = tool.meaning ?? tool.name;
    const made = button(tool.name, () => tools.take(tool), { ariaLabel: meaning, title: meaning });
    return this.#pressedIf(made, () => tools.inHand === tool);
  }

  /** @param {Layer} layer */
  #modes(layer) {
    const usual = this.#desk.tools.of(layer).filter(({ does }) => does !== "fine-brush");
    return usual.map((tool) => this.#tool(tool));
  }

  #commands() {
    const { position, view } = this.#desk;
    const undo = iconButton("Undo", () => position.undo());
    const redo = iconButton("Redo", () => position.redo());
    const out = iconButton("Zoom out", () => view.zoomBy(1 / ZOOM_STEP));
    return [
      this.#enabledIf(undo, () => position.canUndo),
      this.#enabledIf(redo, () => position.canRedo),
      this.#enabledIf(out, () => view.zoom > 1),
      iconButton("Zoom in", () => view.zoomBy(ZOOM_STEP)),
    ];
  }

  /** @param {Layer} layer */
  #values(layer) {
    const { selection, tools } = this.#desk;
    if (layer.kind === "line" || layer.kind === "cycle") {
      const fine = tools.of(layer).filter(({ does }) => does === "fine-brush");
      return fine.map((tool) => this.#tool(tool));
    }
    const keys = layer.values.map(({ sign, label }) => {
      const isMeant = (/** @type {import("./layers.js").Value} */ value) => value.sign === sign;
      const made = button(sign, () => enter(this.#desk, tools.inHand, isMeant), { title: label });
      const isOffered = () => layer.openIn(selection.cells).some(({ values }) => values.some(isMeant));
      return this.#enabledIf(made, () => layer.takesNotes || !selection.cells.length || isOffered());
    });
    return [...keys, iconButton("Delete", () => erase(this.#desk))];
  }
}
