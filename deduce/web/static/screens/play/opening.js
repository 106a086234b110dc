// From an address to a puzzle and this browser's game of it.

import { unpack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { fromShelf } from "../../engine/shelf.js";
import { gameCalled, gameOf, noMarks } from "../../games/games.js";
import { puzzleAddress, unpackMarking } from "../../games/links.js";

/** @param {import("../../main.js").Visit} visit */
export async function openGame({ name, query, signal }) {
  const packed = query.get("puzzle");
  if (!name && !packed) throw new Error("this link names no puzzle");
  const linked = name ? null : JSON.stringify(await unpack(packed ?? ""));
  /** @type {import("../../board/board.js").Opened} */
  const opened = linked ? await ask("open", { text: linked }, signal) : await fromShelf(`puzzles/${name}.json`);

  // A game that was kept long ago may spell its puzzle as the link does, and not as the engine now would.
  const spellings = [linked, JSON.stringify(opened.puzzle)];
  const named = gameCalled(query.get("game") ?? "");
  const own = named && spellings.includes(JSON.stringify(named.puzzle)) ? named : null;
  const marking = await markingOf(opened, query.get("marks"), signal);
  signal.throwIfAborted();
  const game = (query.has("marks") ? null : own) ?? gameOf(opened.puzzle, marking, name || undefined);

  const source = { puzzle: game.puzzle, bundled: name || game.bundled };
  const exercise = query.get("exercise") ?? "";
  const address = await puzzleAddress(source, exercise ? { game: game.id, exercise } : { game: game.id });
  signal.throwIfAborted();
  history.replaceState(null, "", address);
  return { opened, game, source, exercise };
}

/**
 * @param {import("../../board/board.js").Opened} opened
 * @param {string | null} packed
 * @param {AbortSignal} signal
 */
async function markingOf(opened, packed, signal) {
  if (!packed) return { ...noMarks(), marks: opened.marks };
  const marking = await unpackMarking(packed);
  // The engine refuses marks that the puzzle can't have, before they are kept.
  await ask("draw", { puzzle: opened.puzzle, ...marking }, signal);
  return marking;
}
