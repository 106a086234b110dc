// Practice: a genre's techniques to choose from, and then one position after another.

import { addressOf } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { button, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";
import { ExerciseView } from "./exercise.js";

/** @typedef {import("../../main.js").Visit} Visit */

/** @param {Visit} visit */
async function choose({ root, name, signal }) {
  /** @type {{genre: string, lessons: {id: string, name: string, idea: string}[]}} */
  const { genre, lessons } = await ask("techniques", { genre: decodeURIComponent(name) }, signal);
  const cards = lessons.map((lesson) => {
    const href = addressOf(`practice/${name}`, { technique: lesson.id });
    const idea = make("span", { className: "quiet" }, lesson.idea);
    return make("li", {}, make("a", { className: "card", href }, make("b", {}, lesson.name), idea));
  });
  document.title = `Practise ${genre} · deduce`;
  root.className = "column";
  root.replaceChildren(
    make("h1", {}, "Practise ", make("a", { href: addressOf(`genre/${name}`) }, genre)),
    make("p", {}, "Choose a technique, and find it in real positions. The easiest come first."),
    make("ol", { className: "practice-lessons" }, ...cards),
  );
}

/**
 * @param {Visit} visit
 * @param {string} technique
 */
async function drill({ root, name, signal: leaving }, technique) {
  /** @type {number[]} */
  const seen = [];
  let shown = new AbortController();
  /** @param {AbortSignal} signal */
  const find = (signal) => ask("practise", { genre: decodeURIComponent(name), technique, seen }, signal);

  /** @param {import("./exercise.js").Exercise} exercise */
  function begin(exercise) {
    seen.push(exercise.key);
    shown.abort();
    shown = new AbortController();
    const next = button("Next", async () => {
      next.disabled = true;
      const another = await working("Finding a position", find, leaving);
      next.disabled = false;
      if (another) begin(another);
    });
    const href = addressOf(`practice/${name}`);
    const { genre } = exercise.opened;
    const whence = genre.id === name ? `Practice: ${genre.name}` : `Practice, borrowed from ${genre.name}`;
    const subtitle = make("a", { className: "quiet", href }, whence);
    const view = new ExerciseView(exercise, { subtitle, tools: [next] }, AbortSignal.any([shown.signal, leaving]));
    view.addEventListener("done", () => next.classList.add("primary"));
    document.title = `${exercise.lesson.name} · deduce`;
    root.replaceChildren(view.element);
  }

  begin(await find(leaving));
}

/** @param {Visit} visit */
export async function show(visit) {
  const technique = visit.query.get("technique");
  const back = make("a", { href: addressOf(`genre/${visit.name}`) }, "Cancel");
  visit.root.append(make("p", { className: "column quiet" }, "Getting the practice ready… ", back));
  await (technique ? drill(visit, technique) : choose(visit));
}
