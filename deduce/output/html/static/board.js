const SVG = "http://www.w3.org/2000/svg";

/** Keeps a drawn board's changing marks. A drawing is a list of [depth, SVG], and each has a key. */
export class Board {
  #depths;
  #shown = new Map();

  constructor(svg) {
    this.#depths = svg.querySelectorAll(".depth");
  }

  /** Touches only the marks that differ, so that a large board stays quick. */
  show(drawings) {
    for (const [key, { drawing, groups }] of this.#shown) {
      if (drawings.get(key) === drawing) continue;
      for (const group of groups) group.remove();
      this.#shown.delete(key);
    }
    for (const [key, drawing] of drawings) {
      if (!this.#shown.has(key))
        this.#shown.set(key, { drawing, groups: drawing.map((part) => this.#draw(key, part)) });
    }
  }

  #draw(key, [depth, markup]) {
    const group = document.createElementNS(SVG, "g");
    group.dataset.key = key;
    group.innerHTML = markup;
    return this.#depths[depth].appendChild(group);
  }
}
