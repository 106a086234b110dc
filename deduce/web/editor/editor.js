// The studio's text editor. `npm run editor` bundles it, with CodeMirror, into static/built/editor.js.

import { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/**
 * @typedef {import("../static/screens/studio/editing.js").Editor} Editor
 * @typedef {import("../static/screens/studio/editing.js").EditorOptions} EditorOptions
 */

// Marks a change that the page made, which it need not be told of.
const FROM_PAGE = Annotation.define();

// The page's own colours, which follow light and dark.
const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.lineComment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: [tags.separator, tags.punctuation, tags.bracket], color: "var(--quiet)" },
]);

const THEME = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit" },
  ".cm-content": { caretColor: "var(--text)" },
  // A line that wraps must not look like a new key.
  ".cm-line": { paddingLeft: "calc(6ch + 2px)", textIndent: "-6ch" },
  ".cm-gutters": { background: "none", border: "none", color: "var(--quiet)" },
  ".cm-tooltip": { background: "var(--card)", border: "1px solid var(--edge)", borderRadius: "6px" },
  ".cm-lintRange-error": { backgroundColor: "color-mix(in srgb, var(--bad) 20%, transparent)" },
});

/**
 * Nothing is offered in a sentence or a comment.
 * @param {EditorOptions["words"]} words
 * @returns {import("@codemirror/autocomplete").CompletionSource}
 */
function completing(words) {
  return (context) => {
    const typed = context.matchBefore(/[\w-]*/);
    if (!typed || !(typed.text || context.explicit)) return null;
    const before = context.state.sliceDoc(context.state.doc.lineAt(typed.from).from, typed.from);
    const key = /^[\s-]*$/.test(before) ? "" : [...before.matchAll(/([\w-]+):/g)].at(-1)?.[1];
    const offered = words().filter((word) => key !== undefined && word.after.includes(key));
    if (/(^|\s)#/.test(before) || !offered.length) return null;
    return { from: typed.from, options: offered.map(({ label, detail, apply }) => ({ label, detail, apply })) };
  };
}

/**
 * The least change that turns one text into another, so that the cursor stays where it was.
 * @param {string} old
 * @param {string} text
 */
function difference(old, text) {
  const most = Math.min(old.length, text.length);
  let from = 0;
  let kept = 0;
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/**
 * @param {EditorOptions} options
 * @returns {Editor}
 */
export function makeEditor({ label, words, changed }) {
  const view = new EditorView({
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      yaml(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      THEME,
      // Enter always starts a line, since a whole word is often the start of a longer one.
      autocompletion({ override: [completing(words)], icons: false, defaultKeymap: false }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        ...completionKeymap.filter(({ key }) => key !== "Enter"),
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(FROM_PAGE))) changed(state.doc.toString());
      }),
    ],
  });
  return {
    element: view.dom,
    show(text) {
      const old = view.state.doc.toString();
      if (text !== old) view.dispatch({ changes: difference(old, text), annotations: FROM_PAGE.of(true) });
    },
    mark(fault) {
      const { doc } = view.state;
      const marks = (fault ? [fault] : []).map(({ message, line, start, end }) => {
        const { from, to } = doc.line(Math.min(line, doc.lines));
        const severity = /** @type {const} */ ("error");
        return { from: Math.min(from + start, to), to: Math.min(from + end, to), severity, message };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    },
    select(from, to) {
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
}
