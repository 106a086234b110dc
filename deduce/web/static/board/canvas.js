// Puts pictures on the board's drawing, touching only the marks that differ from those that are there.

import { shape } from "../parts/dom.js";

/** @typedef {import("./board.js").Picture} Picture */

export class Canvas {
  #depths;
  /** @type {Map<string | number, {spelling: string, elements: Element[]}>} */
  #shown = new Map();

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#depths = svg.querySelectorAll(":scope > .depth");
  }

  /** @param {Picture} picture All its SVG must be the engine's. */
  show(picture) {
    const wanted = new Map(picture);
    for (const [key, { spelling, elements }] of this.#shown) {
      if (String(wanted.get(key)) === spelling) continue;
      for (const element of elements) element.remove();
      this.#shown.delete(key);
    }
    for (const [key, parts] of wanted) {
      if (this.#shown.has(key)) continue;
      const elements = parts.map(([depth, svg]) =>
        this.#depths[depth].appendChild(Object.assign(shape("g", { "data-key": key }), { innerHTML: svg })),
      );
      this.#shown.set(key, { spelling: String(parts), elements });
    }
  }
}
