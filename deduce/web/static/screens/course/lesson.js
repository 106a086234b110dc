// One lesson of a course: its idea, a worked example, and exercises that open on the play screen.

import { pack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { attemptAt, exerciseId, keepMaterial, materialOf, watchCourses } from "../../games/courses.js";
import { gameCalled } from "../../games/games.js";
import { puzzleAddress } from "../../games/links.js";
import { button, drawn, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";
import { courseAddress } from "./progress.js";

/**
 * @typedef {import("../../games/courses.js").Course} Course
 * @typedef {import("../../games/courses.js").Lesson} Lesson
 * @typedef {{svg: string, isWhole: boolean, start: import("../../games/games.js").Marking}} Shown See courses.py.
 */

const NONE = "No puzzle was found that needs this technique and nothing later. Read it, and go on to the next lesson.";

/**
 * @param {string} exercise
 * @param {number} index
 * @param {import("../../games/games.js").Puzzle} puzzle
 * @param {Shown} shown
 */
async function card(exercise, index, puzzle, { svg, isWhole, start }) {
  const { game = "", isDone } = attemptAt(exercise);
  /** @type {Record<string, string>} */
  const from = gameCalled(game) ? { game } : { marks: await pack(start) };
  const href = await puzzleAddress({ puzzle }, { ...from, exercise });
  const state = isDone
    ? make("span", { className: "progress solved" }, "✓ Solved")
    : make("span", { className: "progress" }, isWhole ? "Solve it" : "Finish it");
  const picture = drawn(svg);
  picture.ariaHidden = "true";
  return make("li", {}, make("a", { className: "card", href }, make("b", {}, `Exercise ${index + 1}`), state, picture));
}

/** @param {{text: string, pictures: [string, string][]}} example */
function workedExample({ text, pictures }) {
  const figures = pictures.map(([caption, svg]) => make("figure", {}, drawn(svg), make("figcaption", {}, caption)));
  return { words: make("p", {}, make("b", {}, "Worked example. "), text), figures };
}

/**
 * @param {Course} course
 * @param {number} place
 */
function neighbours(course, place) {
  const [before, after] = [course.lessons[place - 1], course.lessons[place + 1]];
  /** @type {(lesson: Lesson, words: string) => HTMLElement} */
  const link = (lesson, words) => make("a", { className: "button", href: courseAddress(course, lesson) }, words);
  const links = [before && link(before, `← ${before.name}`), after && link(after, `Next: ${after.name} →`)];
  return make("p", { className: "controls" }, ...links.filter((each) => each !== undefined));
}

/**
 * @param {import("../../main.js").Visit} visit
 * @param {Course} course
 * @param {Lesson} lesson
 */
export async function showLesson({ root, signal: leaving }, course, lesson) {
  const place = course.lessons.indexOf(lesson);
  const exampleWords = make("div");
  const figures = make("div", { className: "course-figures" });
  const exercises = make("div", {}, make("p", { className: "quiet" }, "Getting the exercises ready…"));
  const words = make(
    "div",
    {},
    make("p", { className: "course-idea" }, lesson.idea),
    make("p", {}, make("b", {}, "How to spot it. "), lesson.spot),
    make("p", {}, make("b", {}, "Why it holds. "), lesson.why),
    exampleWords,
  );
  document.title = `${lesson.name} · deduce`;
  root.replaceChildren(
    make("a", { href: courseAddress(course) }, `← ${course.title}`),
    make("h1", {}, `${place + 1}. ${lesson.name}`),
    make("div", { className: "course-teaching" }, words, figures),
    make("h2", {}, "Exercises"),
    exercises,
    neighbours(course, place),
  );

  /**
   * @param {number} seed
   * @param {AbortSignal} signal
   */
  async function prepare(seed, signal) {
    let material = materialOf(course, lesson);
    if (course.rules && (!material || (seed > 1 && !material.puzzles.length))) {
      const earlier = course.lessons.slice(0, place).map(({ id }) => id);
      const made = await ask("course-exercises", { ...course.rules, technique: lesson.id, earlier, seed }, signal);
      material = keepMaterial(course, lesson, made);
    }
    if (!material) throw new Error("this browser has lost the lesson; drop the course's file on the front page again");
    const { example, puzzles } = material;
    return {
      puzzles,
      shown: await ask("course-show", { technique: lesson.id, example: example ?? {}, puzzles }, signal),
    };
  }

  /**
   * @param {number} seed
   * @returns {Promise<void>}
   */
  async function fill(seed) {
    const ready = await working("Making the exercises", (signal) => prepare(seed, signal), leaving);
    if (!ready) return exercises.replaceChildren(button("Make the exercises", () => fill(seed)));
    const { puzzles, shown } = ready;
    if (shown.example) {
      const example = workedExample(shown.example);
      exampleWords.replaceChildren(example.words);
      figures.replaceChildren(...example.figures);
    }
    if (!puzzles.length) {
      const again = button("Look again", () => fill(2 + Math.floor(Math.random() * 1_000_000)));
      return exercises.replaceChildren(make("p", {}, NONE), again);
    }
    const list = async () => {
      const cards = puzzles.map((puzzle, at) => card(exerciseId(course, lesson, at), at, puzzle, shown.exercises[at]));
      exercises.replaceChildren(make("ul", { className: "course-exercises" }, ...(await Promise.all(cards))));
    };
    watchCourses(list, leaving);
    await list();
  }

  await fill(1);
}
