// What the page draws and the engine does not: the selection, corner marks, and signs for facts that have no picture.

import { shape } from "../parts/dom.js";
import { CELL, isDenial, valueSaid } from "./layers.js";
import { stampOf } from "./sketch.js";

/** @typedef {import("./layers.js").Target} Target */

// From a cell's middle, in the order in which they are filled.
const CORNERS = [
  [-14, -13],
  [14, -13],
  [0, -13],
  [-15, 13],
  [15, 13],
  [0, 15],
  [-15, 0],
  [15, 0],
  [0, 0],
];
// Longer signs are squeezed into their cell.
const MOST_CHARACTERS = 8;

/**
 * @param {Target} target
 * @param {string[]} marks
 */
function signsOf(target, marks) {
  const isVague = (/** @type {string} */ mark) => !isDenial(mark) && valueSaid(target, mark)?.vague;
  const unseen = marks.filter((mark) => stampOf(target, mark) === null || isVague(mark));
  const signs = unseen.flatMap((mark) => valueSaid(target, mark)?.sign ?? []).sort();
  if (!signs.length) return [];
  const relation = isDenial(unseen[0]) ? "≠" : target.ends ? "=" : "";
  return [relation + signs.join(signs.every((sign) => /^\D$/.test(sign)) ? "" : ",")];
}

/**
 * @param {Target} target
 * @param {string} words
 */
function sign({ at: [x, y], ends }, words) {
  const squeezed = words.length > MOST_CHARACTERS ? { textLength: CELL - 4, lengthAdjust: "spacingAndGlyphs" } : null;
  if (!ends) return shape("text", { class: "sign", x, y: y + 15, ...squeezed }, words);
  const isUpright = ends[0][0] === ends[1][0];
  return shape("text", { class: "sign", x: isUpright ? x + 10 : x, y: isUpright ? y : y - 8 }, words);
}

/**
 * @param {Target[]} targets
 * @param {import("../games/position.js").Position} position
 * @param {boolean} hasTags Whether the puzzle prints in top left corners, as it does a cage's sum.
 */
export function annotations(targets, position, hasTags) {
  const free = CORNERS.slice(hasTags ? 1 : 0);
  const signs = targets.flatMap((target) =>
    signsOf(target, position.at(target.place).marks).map((words) => ({ target, words })),
  );
  const together = Map.groupBy(signs, ({ target }) => `${target.at} ${target.ends}`);
  const corners = targets.flatMap(({ place, at: [x, y], values }) => {
    const { marks, corners } = position.at(place);
    const shown = marks.every(isDenial) ? values.filter(({ digit }) => digit !== null && corners.includes(digit)) : [];
    return shown.slice(0, free.length).map(({ sign }, index) => {
      const [across, down] = free[index];
      return shape("text", { class: "corner", x: x + across, y: y + down }, sign);
    });
  });
  return [
    ...corners,
    ...[...together.values()].map((all) => sign(all[0].target, all.map(({ words }) => words).join(" "))),
  ];
}

/** @param {import("./selection.js").Selection} selection */
export function highlights(selection) {
  if (selection.cursor && !selection.cells.length) {
    return [shape("circle", { class: "selected", cx: selection.cursor[0], cy: selection.cursor[1], r: 8 })];
  }
  return selection.cells.map((cell) => {
    const [x, y] = selection.middleOf(cell);
    const side = CELL - 3;
    return shape("rect", { class: "selected", x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 3 });
  });
}

/**
 * For a screen reader: where the cursor is, and what the player has marked there.
 * @param {import("./board.js").Desk} desk
 */
export function spoken({ selection, position, tools }) {
  const { cursor } = selection;
  if (!cursor) return "";
  const cell = selection.cellAt(cursor);
  const isCorner = !selection.cells.length || cell === undefined;
  const where = isCorner ? `Corner ${cursor[1] / CELL} down, ${cursor[0] / CELL} across` : selection.nameOf(cell);
  const here = tools.layers
    .flatMap(({ targets }) => targets)
    .filter(({ at, ends }) => (ends ?? [at]).some((point) => String(point) === String(cursor)));
  const marked = here.flatMap(({ place }) => {
    const { marks, notes } = position.at(place);
    return [
      ...marks.map((mark) => mark.replace("<>", " is not ")),
      ...(notes.length ? [`notes ${notes.join(" ")}`] : []),
    ];
  });
  return [where, ...marked].join(", ");
}
