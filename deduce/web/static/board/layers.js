// What can be marked on a board, as its layers declare it. See targets.py.

/** The width of a cell, in the drawing's units. */
export const CELL = 40;

/**
 * @typedef {[x: number, y: number]} Point In the drawing's units.
 * @typedef {[depth: number, svg: string][]} Parts
 * @typedef {{at: Point, parts: Parts}} Stamp A mark, as drawn for a target that is `at` this point.
 * @typedef {{says: string, label: string}} Choice A fact without its place, such as "=5" or "<>0".
 *
 * @typedef {object} Value
 * @property {string} name As a fact spells it.
 * @property {string} sign
 * @property {string} label
 * @property {string} key
 * @property {number | null} has This, `lacks` and `note` are indices of stamps.
 * @property {number | null} lacks
 * @property {number | null} note
 * @property {number | null} digit
 * @property {boolean} vague
 *
 * @typedef {object} DeclaredLayer
 * @property {string} title
 * @property {string} instructions
 * @property {"pick" | "paint" | "cycle"} gesture
 * @property {boolean} takesNotes
 * @property {boolean} isWrittenIn Whether a last candidate has still to be written in.
 * @property {Choice[]} choices
 *
 * @typedef {object} Site
 * @property {string} place
 * @property {number} variable Its key in a picture.
 * @property {Point} at
 * @property {number[]} cells None, if it is about the whole board.
 * @property {[Point, Point]} [ends] If it is a stretch of line.
 * @property {string} [printed] What the puzzle says of it, if it is there only to spread paint from.
 *
 * @typedef {object} Declared
 * @property {DeclaredLayer[]} layers
 * @property {(Site & {layer: number, menu: number})[]} targets
 * @property {number[][]} menus
 * @property {Value[]} values
 * @property {Stamp[]} stamps
 *
 * @typedef {Site & {layer: Layer, values: Value[]}} Target
 */

export class Layer {
  /** @type {Map<number | undefined, Target[]>} */
  #byCell;
  /** By the middle of each one-cell step along them. @type {Map<string, Target>} */
  #stretches = new Map();

  /**
   * @param {Declared} declared
   * @param {number} index
   */
  constructor({ layers, targets, menus, values }, index) {
    const { title, instructions, gesture, takesNotes, isWrittenIn, choices } = layers[index];
    this.title = title;
    this.instructions = instructions;
    this.takesNotes = takesNotes;
    this.isWrittenIn = isWrittenIn;
    this.choices = choices;
    const offered = menus.map((menu) => menu.map((value) => values[value]));
    const own = targets.filter((target) => target.layer === index);
    /** @type {Target[]} */
    this.targets = own.map((target) => ({ ...target, layer: this, values: offered[target.menu] }));
    const [{ ends, cells }] = own;
    /** @type {"line" | "pick" | "paint" | "cycle"} */
    this.kind = ends ? "line" : cells.length ? gesture : "pick";
    this.joinsCorners = ends !== undefined && ends[0][0] % CELL === 0;
    this.#byCell = Map.groupBy(ends ? [] : this.targets, (target) => target.cells.at(0));
    for (const target of this.targets) this.#lay(target);
  }

  /** One value for each sign that its targets have. */
  get values() {
    const bySign = new Map(this.targets.flatMap(({ values }) => values.map((value) => [value.sign, value])));
    const fullest = this.targets.find(({ values }) => values.length === bySign.size);
    const inOrder = [...bySign].sort(([one], [other]) => one.length - other.length || one.localeCompare(other));
    return fullest?.values ?? inOrder.map(([, value]) => value);
  }

  /** @param {number} cell */
  targetsIn(cell) {
    return this.#byCell.get(cell) ?? [];
  }

  /**
   * Those that typing goes to when these cells are selected.
   * @param {number[]} cells
   */
  openIn(cells) {
    return [...cells, undefined].flatMap((cell) => this.#byCell.get(cell) ?? []).filter((target) => !target.printed);
  }

  /**
   * The stretch that runs between two neighbouring cells, or corners.
   * @param {Point} from
   * @param {Point} to
   */
  between(from, to) {
    return this.#stretches.get(`${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}`);
  }

  /** @param {Target} target */
  #lay(target) {
    if (!target.ends) return;
    const [[x1, y1], [x2, y2]] = target.ends;
    const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) / CELL;
    for (let step = 0.5; step < steps; step++) {
      this.#stretches.set(`${x1 + ((x2 - x1) / steps) * step} ${y1 + ((y2 - y1) / steps) * step}`, target);
    }
  }
}

/**
 * @param {Target} target
 * @param {string} says A fact, or what follows its place.
 */
export function valueSaid(target, says) {
  const name = says.replace(/^.*?(=|<>)/, "");
  return target.values.find((value) => value.name === name);
}

/** @param {string} fact */
export function isDenial(fact) {
  return fact.includes("<>");
}
