// The board's side of the studio.

import { ask } from "../../engine/engine.js";
import { button, make } from "../../parts/dom.js";
import { notice, report, working } from "../../parts/notices.js";
import { Placing } from "./placing.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("./bench.js").Bench} Bench */

const ANY_GRADE = "Any grade";

/** @param {string} ariaLabel */
function sideField(ariaLabel) {
  return make("input", { type: "number", min: "1", max: "60", value: "6", ariaLabel, title: ariaLabel });
}

/**
 * The puzzle that it makes is a draft of its own, with the rules that it was made for.
 * @param {Bench} bench
 * @param {string[]} size
 * @param {string} grade
 */
async function generate(bench, size, grade) {
  const { rules } = bench.draft.texts;
  const making = (/** @type {AbortSignal} */ signal) => ask("studio-generate", { rules, size, grade }, signal);
  const made = await working("Making a puzzle", making, bench.leaving);
  if (!made) return;
  if (bench.draft.id) notice("The board that you had is under Drafts.");
  if (made.message) notice(made.message);
  bench.branch({ rules, puzzle: made.puzzle });
}

/** @param {Bench} bench */
function sizeAndGenerate(bench) {
  const fields = [sideField("Rows"), sideField("Columns")];
  const size = () => fields.map((field) => field.value);
  const grades = make("select", { ariaLabel: "Grade" }, new Option(ANY_GRADE, ""));
  const showSize = () => {
    for (const [index, side] of bench.shown.board?.size.entries() ?? []) fields[index].value = `${side}`;
  };
  for (const field of fields) {
    field.onchange = async () => {
      if (bench.shown.rules?.isSquare) for (const other of fields) other.value = field.value;
      await bench.edit("studio-resize", { size: size() }).catch((error) => {
        report(error);
        showSize();
      });
    };
  }
  const clear = button("Clear", () => bench.edit("studio-clear", { size: size() }).catch(report));
  const start = button("Generate", async () => {
    start.disabled = true;
    await generate(bench, size(), grades.value);
    start.disabled = false;
  });
  let shownSize = "";
  bench.addEventListener("shown", () => {
    const { board, rules } = bench.shown;
    if (grades.length === 1) grades.append(...(rules?.grades ?? []).map((grade) => new Option(grade)));
    // A field may be in the middle of a change.
    if (board && `${board.size}` !== shownSize) showSize();
    shownSize = `${board?.size}`;
  });
  return [
    make("div", { className: "controls" }, fields[0], "×", fields[1], clear),
    make("div", { className: "controls" }, grades, start),
  ];
}

/** @param {Bench} bench */
function undoAndRedo(bench) {
  const undo = button("Undo", () => bench.undo(), { disabled: true });
  const redo = button("Redo", () => bench.redo(), { disabled: true });
  bench.addEventListener("stale", () => {
    undo.disabled = !bench.past.length;
    redo.disabled = !bench.future.length;
  });
  return [undo, redo];
}

/** @param {Bench} bench */
export function boardSide(bench) {
  const { easel, palette, pad, help } = new Placing(bench);
  const verdict = new Verdict(bench, (svg) => easel.show(svg));
  pad.append(...undoAndRedo(bench));
  return make(
    "section",
    { className: "studio-board", ariaLabel: "The puzzle" },
    make("div", { className: "studio-row" }, ...sizeAndGenerate(bench)),
    make(
      "div",
      { className: "card" },
      make("div", { className: "studio-row" }, verdict.headline, verdict.views),
      verdict.details,
      easel.element,
      palette.element,
      pad,
      help,
    ),
  );
}
