// How far a pupil has got, for the course's own screen and for the front page.

import { addressOf } from "../../address.js";
import { progressIn, savedCourses } from "../../games/courses.js";
import { make } from "../../parts/dom.js";

/** @typedef {import("../../games/courses.js").Course} Course */

/**
 * @param {Course} course
 * @param {import("../../games/courses.js").Lesson} [lesson]
 */
export function courseAddress({ path, query }, lesson) {
  return addressOf(path, lesson ? { ...query, lesson: lesson.id } : query);
}

/**
 * A lesson for which no exercise was found does not count.
 * @param {Course} course
 */
export function tally(course) {
  const lessons = course.lessons.map((lesson) => progressIn(course, lesson)).filter(({ total }) => total !== 0);
  const finished = lessons.filter(({ isFinished }) => isFinished).length;
  const value = lessons.reduce((sum, { done, total }) => sum + (total ? done / total : 0), 0);
  const words = `${finished} of ${lessons.length} ${lessons.length === 1 ? "lesson" : "lessons"} done`;
  const bar = make("progress", { value, max: lessons.length || 1, ariaHidden: "true" });
  return make("span", { className: "course-tally" }, bar, words);
}

export function yourCourses() {
  const rows = savedCourses().map((course) => {
    const title = make("span", { className: "words" }, make("b", {}, course.title), tally(course));
    return make("li", {}, make("a", { href: courseAddress(course) }, title));
  });
  const heading = make("header", {}, make("h2", {}, "Your courses"));
  const list = make("ul", { className: "rows" }, ...rows);
  return make("section", { className: "yours", ariaLabel: "Your courses", hidden: !rows.length }, heading, list);
}
