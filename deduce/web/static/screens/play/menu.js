// What a player does only now and then.

import { addressOf, pack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { positionAddress, puzzleAddress } from "../../games/links.js";
import { button, make } from "../../parts/dom.js";
import { notice, working } from "../../parts/notices.js";
import { share } from "../../parts/sharing.js";
import { view } from "../../parts/viewer.js";
import { hasOwnRules, sheet } from "./layout.js";

/** @typedef {import("../../board/board.js").Opened} Opened */

/** @param {Opened} opened */
export async function studioAddress({ puzzle }) {
  return addressOf("studio", { puzzle: await pack(puzzle) });
}

/**
 * @param {Opened} opened
 * @param {import("../../games/links.js").Named} source
 * @param {import("../../games/position.js").Position} position
 * @param {AbortSignal} leaving
 */
export async function menu(opened, source, position, leaving) {
  /**
   * @param {string} doing
   * @param {string} action
   * @param {string} title
   */
  async function read(doing, action, title) {
    const { marks, notes } = position.marking;
    const fields = { puzzle: opened.puzzle, marks, notes };
    const reply = await working(doing, (signal) => ask(action, fields, signal), leaving);
    if (reply) view(title, reply.html);
  }

  function restart() {
    position.restart();
    notice("The board is clear. Undo brings your marks back.");
  }

  const practice = make("a", { className: "button", href: addressOf(`practice/${opened.genre.id}`) }, "Practise");
  const made = sheet(
    "More",
    "play-menu",
    button("Explain from here", () => read("Writing it up", "walkthrough", "The rest of the solve")),
    button("Lessons", () => read("Gathering the lessons", "handbook", `How to solve ${opened.genre.name}`)),
    ...(hasOwnRules(opened) ? [] : [practice]),
    make("hr"),
    button("Share the puzzle", async () => share(await puzzleAddress(source))),
    button("Share my position", async () => share(await positionAddress(source, position.marking))),
    make("a", { className: "button", href: await studioAddress(opened) }, "Open in the studio"),
    make("hr"),
    button("Restart", restart, { className: "error" }),
  );
  made.element.onclick = () => made.element.hidePopover();
  return [made.opener, made.element];
}
