// Takes in the marks of format 1, which kept every game in one list: {games: [{puzzle, marks, notes}]}, newest first.

import { gameOf, isKept, save } from "./games.js";

const OLD_KEY = "deduce";
// The list as it was when it was last taken in. The list itself stays, for an older page on the same port.
const TAKEN_KEY = "deduce:migrated";

export function migrate() {
  try {
    const stored = localStorage.getItem(OLD_KEY);
    if (!stored || stored === localStorage.getItem(TAKEN_KEY)) return;
    const now = Date.now();
    /** @type {import("./games.js").Game[]} */
    const old = JSON.parse(stored).games;
    const games = old.map(({ puzzle, marks, notes }, age) =>
      save({ ...gameOf(puzzle, { marks, notes, corners: {} }), playedAt: now - age }),
    );
    if (games.every(({ id }) => isKept(id))) localStorage.setItem(TAKEN_KEY, stored);
  } catch (error) {
    console.warn("The older saved marks could not be read, and are left as they are.", error);
  }
}
