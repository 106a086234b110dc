// A solve as frames. See film.py.

/**
 * @typedef {object} Frame
 * @property {number | null} after The frame that it follows.
 * @property {number[]} set What has changed since that one: keys and drawings by turns.
 * @property {number[]} glow Its highlights, in the same form.
 * @property {number[]} [made] The variables that its step marks.
 * @property {boolean} [ghost] Whether it is only supposed.
 */

/**
 * @param {number[]} coded
 * @param {number} key
 */
function hasKey(coded, key) {
  return coded.some((each, index) => each === key && index % 2 === 0);
}

export class Film {
  #drawings;

  /** @param {{drawings: import("./board.js").Drawing[], frames: Frame[]}} data */
  constructor({ drawings, frames }) {
    this.#drawings = drawings;
    this.frames = frames;
  }

  /** @param {number} frame */
  marksAt(frame) {
    const changes = this.#history(frame).map((at) => this.frames[at].set);
    /** @type {Map<number, import("./board.js").Drawing>} */
    const marks = new Map();
    for (const coded of [...changes.reverse(), this.frames[frame].glow]) {
      for (let index = 0; index < coded.length; index += 2) marks.set(coded[index], this.#drawings[coded[index + 1]]);
    }
    return marks;
  }

  /**
   * Whether it is a mark, and not a highlight such as a tint or an arrow.
   * @param {number} key
   * @param {number} frame
   */
  isMark(key, frame) {
    return key >= 0 || this.#history(frame).some((at) => hasKey(this.frames[at].set, key));
  }

  /**
   * The frame of the step that last changed a mark, or the first frame if none has.
   * @param {number} key
   * @param {number} frame
   */
  origin(key, frame) {
    const history = this.#history(frame);
    const maker = history.find((at) => this.frames[at].made?.includes(key));
    // Some marks follow without a word, as a shut route does from a bridge. They show in the frame after their cause.
    const changed = history.find((at) => hasKey(this.frames[at].set, key)) ?? 0;
    return maker ?? this.frames[changed].after ?? 0;
  }

  /**
   * The frame, and then each that it follows.
   * @param {number} frame
   */
  #history(frame) {
    const found = [];
    for (let /** @type {number | null} */ at = frame; at !== null; at = this.frames[at].after) found.push(at);
    return found;
  }
}
