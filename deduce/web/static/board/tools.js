// The ways of marking that a board offers, and the one that is in hand.

import { capitalised } from "../parts/values.js";

/**
 * @typedef {import("./layers.js").Layer} Layer
 *
 * @typedef {object} Tool
 * @property {Layer} layer
 * @property {string} name
 * @property {"write" | "corners" | "notes" | "deny" | "erase" | "brush" | "fine-brush"} does
 * @property {string[]} rungs What a brush says of a place, each time that it is drawn over it.
 * @property {string} [meaning] In words, if its name is a sign.
 */

/**
 * Where there are more than two values, fine brushes say what the usual two can't.
 * @param {Layer} layer
 * @returns {Tool[]}
 */
function brushes(layer) {
  const { choices, values } = layer;
  const groups = choices.length > 1 ? [choices.slice(0, -1), choices.slice(-1)] : [choices];
  const usual = groups.map((group) => ({
    name: capitalised(layer.kind === "line" ? group[0].label : group.map(({ label }) => label).join(", ")) || "Draw",
    rungs: group.map(({ says }) => says),
  }));
  const every = [
    ...values.map(({ name, sign }) => ({ name: `=${sign}`, meaning: `Exactly ${sign}`, rungs: [`=${name}`] })),
    ...values.map(({ name, sign }) => ({ name: `≠${sign}`, meaning: `Not ${sign}`, rungs: [`<>${name}`] })),
  ];
  const fine = values.length > 2 ? every.filter(({ rungs }) => !choices.some(({ says }) => says === rungs[0])) : [];
  return [
    ...usual.map((brush) => /** @type {Tool} */ ({ ...brush, layer, does: "brush" })),
    ...fine
      .sort((one, other) => one.meaning.localeCompare(other.meaning))
      .map((brush) => /** @type {Tool} */ ({ ...brush, layer, does: "fine-brush" })),
  ];
}

/**
 * @param {Layer} layer
 * @param {boolean} strikes
 * @returns {Tool[]}
 */
function toolsOf(layer, strikes) {
  /** @type {(name: string, does: Tool["does"]) => Tool} */
  const tool = (name, does) => ({ layer, name, does, rungs: [] });
  const deny = tool("Rule out", "deny");
  if (layer.kind === "line" || layer.kind === "cycle") return brushes(layer);
  if (layer.kind === "paint") return [tool("Paint", "write"), tool("Erase", "erase"), deny];
  if (!layer.takesNotes) return [tool("Mark", "write"), deny];
  return [tool("Digit", "write"), strikes ? deny : tool("Corner", "corners"), tool("Centre", "notes")];
}

/** It fires "change". */
export class Tools extends EventTarget {
  /**
   * @param {Layer[]} layers
   * @param {boolean} strikes
   */
  constructor(layers, strikes) {
    super();
    this.layers = layers;
    this.all = layers.flatMap((layer) => toolsOf(layer, strikes));
    this.inHand = this.all[0];
  }

  /** @param {Layer} layer */
  of(layer) {
    return this.all.filter((tool) => tool.layer === layer);
  }

  /**
   * The other button swaps a layer's first two tools.
   * @param {Tool} tool
   */
  other(tool) {
    const [first, second = first] = this.of(tool.layer);
    return tool === second ? first : second;
  }

  /** @param {Tool} tool */
  take(tool) {
    this.inHand = tool;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} step */
  turn(step) {
    this.take(this.all[(this.all.indexOf(this.inHand) + step + this.all.length) % this.all.length]);
  }
}
