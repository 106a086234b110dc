// How facts about one place combine.

import { isDenial, valueSaid } from "./layers.js";

/** @typedef {import("./layers.js").Target} Target */

/**
 * The values that the marks leave to a target.
 * @param {Target} target
 * @param {string[]} marks
 */
function valuesLeft(target, marks) {
  return target.values.filter((value) => marks.every((mark) => (valueSaid(target, mark) === value) !== isDenial(mark)));
}

/**
 * @param {Target} target
 * @param {string[]} marks
 * @param {string} fact
 */
export function implies(target, marks, fact) {
  const allowed = valuesLeft(target, [fact]);
  return marks.length > 0 && valuesLeft(target, marks).every((value) => allowed.includes(value));
}

/**
 * The marks with one more. It takes the place of any that it contradicts.
 * @param {Target} target
 * @param {string[]} marks
 * @param {string} fact
 */
export function adding(target, marks, fact) {
  if (!isDenial(fact)) return [fact];
  if (implies(target, marks, fact)) return marks;
  const others = valuesLeft(target, [fact]);
  if (others.length === 1 && !target.layer.isWrittenIn) return [`${target.place}=${others[0].name}`];
  return valuesLeft(target, [...marks, fact]).length ? [...marks, fact] : [fact];
}

/**
 * The edit that applies a hint.
 * @param {import("../games/position.js").Position} position
 * @param {{target: Target, fact: string}[]} written
 * @param {Record<string, number[]>} notesToFill
 */
export function hinted(position, written, notesToFill) {
  /** @type {import("../games/position.js").Edit} */
  const edit = new Map();
  for (const { target, fact } of written) {
    const entry = { ...position.at(target.place), ...edit.get(target.place) };
    if (target.layer.takesNotes && isDenial(fact)) {
      const every = target.values.flatMap(({ digit }) => digit ?? []);
      const notes = entry.notes.length ? entry.notes : (notesToFill[target.place] ?? every);
      entry.notes = notes.filter((digit) => digit !== valueSaid(target, fact)?.digit);
    } else {
      entry.marks = adding(target, entry.marks, fact);
    }
    edit.set(target.place, entry);
  }
  return edit;
}
