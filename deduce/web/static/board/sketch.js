// The picture of a position: the engine's, with stamps wherever the player has marked since it was drawn.

import { placeOf } from "../games/position.js";
import { isDenial, valueSaid } from "./layers.js";

/**
 * @typedef {import("./layers.js").Target} Target
 * @typedef {import("./layers.js").Parts} Parts
 * @typedef {import("../games/position.js").Entry} Entry
 * @typedef {{picture: import("./board.js").Picture, marks: string[]}} Drawing The engine's, of these marks.
 */

/**
 * @param {Target} target
 * @param {string} mark
 */
export function stampOf(target, mark) {
  return valueSaid(target, mark)?.[isDenial(mark) ? "lacks" : "has"] ?? null;
}

/**
 * The stamps of a cell's notes, and of the digits that it is said not to be.
 * @param {Target} target
 * @param {Entry} entry
 */
function pencilled(target, { marks, notes }) {
  if (!target.layer.takesNotes || !marks.every(isDenial)) return [];
  return target.values.map((value) => {
    if (marks.includes(`${target.place}<>${value.name}`)) return value.lacks;
    return notes.includes(Number(value.digit)) ? value.note : null;
  });
}

/**
 * @param {Target[]} targets
 * @param {import("./layers.js").Stamp[]} stamps
 * @param {import("../games/position.js").Position} position
 * @param {Drawing} drawing
 * @returns {import("./board.js").Picture}
 */
export function sketch(targets, stamps, position, drawing) {
  const picture = new Map(drawing.picture);
  const drawnAt = Map.groupBy(drawing.marks, placeOf);
  /** @type {(target: Target, index: number | null) => Parts} */
  const stamped = ({ at: [x, y] }, index) => {
    if (index === null) return [];
    const { at, parts } = stamps[index];
    return parts.map(([depth, svg]) => [depth, `<g transform="translate(${x - at[0]} ${y - at[1]})">${svg}</g>`]);
  };
  for (const target of targets) {
    const entry = position.at(target.place);
    if (String(entry.marks) !== String(drawnAt.get(target.place) ?? [])) {
      const marks = entry.marks.filter((mark) => !(target.layer.takesNotes && isDenial(mark)));
      const stamp = marks.map((mark) => stampOf(target, mark)).findLast((index) => index !== null);
      picture.set(target.variable, stamped(target, stamp ?? null));
    }
    const notes = pencilled(target, entry).flatMap((index) => stamped(target, index));
    if (notes.length) picture.set(`notes ${target.place}`, notes);
  }
  return [...picture];
}
