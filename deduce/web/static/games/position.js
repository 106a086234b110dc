// A player's marks and notes, with their history.

import { gameCalled, noMarks, save, watchGames } from "./games.js";

/**
 * @typedef {import("./games.js").Marking} Marking
 *
 * @typedef {object} Entry All that is written in one place.
 * @property {string[]} marks
 * @property {number[]} notes
 * @property {number[]} corners
 *
 * @typedef {Map<string, Partial<Entry>>} Edit By place. A part that it leaves out stays as it is.
 */

/** @param {string} fact */
export function placeOf(fact) {
  return fact.replace(/(=|<>).*/, "");
}

/**
 * It fires "change". An edit names only the places that it touches, so two tabs on one puzzle keep each other's marks.
 */
export class Position extends EventTarget {
  #marking;
  /** @type {Map<string, string[]>} */
  #marksAt = new Map();
  /** Each undoes one move. @type {Edit[]} */
  #past = [];
  /** @type {Edit[]} */
  #future = [];
  /** @type {import("./games.js").Game | undefined} */
  #game;

  /** @param {Marking} marking */
  constructor(marking = noMarks()) {
    super();
    this.#marking = marking;
    this.#take(marking);
  }

  /**
   * One that is saved as it changes, and follows other tabs until `signal` is aborted.
   * @param {import("./games.js").Game} game
   * @param {AbortSignal} signal
   */
  static keptAs(game, signal) {
    const position = new Position(game);
    position.#game = game;
    watchGames((id) => {
      if (id !== game.id) return;
      position.#catchUp();
      position.dispatchEvent(new Event("change"));
    }, signal);
    return position;
  }

  get marking() {
    return this.#marking;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {string} place
   * @returns {Entry}
   */
  at(place) {
    const { notes, corners } = this.#marking;
    return { marks: this.#marksAt.get(place) ?? [], notes: notes[place] ?? [], corners: corners[place] ?? [] };
  }

  /**
   * @param {Edit} edit
   * @param {boolean} continues Whether it is part of the last move, as along a drag, and so is undone with it.
   */
  change(edit, continues = false) {
    const earlier = (continues && this.#past.pop()) || [];
    this.#future = [];
    this.#apply(edit, (undoing) => this.#past.push(new Map([...undoing, ...earlier])));
  }

  /** @param {Marking} marking */
  restart(marking = noMarks()) {
    const wanted = new Position(marking);
    const places = [...this.#places(), ...wanted.#places()];
    this.change(new Map(places.map((place) => [place, wanted.at(place)])));
  }

  undo() {
    const edit = this.#past.pop();
    if (edit) this.#apply(edit, (redoing) => this.#future.push(redoing));
  }

  redo() {
    const edit = this.#future.pop();
    if (edit) this.#apply(edit, (undoing) => this.#past.push(undoing));
  }

  #places() {
    return [...this.#marksAt.keys(), ...Object.keys(this.#marking.notes), ...Object.keys(this.#marking.corners)];
  }

  /** @param {Marking} marking */
  #take({ marks, notes, corners }) {
    this.#marking = { marks, notes, corners };
    this.#marksAt = Map.groupBy(marks, placeOf);
  }

  #catchUp() {
    this.#game &&= gameCalled(this.#game.id) ?? this.#game;
    if (this.#game) this.#take(this.#game);
  }

  /**
   * @param {Edit} edit
   * @param {(reverse: Edit) => unknown} remember
   */
  #apply(edit, remember) {
    this.#catchUp();
    remember(new Map([...edit.keys()].map((place) => [place, this.at(place)])));
    const places = new Set([...this.#places(), ...edit.keys()]);
    const entries = [...places].map((place) => ({ place, ...this.at(place), ...edit.get(place) }));
    /** @param {"notes" | "corners"} kind */
    const pencilled = (kind) =>
      Object.fromEntries(entries.filter((entry) => entry[kind].length).map((entry) => [entry.place, entry[kind]]));
    const marks = entries.flatMap((entry) => entry.marks);
    this.#take({ marks, notes: pencilled("notes"), corners: pencilled("corners") });
    this.#game &&= save({ ...this.#game, ...this.#marking, playedAt: Date.now() });
    this.dispatchEvent(new Event("change"));
  }
}
