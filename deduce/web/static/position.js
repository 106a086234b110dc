const STORE = "deduce";
const MOST_KEPT = 50;

export const placeOf = (fact) => fact.split(/=|<>/)[0];

/** What the browser keeps, newest puzzle first: {format: 1, games: [{puzzle, marks, notes}]}. */
export function savedGames() {
  try {
    return JSON.parse(localStorage.getItem(STORE))?.games ?? [];
  } catch {
    return [];
  }
}

/** A player's marks, as facts, and pencil notes, with their history. */
export class Position {
  #past = [];
  #future = [];
  #isKept;

  /** A position that `isKept` goes on from where the player left the same puzzle. */
  constructor(puzzle, marks, isKept) {
    this.puzzle = puzzle;
    this.start = marks;
    this.#isKept = isKept;
    const saved = isKept && savedGames().find((game) => this.#isSame(game));
    this.#set(saved || { marks, notes: {} });
    if (saved && marks.length) this.change(marks, {});
  }

  #isSame(game) {
    return JSON.stringify(game.puzzle) === JSON.stringify(this.puzzle);
  }

  #set({ marks, notes }) {
    Object.assign(this, { marks, notes });
    if (!this.#isKept) return;
    const games = [{ puzzle: this.puzzle, marks, notes }, ...savedGames().filter((game) => !this.#isSame(game))];
    try {
      localStorage.setItem(STORE, JSON.stringify({ format: 1, games: games.slice(0, MOST_KEPT) }));
    } catch {
      this.isUnsaved = true;
    }
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  at(place) {
    return this.marks.filter((fact) => placeOf(fact) === place);
  }

  /** A change that `continues` a stroke is undone with it. */
  change(marks, notes = this.notes, continues = false) {
    if (!continues) this.#past.push({ marks: this.marks, notes: this.notes });
    this.#future = [];
    this.#set({ marks, notes });
  }

  /** With no fact, the place is cleared. */
  write(place, fact, continues = false) {
    const others = this.marks.filter((mark) => placeOf(mark) !== place);
    this.change(fact ? [...others, fact] : others, this.notes, continues);
  }

  toggleNote(place, digit) {
    const digits = new Set(this.notes[place]);
    if (!digits.delete(digit)) digits.add(digit);
    this.change(this.marks, { ...this.notes, [place]: [...digits].sort((one, other) => one - other) });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push({ marks: this.marks, notes: this.notes });
    this.#set(from.pop());
  }
}
