import { make } from "../../parts/dom.js";

/** @param {import("../../main.js").Visit} visit */
export async function show({ root }) {
  root.append(make("h1", {}, "home"));
}
