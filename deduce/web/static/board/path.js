// The cells, or the corners, that a pointer passes through.

import { CELL } from "./layers.js";

/** @typedef {import("./layers.js").Point} Point */

// In cells. The pointer leaves a node when it is just over the border, having travelled some way towards that.
const OVER_BORDER = 0.53;
const TRAVELLED = 0.42;
// One that only wavers along the border must go well over it.
const WELL_OVER_BORDER = 0.75;
// Events can be cells apart, so the way between two is walked in steps this long.
const STRIDE = 0.1;

/**
 * The middle of the nearest cell, or the nearest corner.
 * @param {Point} point
 * @param {boolean} isCorner
 * @returns {Point}
 */
export function nodeNear([x, y], isCorner) {
  const shift = isCorner ? 0 : CELL / 2;
  return [Math.round((x - shift) / CELL) * CELL + shift, Math.round((y - shift) / CELL) * CELL + shift];
}

/**
 * The next node along an axis.
 * @param {Point} node
 * @param {number} axis
 * @param {number} sign
 * @returns {Point}
 */
export function beside([x, y], axis, sign) {
  return axis ? [x, y + sign * CELL] : [x + sign * CELL, y];
}

export class Path {
  /** Where the pointer was when it came to this node. @type {Point} */
  #entry;
  /** @type {Point} */
  #pointer;
  #node;

  /**
   * @param {Point} start
   * @param {boolean} joinsCorners
   */
  constructor(start, joinsCorners) {
    this.#entry = start;
    this.#pointer = start;
    this.#node = nodeNear(start, joinsCorners);
  }

  /**
   * The steps that take it to where the pointer now is.
   * @param {Point} point
   */
  *stepsTo(point) {
    const [x, y] = this.#pointer;
    const strides = Math.ceil(Math.hypot(point[0] - x, point[1] - y) / (STRIDE * CELL));
    for (let stride = 1; stride <= strides; stride++) {
      this.#pointer = [x + ((point[0] - x) * stride) / strides, y + ((point[1] - y) * stride) / strides];
      const [way] = [this.#way(0), this.#way(1)].sort((one, other) => other.excess - one.excess);
      if (way.excess <= 0) continue;
      const from = this.#node;
      this.#node = beside(from, way.axis, way.sign);
      this.#entry = this.#pointer;
      yield { from, to: this.#node };
    }
  }

  /** @param {number} axis */
  #way(axis) {
    const offset = (this.#pointer[axis] - this.#node[axis]) / CELL;
    const travelled = Math.abs(this.#pointer[axis] - this.#entry[axis]) / CELL;
    const excess = Math.abs(offset) - (travelled > TRAVELLED ? OVER_BORDER : WELL_OVER_BORDER);
    return { axis, sign: Math.sign(offset), excess };
  }
}
