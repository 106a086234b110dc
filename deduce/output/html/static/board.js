// The drawn board, and which of its marks a finger means.

const SVG = "http://www.w3.org/2000/svg";
// In the drawing's units.
const HALF_CELL = 20;
// In pixels: half the width of a fingertip.
const FINGER = 22;

/** @typedef {[depth: number, svg: string][]} Drawing */

/**
 * How far a point is from the middle of a box, or from the spine of a long one.
 * @param {DOMRect} box
 * @param {{x: number, y: number}} point
 * @param {number} trim Taken off each end, so that a line leaves the middle of a cell to what is written there.
 */
function distanceTo(box, point, trim) {
  const inset = Math.max(trim, Math.min(box.width, box.height) / 2);
  const across = Math.abs(point.x - box.x - box.width / 2) - Math.max(0, box.width / 2 - inset);
  const down = Math.abs(point.y - box.y - box.height / 2) - Math.max(0, box.height / 2 - inset);
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** Keeps a drawn board's changing marks, each by its key. */
export class Board {
  #svg;
  #depths;
  /** @type {Map<number, {drawing: Drawing, groups: SVGGElement[]}>} */
  #shown = new Map();

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
    this.#depths = svg.querySelectorAll(".depth");
  }

  /**
   * Touches only the marks that differ, so that a large board stays quick.
   * @param {Map<number, Drawing>} drawings
   */
  show(drawings) {
    for (const [key, { drawing, groups }] of this.#shown) {
      if (drawings.get(key) === drawing) continue;
      for (const group of groups) group.remove();
      this.#shown.delete(key);
    }
    for (const [key, drawing] of drawings) {
      if (this.#shown.has(key)) continue;
      this.#shown.set(key, { drawing, groups: drawing.map((part) => this.#draw(key, part)) });
    }
  }

  /**
   * The key of the nearest mark within reach. A line or a cross is too thin to have to hit.
   * @param {{x: number, y: number}} point In the window.
   * @param {(key: number) => boolean} isWanted
   */
  markNear(point, isWanted) {
    const halfCell = HALF_CELL * (this.#svg.getScreenCTM()?.a ?? 1);
    let least = Math.max(FINGER, halfCell * Math.SQRT2);
    let nearest = null;
    for (const [key, { groups }] of this.#shown) {
      // Any later part is a note in a corner.
      const box = groups[0]?.getBoundingClientRect();
      if (!box || !(box.width || box.height)) continue;
      const distance = distanceTo(box, point, halfCell / 2);
      if (distance >= least || !isWanted(key)) continue;
      least = distance;
      nearest = key;
    }
    return nearest;
  }

  /**
   * Shows which mark a click would ask about.
   * @param {number | null} key
   */
  pointAt(key) {
    for (const group of this.#svg.querySelectorAll(".pointed")) group.classList.remove("pointed");
    const groups = key === null ? [] : this.#shown.get(key)?.groups;
    for (const group of groups ?? []) group.classList.add("pointed");
  }

  /**
   * @param {number} key
   * @param {Drawing[number]} part
   */
  #draw(key, [depth, markup]) {
    const group = document.createElementNS(SVG, "g");
    group.dataset.key = String(key);
    group.innerHTML = markup;
    return this.#depths[depth].appendChild(group);
  }
}
