// The studio: rules on one side, and a board on the other.

import { addressOf, pack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { puzzleAddress } from "../../games/links.js";
import { button, make } from "../../parts/dom.js";
import { report, working } from "../../parts/notices.js";
import { view } from "../../parts/viewer.js";
import { Bench } from "./bench.js";
import { boardSide } from "./boardside.js";
import { listDrafts, offerSharing, offerStarts } from "./dialogs.js";
import { Draft } from "./drafts.js";
import { openDraft } from "./opening.js";
import { ruleSide } from "./ruleside.js";

/** @param {Bench} bench */
async function writeUp({ shown, draft, leaving }) {
  const writing = (/** @type {AbortSignal} */ signal) => ask("walkthrough", { puzzle: shown.whole?.puzzle }, signal);
  const written = await working("Writing it up", writing, leaving);
  if (written) view(draft.title, written.html);
}

/** @param {Bench} bench */
async function play({ shown }) {
  if (shown.whole) location.hash = await puzzleAddress(shown.whole);
}

/** @param {Bench} bench */
async function takeCourse({ shown }) {
  if (shown.whole) location.hash = addressOf("course", { puzzle: await pack(shown.whole.puzzle) });
}

/** @param {Bench} bench */
function header(bench) {
  const { draft, leaving } = bench;
  const title = make("h1", {}, "Studio");
  const kept = make("span", { className: "quiet" });
  const ofAPuzzle = [
    button("Course", () => takeCourse(bench), { disabled: true }),
    button("Write-up", () => writeUp(bench), { disabled: true }),
    button("Play", () => play(bench), { disabled: true, className: "primary" }),
  ];
  const update = () => {
    title.textContent = bench.shown.rules?.name ?? title.textContent;
    document.title = `${title.textContent} · Studio · deduce`;
    kept.textContent = draft.isKept ? draft.id && "Saved" : "This browser won't save it: use Share to keep it";
    kept.classList.toggle("error", !draft.isKept);
    for (const each of ofAPuzzle) each.disabled = bench.isStale || !bench.shown.whole;
  };
  bench.addEventListener("stale", update);
  bench.addEventListener("shown", update);
  const controls = make(
    "div",
    { className: "controls" },
    button("New", () => offerStarts(leaving).catch(report)),
    button("Drafts", () => listDrafts(draft.id)),
    button("Share", () => offerSharing(bench)),
    ...ofAPuzzle,
  );
  return make("header", { className: "studio-row" }, make("div", { className: "studio-title" }, title, kept), controls);
}

/** @param {import("../../main.js").Visit} visit */
export async function show({ root, query, signal }) {
  const opened = await openDraft(query, signal);
  const bench = new Bench(new Draft(opened, signal), signal);
  root.className = "studio";
  root.append(header(bench), await ruleSide(bench), boardSide(bench));
  if (opened.shown) bench.take(opened.shown);
  else bench.refresh();
}
