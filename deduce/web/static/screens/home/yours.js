// The list of the puzzles that this browser keeps.

import { forget, gameCalled, isKept, save, savedGames, watchGames } from "../../games/games.js";
import { gameAddress } from "../../games/links.js";
import { maker } from "../../games/making.js";
import { button, make } from "../../parts/dom.js";

/**
 * @typedef {import("../../games/games.js").Game} Game
 * @typedef {import("./gallery.js").Card} Card
 */

const FIRST_SHOWN = 6;

/**
 * @param {import("../../games/games.js").Puzzle} puzzle
 * @param {Card[]} genres
 */
export function namesOf(puzzle, genres) {
  const genre = String(puzzle.ruleset?.name ?? genres.find(({ id }) => id === puzzle.genre)?.name ?? puzzle.genre);
  return { genre, title: String(puzzle.title ?? `Untitled ${genre}`) };
}

/** @param {Game} game */
function marksIn({ marks, notes, corners }) {
  return marks.length + new Set([...Object.keys(notes), ...Object.keys(corners)]).size;
}

/** @param {Game} game */
export function progressOf(game) {
  const count = marksIn(game);
  if (game.isSolved) return make("span", { className: "progress solved" }, "✓ Solved");
  if (!count) return make("span", { className: "progress" }, "Not begun");
  return make("span", { className: "progress begun" }, count === 1 ? "1 mark" : `${count} marks`);
}

/** A bundled puzzle that was only looked at is left out. */
export function ownGames() {
  return savedGames().filter((game) => !game.bundled || game.isSolved || marksIn(game));
}

/** @param {number} time */
function dayOf(time) {
  const date = new Date(time);
  if (date.toDateString() === new Date().toDateString()) return date.toLocaleTimeString([], { timeStyle: "short" });
  return date.toLocaleDateString([], { day: "numeric", month: "short" });
}

export class YourPuzzles {
  #genres;
  #wanted;
  #list = make("ul", { className: "rows" });
  #warning = make(
    "p",
    { className: "error" },
    "This browser won't store some of these, so they go when the tab closes.",
  );
  #more = button("", () => {
    this.#showsAll = !this.#showsAll;
    this.refresh();
  });
  #showsAll = false;
  /** Each keeps its row, with an Undo button, until the screen is left. @type {Map<string, Game>} */
  #removed = new Map();
  element = make("section", { className: "yours", ariaLabel: "Your puzzles" });

  /**
   * @param {Card[]} genres
   * @param {AbortSignal} signal
   * @param {(game: Game) => boolean} wanted
   */
  constructor(genres, signal, wanted = () => true) {
    this.#genres = genres;
    this.#wanted = wanted;
    this.element.append(make("header", {}, make("h2", {}, "Your puzzles"), this.#more), this.#warning, this.#list);
    watchGames(() => this.refresh(), signal);
    maker.addEventListener("made", () => this.refresh(), { signal });
    this.refresh();
  }

  refresh() {
    for (const id of this.#removed.keys()) if (gameCalled(id)) this.#removed.delete(id);
    const games = [...ownGames().filter(this.#wanted), ...this.#removed.values()];
    games.sort((one, other) => other.playedAt - one.playedAt || one.id.localeCompare(other.id));
    const shown = this.#showsAll ? games : games.slice(0, FIRST_SHOWN);
    this.#list.replaceChildren(...shown.map((game) => this.#row(game)));
    this.#more.textContent = this.#showsAll ? "Show fewer" : `Show all ${games.length}`;
    this.#more.hidden = games.length <= FIRST_SHOWN;
    this.#warning.hidden = games.every(({ id }) => isKept(id));
    this.element.hidden = !games.length;
  }

  /** @param {Game} game */
  #row(game) {
    const { title, genre } = namesOf(game.puzzle, this.#genres);
    const row = make("li");
    const swap = () => {
      const next = this.#row(gameCalled(game.id) ?? game);
      row.replaceWith(next);
      next.querySelector("button")?.focus();
    };
    if (this.#removed.has(game.id)) {
      const undo = () => {
        save(this.#removed.get(game.id) ?? game);
        this.#removed.delete(game.id);
        swap();
      };
      row.className = "removed";
      row.append(make("span", { className: "quiet words" }, `Removed: ${title}`), button("Undo", undo));
      return row;
    }
    const remove = () => {
      this.#removed.set(game.id, gameCalled(game.id) ?? game);
      forget(game.id);
      swap();
    };
    const detail = make("small", { className: "quiet" }, `${genre} · ${dayOf(game.playedAt)}`);
    const link = make("a", {}, make("span", { className: "words" }, make("b", {}, title), detail), progressOf(game));
    gameAddress(game).then((address) => link.setAttribute("href", address));
    row.append(link, button("✕", remove, { className: "remove", ariaLabel: `Remove ${title}`, title: "Remove" }));
    return row;
  }
}
