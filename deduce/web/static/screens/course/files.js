// Takes in a teacher's course: the records that `deduce course --json` prints, or the page that holds them.

import { addressOf } from "../../address.js";
import { fromShelf } from "../../engine/shelf.js";
import { fingerprint, keepMaterial, saveCourse } from "../../games/courses.js";
import { isMapping } from "../../parts/values.js";

const IN_A_PAGE = /<script type="application\/json" id="course">(.*?)<\/script>/s;
const NEWEST_FORMAT = 1;
const WORDS = ["id", "name", "idea", "spot", "why"];

/** @param {any} record */
function isLesson(record) {
  const hasPuzzles = Array.isArray(record?.puzzles) && record.puzzles.every(isMapping);
  return hasPuzzles && isMapping(record.example) && WORDS.every((key) => typeof record[key] === "string");
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Null if the text is no course at all.
 * @param {string} text
 * @returns {any[] | null}
 */
function recordsIn(text) {
  const embedded = text.match(IN_A_PAGE)?.[1];
  if (embedded) return [parsed(embedded)].flat();
  const lines = text.split("\n").filter((line) => line.trim());
  return isLesson(parsed(lines[0] ?? "")) ? lines.map(parsed) : null;
}

/** @param {any} record */
async function genreName({ genre, example }) {
  /** @type {{genres: import("../home/gallery.js").Card[]}} */
  const { genres } = await fromShelf("catalogue.json");
  return String(example.ruleset?.name ?? genres.find(({ id }) => id === genre)?.name ?? genre);
}

/**
 * Keeps the course that the text holds, if it holds one, and gives its address.
 * @param {string} text
 */
export async function takeInCourse(text) {
  const records = recordsIn(text);
  if (!records?.length) return null;
  if (records.some((record) => record?.format > NEWEST_FORMAT)) throw new Error("a newer deduce made this course");
  const damaged = records.findIndex((record) => !isLesson(record));
  if (damaged >= 0) throw new Error(`lesson ${damaged + 1} of this course can't be read; ask for the file again`);
  const id = `file-${fingerprint(records.map(({ id, puzzles }) => [id, puzzles.flatMap(Object.values).sort()]))}`;
  const leftOut = records.flatMap((record) => record.left_out ?? []);
  const course = saveCourse({
    id,
    title: `Your teacher's course in ${await genreName(records[0])}`,
    path: "course",
    query: { file: id },
    rules: null,
    lessons: records.map(({ id, name, idea, spot, why }) => ({ id, name, idea, spot, why })),
    leftOut: leftOut.map((omission) => String(omission?.name)),
  });
  for (const record of records) keepMaterial(course, record, { example: record.example, puzzles: record.puzzles });
  return addressOf(course.path, course.query);
}
