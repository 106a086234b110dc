// The courses that this browser keeps. A course, each of its lessons and each exercise has a key of its own, so one
// tab never undoes what another has done.

import { Keeper } from "./storage.js";

const kept = new Keeper("deduce:");
const COURSE = "course:";
const LESSON = "course-lesson:";
const EXERCISE = "course-exercise:";
const FORMAT = 1;

/**
 * @typedef {import("./games.js").Puzzle} Puzzle
 * @typedef {{id: string, name: string, idea: string, spot: string, why: string}} Lesson
 * @typedef {{example: Puzzle | null, puzzles: Puzzle[]}} Material
 * @typedef {{game?: string, isDone?: boolean}} Attempt
 *
 * @typedef {object} Course
 * @property {string} id It has no colon.
 * @property {string} title
 * @property {string} path With `query`, its address.
 * @property {Record<string, string>} query
 * @property {object | null} rules What the engine makes exercises from. A teacher's course has them all already.
 * @property {Lesson[]} lessons
 * @property {string[]} leftOut The names of the techniques that it does not teach.
 */

/** @param {string} key */
function read(key) {
  const value = kept.read(key);
  return value?.format === FORMAT ? value : null;
}

/**
 * @param {string} key
 * @param {object} value
 */
function write(key, value) {
  kept.write(key, { ...value, format: FORMAT });
}

/** @param {string} prefix */
function keysUnder(prefix) {
  return kept.ids.filter((key) => key.startsWith(prefix)).sort();
}

export function isAllKept() {
  return kept.isAllKept;
}

/**
 * A short name that is the same for the same content.
 * @param {unknown} content
 */
export function fingerprint(content) {
  let hash = 0;
  for (const character of JSON.stringify(content)) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/**
 * @param {string} id
 * @returns {Course | null}
 */
export function courseCalled(id) {
  return read(COURSE + id);
}

/** @returns {Course[]} */
export function savedCourses() {
  return keysUnder(COURSE).flatMap((key) => read(key) ?? []);
}

/** @param {Course} course */
export function saveCourse(course) {
  write(COURSE + course.id, course);
  return course;
}

/** @param {Course} course */
export function forgetCourse({ id }) {
  for (const key of [COURSE + id, ...keysUnder(`${LESSON}${id}:`), ...keysUnder(`${EXERCISE}${id}:`)]) {
    kept.forget(key);
  }
}

/**
 * @param {Course} course
 * @param {Lesson} lesson
 * @returns {Material | null}
 */
export function materialOf(course, lesson) {
  return read(`${LESSON}${course.id}:${lesson.id}`);
}

/**
 * If another tab got there first, its exercises stay.
 * @param {Course} course
 * @param {Lesson} lesson
 * @param {Material} material
 */
export function keepMaterial(course, lesson, material) {
  const known = materialOf(course, lesson);
  if (known?.puzzles.length) return known;
  write(`${LESSON}${course.id}:${lesson.id}`, material);
  return material;
}

/**
 * @param {Course} course
 * @param {Lesson} lesson
 * @param {number} index
 */
export function exerciseId(course, lesson, index) {
  return `${course.id}:${lesson.id}:${index + 1}`;
}

/**
 * The course and lesson of an exercise, if this browser has them.
 * @param {string} exercise
 */
export function homeOf(exercise) {
  const course = courseCalled(exercise.split(":")[0] ?? "");
  const lesson = course?.lessons.find(({ id }) => exercise.startsWith(`${course.id}:${id}:`));
  return course && lesson ? { course, lesson } : null;
}

/**
 * @param {string} exercise
 * @returns {Attempt}
 */
export function attemptAt(exercise) {
  return read(EXERCISE + exercise) ?? {};
}

/**
 * @param {string} exercise
 * @param {Attempt} news
 */
export function noteAttempt(exercise, news) {
  write(EXERCISE + exercise, { ...attemptAt(exercise), ...news });
}

/**
 * `total` is null until the lesson's exercises have been made.
 * @param {Course} course
 * @param {Lesson} lesson
 */
export function progressIn(course, lesson) {
  const puzzles = materialOf(course, lesson)?.puzzles;
  const done = (puzzles ?? []).filter((_, index) => attemptAt(exerciseId(course, lesson, index)).isDone).length;
  return { done, total: puzzles?.length ?? null, isFinished: done === puzzles?.length };
}

/**
 * Calls back when another tab changes any course.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchCourses(changed, signal) {
  kept.watch((key) => key.startsWith("course") && changed(), signal);
}
