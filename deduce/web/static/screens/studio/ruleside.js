// The rules' side of the studio: the two texts, the rules as a player reads them, and shapes of rule to add.

import { ask } from "../../engine/engine.js";
import { make } from "../../parts/dom.js";
import { report } from "../../parts/notices.js";
import { textBox } from "./editing.js";

/** @typedef {import("./bench.js").Rules} Rules */

/**
 * @param {string} summary
 * @param {HTMLElement[]} children
 */
function fold(summary, ...children) {
  return make("details", { className: "card" }, make("summary", {}, summary), ...children);
}

/**
 * @param {Rules["crib"][number]} shape
 * @param {() => void} onclick
 */
function cribEntry({ title, say, each, must, needs }, onclick) {
  const lines = [needs.trim(), each && `each: ${each}`, `must: ${must}`].filter(Boolean).join("\n");
  const parts = [make("strong", {}, title), make("span", {}, say), make("code", {}, lines)];
  return make("button", { type: "button", onclick }, ...parts);
}

/** @param {import("./bench.js").Bench} bench */
export async function ruleSide(bench) {
  const { draft } = bench;
  /** The last that could be read. @type {Rules | undefined} */
  let rules;
  const [rulesBox, puzzleBox] = await Promise.all([
    textBox({ label: "The rules", words: () => rules?.words ?? [], changed: (rules) => draft.change({ rules }) }),
    textBox({ label: "The puzzle's text", words: () => [], changed: (puzzle) => bench.type(puzzle) }),
  ]);
  const sentences = make("ol", { className: "studio-sentences" });
  const crib = make("div", { className: "studio-crib" });
  const cribFold = fold("Add a rule", crib);

  function showTexts() {
    rulesBox.show(draft.texts.rules);
    puzzleBox.show(draft.texts.puzzle);
  }

  /**
   * @param {string} title
   * @returns {Promise<void>}
   */
  async function addRule(title) {
    const before = draft.texts.rules;
    const added = await ask("studio-add-rule", { rules: before, title }, bench.leaving);
    if (draft.texts.rules !== before) return addRule(title);
    draft.change({ rules: added.rules });
    cribFold.open = false;
    rulesBox.select(added.cursor, added.cursor);
  }

  showTexts();
  draft.addEventListener("change", showTexts);
  bench.addEventListener("shown", () => {
    const { shown } = bench;
    rulesBox.mark(shown.rulesFault ?? null, draft.texts.rules);
    puzzleBox.mark(shown.puzzleFault ?? null, draft.texts.puzzle);
    sentences.classList.toggle("out-of-date", !shown.rules);
    if (!shown.rules) return;
    rules = shown.rules;
    sentences.replaceChildren(...rules.sentences.map((sentence) => make("li", {}, sentence)));
    crib.replaceChildren(...rules.crib.map((shape) => cribEntry(shape, () => addRule(shape.title).catch(report))));
  });
  return make(
    "section",
    { className: "studio-rules", ariaLabel: "Rules" },
    rulesBox.element,
    cribFold,
    make("div", { className: "card" }, make("h2", {}, "As a player reads them"), sentences),
    fold("The puzzle as text", puzzleBox.element),
  );
}
