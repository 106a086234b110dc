// Says what was in a paste or a file, unless that was one thing which could simply be opened.

import { addressOf, pack } from "../../address.js";
import { gameOf, noMarks, save } from "../../games/games.js";
import { gameAddress } from "../../games/links.js";
import { button, make } from "../../parts/dom.js";
import { namesOf } from "./yours.js";

/**
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {import("./reading.js").Found} Found
 * @typedef {import("./reading.js").Refused} Refused
 * @typedef {import("./gallery.js").Card} Card
 */

// A larger collection would bury the player's own games, and fill the browser's store.
const MOST_KEPT = 50;
const ROWS_AT_A_TIME = 100;
const WHAT_TO_PASTE =
  "Paste a link from puzz.link, SudokuPad, f-puzzles or Penpa+, a sudoku's 81 digits, or a grid with a row on each " +
  "line and a dot for each blank.";

/** @param {Found} found */
function keep({ puzzle, marks }) {
  return gameOf(puzzle, { ...noMarks(), marks });
}

/** @param {Reading} reading */
function puzzlesIn({ entries }) {
  return entries.filter((entry) => "puzzle" in entry);
}

/**
 * Where it leads, if it holds one thing and no fault.
 * @param {Reading} reading
 */
export async function destination(reading) {
  if (reading.rules) return addressOf("studio", { rules: await pack(reading.rules) });
  const [only] = puzzlesIn(reading);
  return only && reading.entries.length === 1 ? gameAddress(keep(only)) : reading.address;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} row
 * @param {string} className
 */
function longList(items, row, className) {
  const list = make("ul", { className });
  const showMore = () => {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + ROWS_AT_A_TIME).map((item) => make("li", {}, row(item))));
    more.hidden = list.children.length === items.length;
  };
  const more = button("Show more", showMore);
  showMore();
  return items.length ? [list, more] : [];
}

/**
 * @param {Found[]} puzzles
 * @param {Card[]} genres
 */
function collection(puzzles, genres) {
  if (!puzzles.length) return [];
  const areKept = puzzles.length <= MOST_KEPT;
  const now = Date.now();
  if (areKept) for (const [index, found] of puzzles.entries()) save({ ...keep(found), playedAt: now - index });
  const count = puzzles.length === 1 ? "1 puzzle" : `${puzzles.length.toLocaleString()} puzzles`;
  const said = areKept
    ? `${count} added to your puzzles.`
    : `${count}. Each one that you open is added to your puzzles.`;
  /** @param {Found} found */
  const row = (found) => {
    const { title, genre } = namesOf(found.puzzle, genres);
    const opener = button(title, async () => location.assign(await gameAddress(keep(found))));
    opener.append(" ", make("small", { className: "quiet" }, genre));
    return opener;
  };
  return [make("p", {}, said), ...longList(puzzles, row, "controls")];
}

/** @param {Refused[]} refused */
function faults(refused) {
  /** @param {Refused} fault */
  const row = ({ name, problem }) => make("span", {}, make("b", {}, name && `${name}: `), problem);
  return longList(refused, row, "faults error");
}

/**
 * @param {Reading} reading
 * @param {Card[]} genres
 * @param {(genre: string) => void} readAs
 */
function genreQuestion({ fits }, genres, readAs) {
  const likely = genres.filter(({ id }) => fits.includes(id));
  const choices = likely.map(({ id, name }) => button(name, () => readAs(id)));
  const other = make("select", { ariaLabel: "Its genre", onchange: () => readAs(other.value) });
  other.append(new Option(likely.length ? "Another genre…" : "Choose its genre…", ""));
  other.append(...genres.map(({ id, name }) => new Option(name, id)));
  const likelihood = likely.length === 1 ? "but it looks like this one" : "and could be any of these";
  const question = likely.length
    ? make("p", {}, make("b", {}, "Which genre is this?"), ` It doesn't say, ${likelihood}.`)
    : make("p", {}, "If it is a puzzle already, choose its genre.");
  return [question, make("div", { className: "controls" }, ...choices, other)];
}

/**
 * @param {Reading} reading
 * @param {Card[]} genres
 * @param {(genre: string) => void} readAs
 */
export async function findings(reading, genres, readAs) {
  const { file, entries, fits } = reading;
  const panel = make("div", { className: "finding" }, ...(file.name ? [make("h3", {}, file.name)] : []));
  const href = await destination(reading);
  if (href) {
    panel.append(make("a", { href }, reading.rules ? "Open these rules in the studio" : "Open it"));
    return panel;
  }
  const puzzles = puzzlesIn(reading);
  const refused = entries.filter((entry) => "problem" in entry);
  const needsGenre = refused.some((fault) => fault.needsGenre);
  const isOnlyUnnamed = needsGenre && entries.length === 1;
  const isHopeless = !puzzles.length && !fits.length;
  panel.append(...collection(puzzles, genres));
  if (puzzles.length && refused.length) panel.append(make("p", {}, `${refused.length} could not be read:`));
  if (isHopeless) panel.append(make("p", {}, make("b", {}, "No puzzle could be read from that.")));
  if (!isOnlyUnnamed) panel.append(...faults(refused));
  if (isHopeless) panel.append(make("p", { className: "quiet" }, WHAT_TO_PASTE));
  if (needsGenre) panel.append(...genreQuestion(reading, genres, readAs));
  return panel;
}
