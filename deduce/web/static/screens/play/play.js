// The screen on which a puzzle is played.

import { PlayBoard } from "../../board/board.js";
import { Position } from "../../games/position.js";
import { make } from "../../parts/dom.js";
import { openGame } from "./opening.js";

/** @param {import("../../main.js").Visit} visit */
export async function show(visit) {
  const { root, signal } = visit;
  const { opened, game } = await openGame(visit);
  const board = new PlayBoard(opened, Position.keptAs(game, signal), signal);
  const solved = make("p", { role: "status" });
  board.addEventListener("judged", () => {
    solved.textContent = board.verdict.isSolved ? "Solved!" : "";
  });
  root.className = "play";
  root.append(make("div", { className: "play-board" }, board.stage), board.pad, solved, board.help);
}
