// The screen on which a puzzle is played.

import { addressOf } from "../../address.js";
import { PlayBoard } from "../../board/board.js";
import { homeOf, noteAttempt } from "../../games/courses.js";
import { gameCalled, isKept, save } from "../../games/games.js";
import { Position } from "../../games/position.js";
import { make } from "../../parts/dom.js";
import { courseAddress } from "../course/progress.js";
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
 * @param {{href: string, words: string}} onward
 * @param {string | null} caveat
 */
function onceSolved({ href, words }, caveat) {
  const next = make("a", { className: "button primary", href }, words);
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
  const { opened, game, source, exercise } = await openGame(visit);
  const position = Position.keptAs(game, signal);
  const tools = await menu(opened, source, position, signal);
  const another = hasOwnRules(opened) ? await studioAddress(opened) : addressOf(`genre/${opened.genre.id}`);
  const home = homeOf(exercise);
  const onward = home
    ? { href: courseAddress(home.course, home.lesson), words: "Back to the course" }
    : { href: another, words: "Another puzzle" };
  signal.throwIfAborted();
  if (home) noteAttempt(exercise, { game: game.id });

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
  const whence = home ? home.course.title : `${opened.genre.name}, ${opened.size.join("×")}`;
  const subtitle = make("a", { className: "quiet", href: onward.href }, whence);
  const screen = layOut({ title, subtitle, tools, opened, board, coach }, signal);
  board.addEventListener("judged", () => {
    const { isSolved, caveat } = board.verdict;
    record(game.id, isSolved);
    if (home && isSolved) noteAttempt(exercise, { isDone: true });
    if (isSolved === screen.classList.contains("is-solved")) return;
    screen.classList.toggle("is-solved", isSolved);
    coach.resting = isSolved ? onceSolved(onward, caveat) : whilePlaying(opened, warning);
    if (isSolved || !coach.hasSlides) coach.rest();
  });
  document.title = `${title} · deduce`;
  root.append(screen);
}
