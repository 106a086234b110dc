// From an address to a puzzle and this browser's game of it.

import { unpack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { fromShelf } from "../../engine/shelf.js";
import { gameCalled, gameOf, noMarks } from "../../games/games.js";
import { gameAddress } from "../../games/links.js";

/** @param {import("../../main.js").Visit} visit */
export async function openGame({ name, query, signal }) {
  const opened = name
    ? await fromShelf(`puzzles/${name}.json`)
    : await ask("open", { text: JSON.stringify(await unpack(query.get("puzzle") ?? "")) }, signal);
  const marks = query.get("marks");
  const marking = marks ? await unpack(marks) : { ...noMarks(), marks: opened.marks };
  const game = gameCalled(query.get("game") ?? "") ?? gameOf(opened.puzzle, marking, name || undefined);
  history.replaceState(null, "", await gameAddress(game));
  return { opened, game };
}
