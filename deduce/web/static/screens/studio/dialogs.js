// Where a new draft starts from, the list of drafts, and ways to hand one on.

import { addressOf, pack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { fromShelf } from "../../engine/shelf.js";
import { puzzleAddress } from "../../games/links.js";
import { button, make, showModal } from "../../parts/dom.js";
import { causeOf } from "../../parts/notices.js";
import { share } from "../../parts/sharing.js";
import { draftAddress, forget, savedDrafts } from "./drafts.js";
import { sharedAddress } from "./opening.js";

/**
 * @param {string} title
 * @param {HTMLElement[]} children
 */
function open(title, ...children) {
  const close = button("Close", () => dialog.close());
  const head = make("div", { className: "studio-row" }, make("h2", {}, title), close);
  const dialog = make("dialog", { className: "card studio-dialog", ariaLabel: title }, head, ...children);
  showModal(dialog);
  return dialog;
}

/** @param {AbortSignal} signal */
export async function offerStarts(signal) {
  /** @type {{genres: {id: string, name: string}[]}} */
  const { genres } = await fromShelf("catalogue.json");
  const sorted = genres.toSorted((one, other) => one.name.localeCompare(other.name));
  const genre = make("select", { ariaLabel: "Genre" }, ...sorted.map(({ id, name }) => new Option(name, id)));
  const pasted = make("textarea", { ariaLabel: "A link or a puzzle", rows: 3, spellcheck: false });
  const refusal = make("p", { className: "error", role: "alert" });
  const go = (/** @type {string} */ address) => {
    dialog.close();
    location.hash = address;
  };
  const takeIn = async () => {
    try {
      const text = pasted.value.trim();
      const own = new URLSearchParams(text.split("#/play?")[1]).get("puzzle");
      if (own) go(addressOf("studio", { puzzle: own }));
      else go(await sharedAddress(await ask("studio-take-in", { text }, signal)));
    } catch (error) {
      refusal.textContent = causeOf(error);
    }
  };
  const file = make("input", { type: "file", accept: ".yaml,.yml,.json", ariaLabel: "A rule file" });
  file.onchange = async () => go(addressOf("studio", { rules: await pack((await file.files?.[0]?.text()) ?? "") }));
  const dialog = open(
    "Start a new draft",
    make("p", { className: "quiet" }, "What you have changed so far stays under Drafts."),
    make("h3", {}, "From a genre"),
    make(
      "div",
      { className: "controls" },
      genre,
      button("With a sample", () => go(addressOf("studio", { from: genre.value })), { className: "primary" }),
      button("Empty board", () => go(addressOf("studio", { from: genre.value, empty: "1" }))),
    ),
    make("h3", {}, "From a link or a puzzle's text"),
    pasted,
    make("div", { className: "controls" }, button("Open", takeIn), refusal),
    make("h3", {}, "From a rule file"),
    file,
  );
}

/** @param {string} current The id of the draft that is open. */
export function listDrafts(current) {
  const rows = savedDrafts().map(({ id, title, changedAt }) => {
    const remove = button("Delete", () => {
      if (!confirm(`Delete ${title}? This can't be undone.`)) return;
      forget(id);
      row.remove();
    });
    const time = new Date(changedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const name = id === current ? make("strong", {}, title) : make("a", { href: draftAddress(id) }, title);
    const about = make("div", {}, name, make("div", { className: "quiet" }, time));
    const row = make("li", { className: "studio-row" }, about, id === current ? "Open now" : remove);
    return row;
  });
  const none = make("p", {}, "There are none yet. A draft is kept in this browser as soon as you change it.");
  open("Drafts", rows.length ? make("ul", {}, ...rows) : none);
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = `data:text/yaml;charset=utf-8,${encodeURIComponent(text)}`;
  make("a", { href, download: `${name.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, "-")}.yaml` }).click();
}

/** @param {import("./bench.js").Bench} bench */
export function offerSharing({ draft, shown, isStale }) {
  const whole = isStale ? undefined : shown.whole;
  const name = shown.rules?.name ?? "rules";
  /**
   * @param {string} label
   * @param {string} about
   * @param {(() => unknown) | undefined} act
   */
  const choice = (label, about, act) => {
    const onclick = () => {
      dialog.close();
      act?.();
    };
    const parts = [make("strong", {}, label), make("span", {}, act ? about : "The board is not a puzzle yet.")];
    return make("button", { type: "button", disabled: !act, onclick }, ...parts);
  };
  const sharePlay = whole && (async () => share(await puzzleAddress(whole)));
  const savePuzzle = whole && (() => download(`${name} puzzle`, whole.file));
  const dialog = open(
    "Share",
    make(
      "div",
      { className: "studio-crib" },
      choice("Link to play", "The puzzle, with its rules inside.", sharePlay),
      choice("Link to this draft", "It opens a copy in the studio.", async () =>
        share(await sharedAddress(draft.texts)),
      ),
      choice("Download the rules", "A rule file.", () => download(name, draft.texts.rules)),
      choice("Download the puzzle", "A puzzle file, with its rules inside.", savePuzzle),
    ),
  );
}
