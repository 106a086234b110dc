// How to mark this board, by mouse, touch and keys.

import { make } from "../parts/dom.js";

/** @typedef {import("./tools.js").Tools} Tools */

/** @param {(string | false | undefined)[]} sentences */
function joined(sentences) {
  return sentences.filter(Boolean).join(" ");
}

/** @param {Tools} tools */
export function helpOn(tools) {
  const { layers } = tools;
  const has = (/** @type {string} */ kind) => layers.some((layer) => layer.kind === kind);
  const digits = layers.find((layer) => layer.takesNotes);
  const strikes = digits && tools.of(digits).some(({ does }) => does === "deny");
  const dragged = layers.find(({ kind }) => kind !== "pick");
  const topics = [
    ...layers.map(({ title, instructions }) => [title, instructions]),
    [
      "Notes",
      joined([
        digits && "“Centre” notes list all the digits that a cell can still take, and hints start from them.",
        digits && (strikes ? "“Rule out” says that a cell is not a digit." : "“Corner” marks are your own reminders."),
      ]),
    ],
    [
      "Mouse",
      joined([
        layers.length > 1 && "The first row of buttons picks what you are marking.",
        layers[0].kind === "line" && layers[1]?.kind === "cycle" && "A click in the middle of a cell marks the cell.",
        (has("pick") || has("paint")) && "Shift or Ctrl with a click selects more cells.",
        "Ctrl with the wheel zooms.",
      ]),
    ],
    [
      "Touch",
      joined([
        "Tap and drag as with a mouse.",
        dragged && `The “${tools.other(tools.of(dragged)[0]).name}” button stands for the right button.`,
        "Pinch to zoom, and drag with two fingers to move the board.",
      ]),
    ],
    [
      "Keys",
      joined([
        "The arrows move the cursor.",
        has("line") && "Shift with an arrow draws a line, and Ctrl with an arrow a cross.",
        has("cycle") && "Enter is a click on the cell, and Shift+Enter a right-click.",
        digits && `Shift with a digit ${strikes ? "rules it out" : "makes a corner mark"}, and Ctrl a centre note.`,
        layers.some(({ kind }) => kind !== "line") && "Shift with an arrow selects more cells, and Delete erases.",
        `Space takes the next mode${digits ? ", and Z, X and C pick one" : ""}.`,
        "Ctrl+Z undoes, and Ctrl+Y redoes.",
      ]),
    ],
  ];
  const told = topics.filter(([, words]) => words);
  return make("dl", {}, ...told.flatMap(([topic, words]) => [make("dt", {}, topic), make("dd", {}, words)]));
}
