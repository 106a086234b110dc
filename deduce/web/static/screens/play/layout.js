// A board with its heading, pad, coach and rules: all in view at once, on a phone or a wide screen.

import { ask } from "../../engine/engine.js";
import { button, drawn, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";
import { exampleOf } from "../home/pictures.js";

/** @typedef {import("../../board/board.js").Opened} Opened */

/**
 * A button, and the sheet that it opens over the screen.
 * @param {string} label
 * @param {string} className
 * @param {HTMLElement[]} children
 */
export function sheet(label, className, ...children) {
  const element = make("div", { className: `${className} card`, popover: "auto" }, ...children);
  const opener = make("button", { type: "button", className: `${className}-opener` }, label);
  opener.popoverTargetElement = element;
  return { opener, element };
}

/**
 * A puzzle that brings its own rules has no genre's page.
 * @param {Opened} opened
 */
export function hasOwnRules({ puzzle }) {
  return "ruleset" in puzzle;
}

/**
 * It is fetched when it is first opened, since a user's rules must have one made.
 * @param {Opened} opened
 * @param {AbortSignal} leaving
 */
function solvedExample(opened, leaving) {
  /** @param {AbortSignal} signal */
  const find = async (signal) =>
    hasOwnRules(opened)
      ? ask("example", { puzzle: opened.puzzle }, signal)
      : { example: await exampleOf(opened.genre.id) };
  const boards = make("div", { className: "play-example" });
  const details = make("details", {}, make("summary", {}, "A solved example"), boards);
  details.ontoggle = async () => {
    if (!details.open || boards.hasChildNodes()) return;
    const reply = await working("Finding an example", find, leaving);
    if (!reply) return;
    const { example } = reply;
    if (!example) return boards.replaceChildren(make("p", {}, "No small puzzle was found for these rules."));
    boards.replaceChildren(drawn(example.question), drawn(example.answer), make("p", {}, example.note));
    boards.scrollIntoView({ block: "nearest" });
  };
  return details;
}

/** @param {Opened} opened */
export function rulesOf({ heading }) {
  return `${heading.rules} ${heading.note}`.trim();
}

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {HTMLElement} parts.subtitle
 * @param {HTMLElement[]} parts.tools They stand beside the title.
 * @param {Opened} parts.opened
 * @param {import("../../board/board.js").PlayBoard} parts.board
 * @param {import("./coach.js").Coach} parts.coach
 * @param {AbortSignal} signal
 */
export function layOut({ title, subtitle, tools, opened, board, coach }, signal) {
  const rules = sheet(
    "Rules",
    "play-rules",
    button("Close", () => rules.element.hidePopover(), { className: "play-rules-closer" }),
    make("h2", {}, "Rules"),
    make("p", {}, rulesOf(opened)),
    solvedExample(opened, signal),
    make("details", {}, make("summary", {}, "How to mark the board"), board.help),
    make("p", { className: "quiet" }, `${opened.heading.genre} ${opened.heading.notation}`),
  );
  const names = make("div", {}, make("h1", { title }, title), subtitle);
  return make(
    "div",
    { className: "play" },
    make("header", {}, names, rules.opener, ...tools),
    make("div", { className: "play-board" }, board.stage),
    make("div", { className: "play-pad" }, board.pad),
    coach.element,
    rules.element,
  );
}
