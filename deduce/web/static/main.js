// Shows the screen that the address names.

import { readAddress } from "./address.js";
import { startEngine } from "./engine/engine.js";
import { migrate } from "./games/migration.js";
import { byId, make } from "./parts/dom.js";
import { causeOf, isCancelled } from "./parts/notices.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root The screen's own element. It is on the page, and empty.
 * @property {string} name What follows the screen in the address, such as a genre's id.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the user leaves the screen.
 */

/** @type {Map<string, () => Promise<{show: (visit: Visit) => Promise<void>}>>} */
const SCREENS = new Map([
  ["", () => import("./screens/home/home.js")],
  ["course", () => import("./screens/course/course.js")],
  ["genre", () => import("./screens/genre/genre.js")],
  ["play", () => import("./screens/play/play.js")],
  ["practice", () => import("./screens/practice/practice.js")],
  ["studio", () => import("./screens/studio/studio.js")],
]);

let leaving = new AbortController();

/** @param {string} cause */
function deadEnd(cause) {
  const back = make("a", { href: "#/" }, "Go to the puzzles");
  return make(
    "div",
    { className: "column" },
    make("h1", {}, "This can't be opened"),
    make("p", { role: "alert" }, cause),
    back,
  );
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { screen, name, query } = readAddress();
  const root = make("div", { ariaBusy: "true" });
  byId("screen").replaceChildren(root);
  document.title = "deduce";
  scrollTo(0, 0);
  try {
    const load = SCREENS.get(screen);
    if (!load) throw new Error("there is no page at this address");
    const { show } = await load();
    if (!signal.aborted) await show({ root, name, query, signal });
  } catch (error) {
    if (!isCancelled(error)) root.replaceChildren(deadEnd(causeOf(error)));
  }
  root.ariaBusy = "false";
}

migrate();
addEventListener("hashchange", route);
route();
startEngine();
