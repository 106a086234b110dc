// The board that clues are placed on: its picture, the selected place, and strokes of the pointer.

import { drawn, make, shape } from "../../parts/dom.js";

/**
 * @typedef {import("./bench.js").Place} Place
 * @typedef {import("./bench.js").Tool} Tool
 */

// In the board's units, in which a cell is 40 wide.
const REACH = 29;
// A line takes only the cells whose middles it passes, so that it can go diagonally.
const REACH_OF_A_LINE = 17;
const STRIDE = 4;
const ROOM = 22;

export class Easel {
  element = make("div", { className: "studio-easel", tabIndex: 0, role: "application", ariaLabel: "The board" });
  /** @type {Place | undefined} */
  selected;
  /** The places of the stroke that is being made. @type {Place[]} */
  trail = [];
  /** @type {Place[]} */
  #places = [];
  /** @type {Tool | undefined} */
  #tool;
  #picture = "";
  /** @type {SVGSVGElement | undefined} */
  #svg;
  #overlay = shape("g", { class: "studio-overlay" });
  #said = make("span", { className: "unseen", ariaLive: "polite" });
  /** Where the pointer last was, while it is down. @type {DOMPoint | undefined} */
  #pointer;

  /** @param {(trail: Place[], erases: boolean) => void} stroked */
  constructor(stroked) {
    const { element } = this;
    let erases = false;
    element.oncontextmenu = (event) => event.preventDefault();
    element.onpointerdown = (event) => {
      const pointer = event.isPrimary ? this.#onBoard(event) : undefined;
      const place = pointer && this.#nearest(pointer, REACH);
      if (!place) return;
      element.setPointerCapture(event.pointerId);
      erases = event.button === 2;
      this.#pointer = pointer;
      this.select(place, [place]);
    };
    element.onpointermove = (event) => this.#dragTo(this.#onBoard(event));
    element.onpointerup = () => {
      if (this.#pointer) stroked(this.takeTrail(), erases);
    };
    element.onpointercancel = () => this.takeTrail();
  }

  /** @param {string} picture SVG that the engine has just drawn. */
  show(picture) {
    this.#picture = picture;
    const svg = drawn(picture);
    const { x, y, width, height } = svg.viewBox.baseVal;
    const outside = this.#tool?.where === "outside" ? this.#places : [];
    const xs = [x, x + width, ...outside.flatMap(({ at }) => [at[0] - ROOM, at[0] + ROOM])];
    const ys = [y, y + height, ...outside.flatMap(({ at }) => [at[1] - ROOM, at[1] + ROOM])];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    svg.setAttribute("viewBox", `${left} ${top} ${Math.max(...xs) - left} ${Math.max(...ys) - top}`);
    svg.append(this.#overlay);
    this.#svg = svg;
    this.element.replaceChildren(svg, this.#said);
  }

  /**
   * @param {Tool | undefined} tool
   * @param {Place[]} places Those that it can be used at.
   */
  hold(tool, places) {
    this.#tool = tool;
    this.#places = places;
    this.element.dataset.gesture = tool?.gesture;
    const same = (/** @type {Place | undefined} */ old) => places.find(({ name }) => name === old?.name);
    this.select(
      same(this.selected),
      this.trail.flatMap((old) => same(old) ?? []),
    );
    if (this.#picture) this.show(this.#picture);
  }

  /**
   * @param {Place | undefined} place
   * @param {Place[]} trail
   */
  select(place, trail = []) {
    this.selected = place;
    this.trail = trail;
    this.#said.textContent = place?.name ?? "";
    const isInCells = ["cells", "outside"].includes(this.#tool?.where ?? "");
    const half = isInCells ? 18 : 9;
    const square = (/** @type {Place} */ { at: [x, y] }, /** @type {string} */ style) =>
      shape("rect", { class: style, x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 4 });
    this.#overlay.replaceChildren(
      ...(this.#tool?.where === "outside" ? this.#places.map((each) => square(each, "offered")) : []),
      shape("polyline", { points: trail.map(({ at }) => at).join(" ") }),
      ...(place ? [square(place, "selected")] : []),
    );
  }

  /**
   * Selects the nearest place that lies that way.
   * @param {number} right
   * @param {number} down
   * @param {boolean} drags
   */
  move(right, down, drags) {
    const from = this.selected;
    if (!from) return this.select(this.#places[0]);
    const cost = (/** @type {Place} */ { at }) => {
      const [x, y] = [at[0] - from.at[0], at[1] - from.at[1]];
      const ahead = x * right + y * down;
      return ahead > 0 ? ahead + 0.9 * Math.abs(x * down - y * right) : Infinity;
    };
    const next = this.#places.reduce((best, place) => (cost(place) < cost(best) ? place : best), from);
    this.select(next, drags ? this.#extended(this.trail.length ? this.trail : [from], next) : []);
  }

  takeTrail() {
    const { trail } = this;
    this.#pointer = undefined;
    this.select(this.selected);
    return trail;
  }

  /**
   * Going back along a line takes its last step back.
   * @param {Place[]} trail
   * @param {Place} place
   */
  #extended(trail, place) {
    if (place === trail.at(-1)) return trail;
    return this.#tool?.gesture === "line" && place === trail.at(-2) ? trail.slice(0, -1) : [...trail, place];
  }

  /**
   * A quick pointer skips cells, so its way is walked in short strides.
   * @param {DOMPoint | undefined} to
   */
  #dragTo(to) {
    const [from, tool] = [this.#pointer, this.#tool];
    if (!from || !to || tool?.where !== "cells" || tool.gesture === "type") return;
    const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    let { trail } = this;
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      const point = new DOMPoint(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
      const place = this.#nearest(point, tool.gesture === "line" ? REACH_OF_A_LINE : REACH);
      if (place) trail = this.#extended(trail, place);
    }
    this.#pointer = to;
    if (trail !== this.trail) this.select(trail.at(-1), trail);
  }

  /** @param {PointerEvent} event */
  #onBoard({ clientX, clientY }) {
    const toScreen = this.#svg?.getScreenCTM();
    return toScreen ? new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse()) : undefined;
  }

  /**
   * @param {DOMPoint} point
   * @param {number} reach
   */
  #nearest({ x, y }, reach) {
    const distance = (/** @type {Place} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
    return this.#places.filter((place) => distance(place) <= reach).sort((a, b) => distance(a) - distance(b))[0];
  }
}
