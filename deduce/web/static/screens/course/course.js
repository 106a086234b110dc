// A course: its lessons in order, and how far the pupil has got.
//   #/course/GENRE          a genre's
//   #/course?puzzle=PACKED  for the rules that a puzzle carries
//   #/course?file=ID        a teacher's, which was dropped on the front page
//   &lesson=ID              one of its lessons

import { addressOf, unpack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { fromShelf } from "../../engine/shelf.js";
import {
  courseCalled,
  fingerprint,
  forgetCourse,
  isAllKept,
  progressIn,
  saveCourse,
  watchCourses,
} from "../../games/courses.js";
import { button, make } from "../../parts/dom.js";
import { showLesson } from "./lesson.js";
import { courseAddress, tally } from "./progress.js";

/**
 * @typedef {import("../../main.js").Visit} Visit
 * @typedef {import("../../games/courses.js").Course} Course
 */

const HOW = "Each exercise needs its lesson's technique, and nothing from a later lesson.";
const UNKEPT = "This browser is not keeping your progress, so it goes when the tab closes.";

/**
 * A user's rules may be changed under the same name, and are then another course.
 * @param {Visit} visit
 * @returns {Promise<Pick<Course, "id" | "path" | "query" | "rules">>}
 */
async function named({ name, query }) {
  const packed = query.get("puzzle");
  if (packed) {
    const puzzle = await unpack(packed);
    const id = `own-${fingerprint([puzzle?.genre, puzzle?.ruleset])}`;
    return { id, path: "course", query: { puzzle: packed }, rules: { puzzle } };
  }
  if (!name) throw new Error("this link names no course");
  const [{ own }, genre] = await Promise.all([fromShelf("catalogue.json"), fromShelf(`genres/${name}.json`)]);
  const id = own === genre.id ? `own-${fingerprint([own, genre.rules])}` : genre.id;
  return { id, path: `course/${name}`, query: {}, rules: { genre: genre.id } };
}

/** @param {Visit} visit */
async function openCourse(visit) {
  const file = visit.query.get("file");
  if (file) {
    const kept = courseCalled(file);
    if (!kept) throw new Error("this browser does not have that course; drop its file on the front page");
    return kept;
  }
  const source = await named(visit);
  const known = courseCalled(source.id);
  if (known) return known;
  const { genre, lessons, leftOut } = await ask("course", source.rules ?? {}, visit.signal);
  return courseCalled(source.id) ?? saveCourse({ ...source, title: `A course in ${genre}`, lessons, leftOut });
}

/** @param {ReturnType<typeof progressIn>} progress */
function badge({ done, total, isFinished }) {
  if (total === 0) return make("span", { className: "progress" }, "To read");
  if (isFinished) return make("span", { className: "progress solved" }, "✓ Done");
  if (done) return make("span", { className: "progress begun" }, `${done} of ${total}`);
  return make("span", { className: "progress" }, "Not begun");
}

/**
 * @param {Course} course
 * @param {import("../../games/courses.js").Lesson} lesson
 * @param {number} index
 */
function card(course, lesson, index) {
  const heading = make("b", {}, `${index + 1}. ${lesson.name}`);
  const parts = [heading, badge(progressIn(course, lesson)), make("span", { className: "quiet" }, lesson.idea)];
  return make("li", {}, make("a", { className: "card", href: courseAddress(course, lesson) }, ...parts));
}

/** @param {Course} course */
function overview(course) {
  const next = course.lessons.find((lesson) => !progressIn(course, lesson).isFinished);
  const isBegun = course.lessons.some((lesson) => progressIn(course, lesson).done);
  const onward = next
    ? make("a", { className: "button primary", href: courseAddress(course, next) }, isBegun ? "Go on" : "Begin")
    : make("b", { className: "progress solved" }, "✓ You have finished the course");
  const remove = () => {
    if (!confirm("Remove this course, and your progress in it?")) return;
    forgetCourse(course);
    location.assign(addressOf(""));
  };
  const leftOut = make("details", { className: "quiet", hidden: !course.leftOut.length });
  leftOut.append(make("summary", {}, "Techniques that it does not teach"), `${course.leftOut.join("; ")}.`);
  return [
    make("h1", {}, course.title),
    make("p", {}, HOW),
    make("p", { className: "error", hidden: isAllKept() }, UNKEPT),
    make("p", { className: "controls" }, onward, tally(course)),
    make("ol", { className: "course-lessons" }, ...course.lessons.map((lesson, index) => card(course, lesson, index))),
    leftOut,
    make("p", {}, button("Remove this course", remove)),
  ];
}

/** @param {Visit} visit */
export async function show(visit) {
  const { root, name, query, signal } = visit;
  const back = make("a", { href: addressOf(name ? `genre/${name}` : "") }, "Cancel");
  root.className = "course column";
  root.append(make("p", { className: "quiet" }, "Planning the course… ", back));
  const course = await openCourse(visit);
  signal.throwIfAborted();
  const wanted = query.get("lesson");
  if (wanted) {
    const lesson = course.lessons.find(({ id }) => id === wanted);
    if (!lesson) throw new Error("the course has no such lesson");
    return showLesson(visit, course, lesson);
  }
  const refresh = () => root.replaceChildren(...overview(course));
  document.title = `${course.title} · deduce`;
  watchCourses(refresh, signal);
  refresh();
}
