// A box of text with its fault beneath: CodeMirror where that has been built, and a plain textarea elsewhere.

import { button, make } from "../../parts/dom.js";

/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {number} line From 1.
 * @property {number} start Its first column, from 0.
 * @property {number} end The column after its last.
 *
 * @typedef {object} Word
 * @property {string} label
 * @property {string} detail
 * @property {string} apply What is typed for it.
 * @property {string[]} after The keys whose values it can be in. With "", it starts a line.
 *
 * @typedef {object} EditorOptions
 * @property {string} label
 * @property {() => Word[]} words
 * @property {(text: string) => void} changed Called when the user has changed the text.
 *
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(text: string) => void} show
 * @property {(fault: Fault | null) => void} mark
 * @property {(from: number, to: number) => void} select
 */

const BUNDLE = "../../built/editor.js";

/**
 * @param {EditorOptions} options
 * @returns {Editor}
 */
function plainEditor({ label, changed }) {
  const area = make("textarea", { ariaLabel: label, spellcheck: false, autocapitalize: "off", rows: 16 });
  area.oninput = () => changed(area.value);
  return {
    element: area,
    show(text) {
      if (area.value !== text) area.value = text;
    },
    mark(fault) {
      area.ariaInvalid = String(Boolean(fault));
    },
    select(from, to) {
      area.focus();
      area.setSelectionRange(from, to);
    },
  };
}

/** @param {EditorOptions} options */
export async function textBox(options) {
  const { makeEditor } = await import(BUNDLE).catch(() => ({ makeEditor: plainEditor }));
  /** @type {Editor} */
  const editor = makeEditor(options);
  const faults = make("div", { className: "studio-fault", role: "alert" });
  return {
    element: make("div", { className: "studio-text" }, editor.element, faults),
    show: editor.show,
    select: editor.select,
    /**
     * @param {Fault | null} fault
     * @param {string} text The one that it was found in.
     */
    mark(fault, text) {
      editor.mark(fault);
      faults.replaceChildren();
      if (!fault) return;
      const above = text.split("\n").slice(0, fault.line - 1);
      const offset = above.reduce((sum, line) => sum + line.length + 1, 0);
      const goThere = () => editor.select(offset + fault.start, offset + fault.end);
      faults.append(button(`Line ${fault.line}, column ${fault.start + 1}`, goThere), make("span", {}, fault.message));
    },
  };
}
