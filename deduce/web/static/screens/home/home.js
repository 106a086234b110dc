// The front page.

import { fromShelf } from "../../engine/shelf.js";
import { make } from "../../parts/dom.js";
import { yourCourses } from "../course/progress.js";
import { gallery } from "./gallery.js";
import { Inbox } from "./inbox.js";
import { YourPuzzles } from "./yours.js";

const FIRST_PUZZLE = "#/play/sudoku-easy";

function welcome() {
  return make(
    "div",
    { className: "welcome" },
    make("h1", {}, "Pencil puzzles, with hints that ", make("em", {}, "say why")),
    make(
      "p",
      { className: "quiet" },
      "Bring a puzzle from puzz.link, SudokuPad or Penpa+, or pick one below. ",
      "When you are stuck, a hint starts from your own marks and gives its reasons.",
    ),
    make(
      "p",
      { className: "controls" },
      make("a", { className: "button", href: FIRST_PUZZLE }, "Try a sudoku"),
      make("a", { className: "button", href: "#/studio" }, "Invent a genre"),
    ),
  );
}

/** @param {import("../../main.js").Visit} visit */
export async function show({ root, query, signal }) {
  const { genres, own } = await fromShelf("catalogue.json");
  signal.throwIfAborted();
  const inbox = new Inbox(genres, own, signal);
  const yours = new YourPuzzles(genres, signal);
  inbox.addEventListener("read", () => yours.refresh());
  root.className = "home column";
  root.append(
    make("div", { className: "hero" }, welcome(), inbox.element),
    yourCourses(),
    yours.element,
    gallery(genres),
  );
  const text = query.get("text");
  if (text) {
    // Or the Back button would lead here, and on to the puzzle again.
    history.replaceState(null, "", "#/");
    inbox.takeText(text);
  }
}
