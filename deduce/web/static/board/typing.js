// Puts values in the selected cells, from the keys or the pad.

import { adding } from "./facts.js";

/**
 * @typedef {import("./layers.js").Value} Value
 * @typedef {import("./tools.js").Tool} Tool
 * @typedef {import("./board.js").Desk} Desk
 */

/**
 * Writes a value wherever it is on offer; or takes it out, if it is in all those places already.
 * @param {Desk} desk
 * @param {Tool} tool
 * @param {(value: Value) => boolean} isMeant
 * @returns {boolean} Whether that made a move.
 */
export function enter({ position, selection }, { layer, does }, isMeant) {
  const places = layer.openIn(selection.cells).flatMap((target) => {
    const value = target.values.find(isMeant);
    return value ? [{ target, value, entry: position.at(target.place) }] : [];
  });
  /** @type {import("../games/position.js").Edit} */
  const edit = new Map();
  if (does === "notes" || does === "corners") {
    const open = places.filter(({ target, entry }) => !entry.marks.some((mark) => mark.startsWith(`${target.place}=`)));
    const isInAll = open.every(({ value, entry }) => entry[does].includes(Number(value.digit)));
    for (const { target, value, entry } of open) {
      const others = entry[does].filter((digit) => digit !== value.digit);
      edit.set(target.place, { [does]: isInAll ? others : [...others, Number(value.digit)].sort((a, b) => a - b) });
    }
  } else {
    const said = places.map((each) => ({
      ...each,
      fact: each.target.place + (does === "deny" ? "<>" : "=") + each.value.name,
    }));
    const isInAll = said.every(({ entry, fact }) => entry.marks.includes(fact));
    for (const { target, entry, fact } of said) {
      const marks = isInAll ? entry.marks.filter((mark) => mark !== fact) : adding(target, entry.marks, fact);
      edit.set(target.place, { marks });
    }
  }
  if (edit.size) position.change(edit);
  return edit.size > 0;
}

/**
 * Takes out one kind of thing at a time, starting with what the tool in hand writes, in its layer.
 * @param {Desk} desk
 */
export function erase({ position, selection, tools }) {
  const { layer, does } = tools.inHand;
  /** @type {("marks" | "notes" | "corners")[]} */
  const kinds = [does === "notes" || does === "corners" ? does : "marks", "marks", "notes", "corners"];
  const inCells = tools.layers.filter(({ targets }) => targets[0].cells.length);
  for (const each of layer.kind === "line" ? inCells : [layer]) {
    for (const kind of kinds) {
      const written = each.openIn(selection.cells).filter(({ place }) => position.at(place)[kind].length);
      if (written.length) return position.change(new Map(written.map(({ place }) => [place, { [kind]: [] }])));
    }
  }
}
