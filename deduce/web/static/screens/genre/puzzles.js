// A genre's puzzles: the bundled ones, and the form that makes a new one.

import { watchGames } from "../../games/games.js";
import { makePuzzle } from "../../games/making.js";
import { make } from "../../parts/dom.js";
import { capitalised } from "../../parts/values.js";
import { bundledPicture } from "../home/pictures.js";
import { ownGames, progressOf } from "../home/yours.js";

/** @typedef {import("./genre.js").Genre} Genre */

/** @param {Genre} genre */
export function orderForm({ id, name, grades, sizes, usualSize }) {
  const grade = make("select", { ariaLabel: "Grade" }, ...grades.map((one) => new Option(capitalised(one), one)));
  grade.append(new Option("Any", ""));
  const size = make("select", { ariaLabel: "Size" }, ...sizes.map((one) => new Option(one.replace("x", "×"), one)));
  size.value = usualSize;
  const submit = make("button", { className: "primary" }, "New puzzle");
  const form = make("form", { className: "controls" }, grade, size, submit);
  form.onsubmit = (event) => {
    event.preventDefault();
    makePuzzle({ genre: id, grade: grade.value, size: size.value }, name);
  };
  return form;
}

/**
 * Easiest first.
 * @param {Genre} genre
 * @param {AbortSignal} signal
 */
export function bundledPuzzles({ puzzles, grades }, signal) {
  const byTitle = puzzles.toSorted((one, other) => one.title.localeCompare(other.title));
  const graded = [...grades, null].flatMap((grade) => byTitle.filter((puzzle) => puzzle.grade === grade));
  const tiles = graded.map(({ id, title, grade }) => {
    const status = make("span");
    const label = make("span", { className: `grade ${grade}` }, capitalised(grade ?? "no solution"));
    const words = make("span", { className: "words" }, make("span", { className: "labels" }, label, status), title);
    return { id, status, link: make("a", { className: "tile", href: `#/play/${id}` }, bundledPicture(id), words) };
  });
  const showProgress = () => {
    const games = ownGames();
    for (const { id, status } of tiles) {
      const game = games.find(({ bundled }) => bundled === id);
      status.replaceChildren(game ? progressOf(game) : "");
    }
  };
  watchGames(showProgress, signal);
  showProgress();
  return make("ul", { className: "tiles bundled" }, ...tiles.map(({ link }) => make("li", {}, link)));
}
