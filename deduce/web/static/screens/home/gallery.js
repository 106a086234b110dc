// Every genre as a card, under a filter.

import { addressOf } from "../../address.js";
import { make } from "../../parts/dom.js";
import { genrePicture } from "./pictures.js";

/**
 * @typedef {object} Card See genres.py.
 * @property {string} id
 * @property {string} name
 * @property {string} credit
 * @property {string} aim
 * @property {string} group
 */

const GROUPS = [
  { id: "own", heading: "Your rules" },
  { id: "invented", heading: "New inventions" },
  { id: "classic", heading: "Classics" },
];

/** @param {Card} genre */
function card({ id, name, credit, aim, group }) {
  const words = make("span", { className: "words" }, make("b", {}, name));
  if (credit && group !== "classic") words.append(make("small", { className: "credit" }, `by ${credit}`));
  words.append(make("span", { className: "quiet aim" }, aim));
  const href = addressOf(`genre/${encodeURIComponent(id)}`);
  return make("li", {}, make("a", { className: "tile", href }, genrePicture(id), words));
}

function invitation() {
  const aim = "Write rules of your own, place clues, and see at once how far logic gets.";
  const words = make("span", { className: "words" }, make("b", {}, "Your genre"));
  words.append(make("span", { className: "quiet aim" }, aim));
  const picture = make("span", { className: "picture", ariaHidden: "true" }, "+");
  return make("li", {}, make("a", { className: "tile invitation", href: "#/studio" }, picture, words));
}

/**
 * @param {Card} genre
 * @param {string} wanted
 */
function matches({ id, name, credit, aim }, wanted) {
  const said = [id, name, credit, aim].join(" ").toLowerCase();
  const words = wanted.toLowerCase().split(/\s+/);
  return words.every((word) => said.includes(word));
}

/** @param {Card[]} genres */
export function gallery(genres) {
  const cards = genres.map((genre) => ({ genre, element: card(genre) }));
  const inviting = invitation();
  const groups = GROUPS.map(({ id, heading }) => {
    const items = cards.filter(({ genre }) => genre.group === id).map(({ element }) => element);
    const list = make("ul", { className: `tiles ${id}` }, ...items);
    if (id === "invented") list.append(inviting);
    return { items, element: make("div", { className: "group" }, make("h3", {}, heading), list) };
  });
  const none = make("p", { className: "quiet", role: "status" });
  const filter = make("input", { type: "search", placeholder: "Filter: loop, shade…" });
  filter.ariaLabel = "Filter the genres";
  const update = () => {
    for (const { genre, element } of cards) element.hidden = !matches(genre, filter.value);
    for (const { items, element } of groups) element.hidden = items.every((item) => item.hidden);
    inviting.hidden = Boolean(filter.value);
    const invent = make("a", { href: "#/studio" }, "Invent it in the studio.");
    none.replaceChildren(...(groups.every(({ element }) => element.hidden) ? ["No genre matches that. ", invent] : []));
  };
  filter.oninput = update;
  update();
  const header = make("header", {}, make("h2", {}, `${genres.length} genres`), filter);
  const sections = groups.map(({ element }) => element);
  return make("section", { className: "gallery", ariaLabel: "Genres" }, header, ...sections, none);
}
