// Hands what was pasted or dropped to the engine, as bytes, so that it is read just as a file is.

import { ask } from "../../engine/engine.js";
import { isCancelled } from "../../parts/notices.js";
import { base64 } from "../../parts/values.js";
import { takeInCourse } from "../course/files.js";

/**
 * @typedef {{puzzle: import("../../games/games.js").Puzzle, marks: string[]}} Found
 * @typedef {{name: string, problem: string, needsGenre?: boolean}} Refused
 *
 * @typedef {object} Reading What one file holds. See actions/pasting.py.
 * @property {File} file
 * @property {(Found | Refused)[]} entries
 * @property {string[]} fits Genres as which more of it could be read.
 * @property {string} [rules] Its text, if it is a rule file.
 * @property {string} [address] Where it leads, if it is one of this app's own links, or a course.
 */

// In base64, this much fits in one request.
const MOST_BYTES = 700_000;
// A course is read here, and most of its page is pictures.
const MOST_COURSE_BYTES = 30_000_000;
// Whichever site made the link, all that it shares follows the #.
const OWN_LINK = /^<?\S*?(#\/(?:(?:course|play|genre|practice|studio)\b|\?text=)[^\s>]*)>?$/;

/**
 * A file that can't be read has one entry, which says why.
 * @param {File} file
 * @param {string} genre
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export async function read(file, genre, signal) {
  const empty = { file, entries: [], fits: [] };
  try {
    const text = file.size > MOST_COURSE_BYTES ? "" : await file.text();
    const course = await takeInCourse(text);
    if (course) return { ...empty, address: course };
    if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1000} kB; split it into parts`);
    const address = text.trim().match(OWN_LINK)?.[1];
    if (address) return { ...empty, address };
    const bytes = base64(await file.arrayBuffer());
    return { ...empty, ...(await ask("paste", { bytes, name: file.name, genre }, signal)) };
  } catch (error) {
    if (isCancelled(error) || !(error instanceof Error)) throw error;
    return { ...empty, entries: [{ name: "", problem: error.message }] };
  }
}
