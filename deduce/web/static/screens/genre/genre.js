// A genre's page: its rules, an example, and ways to play and learn it.

import { addressOf } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { fromShelf } from "../../engine/shelf.js";
import { button, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";
import { view } from "../../parts/viewer.js";
import { exampleOf, withoutAxes } from "../home/pictures.js";
import { YourPuzzles } from "../home/yours.js";
import { bundledPuzzles, orderForm } from "./puzzles.js";

/**
 * @typedef {object} Genre See genres.py.
 * @property {string} id
 * @property {string} name
 * @property {string} credit
 * @property {string[]} rules
 * @property {{id: string, title: string, grade: string | null}[]} puzzles
 * @property {string[]} grades
 * @property {string[]} sizes
 * @property {string} usualSize
 */

/**
 * @param {string} svg
 * @param {string} caption
 */
function figure(svg, caption) {
  return make("figure", {}, withoutAxes(svg), make("figcaption", { className: "quiet" }, caption));
}

/** @param {Genre} genre */
function example({ id }) {
  const note = make("p", { className: "quiet" }, "Finding an example…");
  const element = make("section", { className: "example card", ariaLabel: "An example" }, note);
  exampleOf(id)
    .catch(() => null)
    .then((found) => {
      note.textContent = found ? found.note : "No small puzzle was found for these rules.";
      if (found) element.prepend(figure(found.question, "An example"), figure(found.answer, "Its solution"));
    });
  return element;
}

/**
 * @param {Genre} genre
 * @param {AbortSignal} leaving
 */
function rules({ id, name, rules }, leaving) {
  const showLessons = async () => {
    const reply = await working("Writing the lessons", (signal) => ask("handbook", { genre: id }, signal), leaving);
    if (reply) view(`How to solve ${name}`, reply.html);
  };
  const controls = make(
    "div",
    { className: "controls" },
    make("a", { className: "button", href: addressOf(`course/${encodeURIComponent(id)}`) }, "Take the course"),
    button("Lessons", showLessons),
    make("a", { className: "button", href: addressOf(`practice/${encodeURIComponent(id)}`) }, "Practise"),
    make("a", { className: "button", href: addressOf("studio", { from: id }) }, "Change the rules"),
  );
  const list = make("ul", {}, ...rules.map((rule) => make("li", {}, rule)));
  return make("section", { className: "genre-rules" }, make("h2", {}, "Rules"), list, controls);
}

/** @param {Genre} genre */
function header({ name, credit }) {
  const back = make("a", { href: "#/" }, "← All genres");
  const by = credit ? [make("p", { className: "quiet" }, `Invented by ${credit}`)] : [];
  return make("header", {}, back, make("h1", {}, name), ...by);
}

/** @param {import("../../main.js").Visit} visit */
export async function show({ root, name, signal }) {
  /** @type {[Genre, {genres: import("../home/gallery.js").Card[]}]} */
  const [genre, { genres }] = await Promise.all([fromShelf(`genres/${name}.json`), fromShelf("catalogue.json")]);
  signal.throwIfAborted();
  const yours = new YourPuzzles(genres, signal, ({ puzzle, bundled }) => !bundled && puzzle.genre === genre.id);
  const heading = make("header", {}, make("h2", {}, "Play"), orderForm(genre));
  document.title = `${genre.name} · deduce`;
  root.className = "genre column";
  root.append(
    header(genre),
    make("div", { className: "about" }, rules(genre, signal), example(genre)),
    make("section", { ariaLabel: "Play" }, heading, bundledPuzzles(genre, signal)),
    yours.element,
  );
}
