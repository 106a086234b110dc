// The cells, or the corners, that a pointer passes through.

import { CELL } from "./layers.js";

/** @typedef {import("./layers.js").Point} Point */

// How far from a node, in cells, the pointer must be to leave it. A hand wavers, so turning takes more than going on.
const TO_GO_ON = 0.56;
const TO_TURN = 0.7;
// A press beside a border must travel this far before it counts as crossing it.
const TO_SET_OUT = 0.4;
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
  #start;
  /** @type {Point} */
  #pointer;
  #node;
  /** @type {{axis: number, sign: number} | undefined} */
  #heading;

  /**
   * @param {Point} start
   * @param {boolean} joinsCorners
   */
  constructor(start, joinsCorners) {
    this.#start = start;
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
      this.#heading = way;
      yield { from, to: this.#node };
    }
  }

  /** @param {number} axis */
  #way(axis) {
    const offset = (this.#pointer[axis] - this.#node[axis]) / CELL;
    const sign = Math.sign(offset);
    if (!this.#heading) {
      const travelled = Math.abs(this.#pointer[axis] - this.#start[axis]) / CELL;
      return { axis, sign, excess: Math.min(Math.abs(offset) - TO_GO_ON, travelled - TO_SET_OUT) };
    }
    const goesOn = this.#heading.axis === axis && this.#heading.sign === sign;
    return { axis, sign, excess: Math.abs(offset) - (goesOn ? TO_GO_ON : TO_TURN) };
  }
}
