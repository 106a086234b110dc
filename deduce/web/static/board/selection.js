// The selected cells, and the cursor that the keys move.

import { CELL } from "./layers.js";

/** @typedef {import("./layers.js").Point} Point */

/** It fires "change". */
export class Selection extends EventTarget {
  /** @type {number[]} */
  cells = [];
  /** The middle of a cell, or a corner. @type {Point | undefined} */
  cursor;

  /** @param {[rows: number, columns: number]} size */
  constructor([rows, columns]) {
    super();
    this.rows = rows;
    this.columns = columns;
  }

  /** @param {Point} point */
  cellAt([x, y]) {
    const [row, column] = [Math.floor(y / CELL), Math.floor(x / CELL)];
    const isInside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return isInside ? row * this.columns + column : undefined;
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  middleOf(cell) {
    return [((cell % this.columns) + 0.5) * CELL, (Math.floor(cell / this.columns) + 0.5) * CELL];
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `r${Math.floor(cell / this.columns) + 1}c${(cell % this.columns) + 1}`;
  }

  /**
   * The cursor goes to the last.
   * @param {number[]} cells
   */
  select(cells) {
    this.cells = [...new Set(cells)];
    const last = cells.at(-1);
    this.cursor = last === undefined ? undefined : this.middleOf(last);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} cell */
  add(cell) {
    this.select([...this.cells, cell]);
  }

  /** @param {number} cell */
  remove(cell) {
    this.select(this.cells.filter((other) => other !== cell));
  }

  /** @param {Point} corner */
  goToCorner([x, y]) {
    this.cells = [];
    this.cursor = [Math.min(Math.max(x, 0), this.columns * CELL), Math.min(Math.max(y, 0), this.rows * CELL)];
    this.dispatchEvent(new Event("change"));
  }
}
