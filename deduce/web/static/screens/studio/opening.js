// From an address to a draft.
//   #/studio                               the last draft, if there is one
//   #/studio?from=GENRE[&empty=1]          a genre's rules, with a sample puzzle or an empty board
//   #/studio?draft=ID                      one of this browser's drafts
//   #/studio?rules=PACKED[&puzzle=PACKED]  a draft's two texts, or the mappings that they hold
//   #/studio?puzzle=PACKED                 a puzzle as the play screen has it, or as text in any format

import { addressOf, pack, unpack } from "../../address.js";
import { ask } from "../../engine/engine.js";
import { fromShelf } from "../../engine/shelf.js";
import { draftAddress, draftCalled, draftOf, savedDrafts } from "./drafts.js";

const FIRST_GENRE = "kurodoko";
const EMPTY_BOARD = "size: [6, 6]\n";

/**
 * JSON is YAML too.
 * @param {string} packed
 */
async function unpackedText(packed) {
  const value = await unpack(packed);
  return typeof value === "string" ? value.replaceAll(/\r\n?/g, "\n") : JSON.stringify(value, null, 2);
}

/**
 * @param {string | undefined} rules
 * @param {string | undefined} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<import("./drafts.js").Texts | null>}
 */
async function linkedTexts(rules, puzzle, signal) {
  if (rules) return { rules: await unpackedText(rules), puzzle: puzzle ? await unpackedText(puzzle) : EMPTY_BOARD };
  return puzzle ? ask("studio-take-in", { text: await unpackedText(puzzle) }, signal) : null;
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<import("./drafts.js").Texts & {shown?: import("./bench.js").Shown}>}
 */
export async function openDraft(query, signal) {
  const { draft, rules, puzzle, from, empty } = Object.fromEntries(query);
  const linked = await linkedTexts(rules, puzzle, signal);
  const stored = linked ? draftOf(linked) : draft ? draftCalled(draft) : !from && savedDrafts()[0];
  if (stored) {
    history.replaceState(null, "", draftAddress(stored.id));
    return stored;
  }
  if (linked) return linked;
  if (draft) throw new Error("that draft is not in this browser; to pass one on, use Share in the studio");
  const starter = await fromShelf(`starters/${encodeURIComponent(from ?? FIRST_GENRE)}.json`);
  return empty ? { rules: starter.rules, puzzle: starter.empty } : starter;
}

/** @param {import("./drafts.js").Texts} texts */
export async function sharedAddress({ rules, puzzle }) {
  return addressOf("studio", { rules: await pack(rules), puzzle: await pack(puzzle) });
}
