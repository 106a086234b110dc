// The window on a board: it starts fitted, and zooms and pans.

import { make } from "../parts/dom.js";
import { CELL } from "./layers.js";

/** @typedef {import("./layers.js").Point} Point */

// A cell is never drawn wider than these, in pixels: when fitted, and when zoomed.
const WIDEST_FITTED = 84;
const WIDEST_ZOOMED = 130;
const ZOOM_PER_WHEEL_PIXEL = 0.005;
const MOST_WHEEL_PIXELS = 50;

/** It fires "change" when it zooms. */
export class View extends EventTarget {
  zoom = 1;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    super();
    this.svg = svg;
    const { width, height } = svg.viewBox.baseVal;
    svg.style.setProperty("--shape", String(width / height));
    svg.style.setProperty("--widest", `${(width * WIDEST_FITTED) / CELL}px`);
    this.window = make("div", { className: "board-window", tabIndex: 0, role: "application" }, svg);
    this.window.ariaLabel = "The board. The arrow keys move over it.";
    this.window.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#toScreen().inverse());
    return [x, y];
  }

  /**
   * What was at `from` on the screen comes to be at `to`.
   * @param {number} factor
   * @param {DOMPointInit} from
   * @param {DOMPointInit} to
   */
  zoomBy(factor, from = this.#middle(), to = from) {
    const held = this.#toScreen().inverse().transformPoint(from);
    const most = WIDEST_ZOOMED / (CELL * this.#toScreen().a);
    this.zoom = Math.max(1, this.zoom * Math.min(factor, most));
    this.svg.style.setProperty("--zoom", String(this.zoom));
    this.window.classList.toggle("zoomed", this.zoom > 1);
    const now = this.#toScreen().transformPoint(held);
    this.window.scrollBy(now.x - (to.x ?? 0), now.y - (to.y ?? 0));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Pans as little as will bring the cells round these points into view; or to their middle, if they don't fit.
   * @param {Point[]} points
   */
  reveal(points) {
    if (!points.length) return;
    const matrix = this.#toScreen();
    const onScreen = points.map(([x, y]) => matrix.transformPoint({ x, y }));
    const { left, top } = this.window.getBoundingClientRect();
    /** @type {(places: number[], start: number, length: number) => number} */
    const shift = (places, start, length) => {
      const before = Math.min(...places) - CELL * matrix.a - start;
      const after = Math.max(...places) + CELL * matrix.a - start - length;
      return after > before ? (before + after) / 2 : Math.min(before, 0) + Math.max(after, 0);
    };
    const [xs, ys] = [onScreen.map(({ x }) => x), onScreen.map(({ y }) => y)];
    this.window.scrollBy(shift(xs, left, this.window.clientWidth), shift(ys, top, this.window.clientHeight));
  }

  #toScreen() {
    return DOMMatrix.fromMatrix(this.svg.getScreenCTM() ?? undefined);
  }

  #middle() {
    const { x, y, width, height } = this.window.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), MOST_WHEEL_PIXELS);
    this.zoomBy(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), { x: event.clientX, y: event.clientY });
  }
}
