// The screen on which a puzzle is played.

import { addressOf } from "../../address.js";
import { PlayBoard } from "../../board/board.js";
import { gameCalled, isKept, save } from "../../games/games.js";
import { Position } from "../../games/position.js";
import { make } from "../../parts/dom.js";
import { Coach } from "./coach.js";
import { Hints } from "./hints.js";
import { hasOwnRules, layOut, rulesOf } from "./layout.js";
import { menu, studioAddress } from "./menu.js";
import { openGame } from "./opening.js";

/** @typedef {import("../../board/board.js").Opened} Opened */

const UNKEPT = "This browser is not keeping your marks. To come back to them, use More, then Share my position.";

/**
 * On a phone, the rules are here too, since there is no room for them elsewhere.
 * @param {Opened} opened
 * @param {HTMLElement} warning
 */
function whilePlaying(opened, warning) {
  return [
    warning,
    make("p", { className: "quiet on-a-phone" }, rulesOf(opened)),
    make(
      "p",
      { className: "quiet on-a-desk" },
      "Stuck? A hint shows where to look, then the technique, then the step.",
    ),
  ];
}

/**
 * @param {string} another The address at which to find one.
 * @param {string | null} caveat
 */
function onceSolved(another, caveat) {
  const next = make("a", { className: "button primary", href: another }, "Another puzzle");
  return [make("div", { className: "play-solved" }, make("h2", {}, "Solved!"), next), make("p", {}, caveat ?? "")];
}

/**
 * @param {string} id
 * @param {boolean} isSolved
 */
function record(id, isSolved) {
  const game = gameCalled(id);
  if (game && Boolean(game.isSolved) !== isSolved) save({ ...game, isSolved });
}

/** @param {KeyboardEvent} event */
function asksForHint({ key, target }) {
  return key === "?" && !(target instanceof Element && target.closest("input, dialog"));
}

/** @param {import("../../main.js").Visit} visit */
export async function show(visit) {
  const { root, signal } = visit;
  const { opened, game, source } = await openGame(visit);
  const position = Position.keptAs(game, signal);
  const tools = await menu(opened, source, position, signal);
  const another = hasOwnRules(opened) ? await studioAddress(opened) : addressOf(`genre/${opened.genre.id}`);
  signal.throwIfAborted();

  const board = new PlayBoard(opened, position, signal);
  const coach = new Coach(board);
  const hints = new Hints(opened.puzzle, position, board, coach, signal);
  addEventListener("keydown", (event) => asksForHint(event) && hints.more(), { signal });

  const warning = make("p", { className: "error", hidden: isKept(game.id) }, UNKEPT);
  position.addEventListener("change", () => {
    warning.hidden = isKept(game.id);
  });
  coach.resting = whilePlaying(opened, warning);
  coach.rest();

  const title = opened.heading.title || opened.genre.name;
  const subtitle = make("a", { className: "quiet", href: another }, `${opened.genre.name}, ${opened.size.join("×")}`);
  const screen = layOut({ title, subtitle, tools, opened, board, coach }, signal);
  board.addEventListener("judged", () => {
    const { isSolved, caveat } = board.verdict;
    record(game.id, isSolved);
    if (isSolved === screen.classList.contains("is-solved")) return;
    screen.classList.toggle("is-solved", isSolved);
    coach.resting = isSolved ? onceSolved(another, caveat) : whilePlaying(opened, warning);
    if (isSolved || !coach.hasSlides) coach.rest();
  });
  document.title = `${title} · deduce`;
  root.append(screen);
}
