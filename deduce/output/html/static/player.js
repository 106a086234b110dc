// Keeps the board and the list of steps at the same frame.

import { Board } from "./board.js";
import { Film } from "./film.js";

const LONGEST_SPOKEN = 600;

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {Element} item */
export function frameOf(item) {
  return Number(item.id.slice(1));
}

/** @param {number} frame */
function itemOf(frame) {
  return byId(`f${frame}`);
}

export class Player {
  film = new Film(JSON.parse(byId("film").textContent ?? ""));
  board = new Board(/** @type {SVGSVGElement} */ (byId("board").firstElementChild));
  scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  /** The chapters, or the steps if it has none. */
  stops = [...byId("steps").children];
  current = 0;

  /** @param {number} frame */
  go(frame, mayScroll = true) {
    const { frames } = this.film;
    if (!frames[frame]) return;
    itemOf(this.current).removeAttribute("aria-current");
    this.current = frame;
    const item = itemOf(frame);
    item.setAttribute("aria-current", "step");
    for (const fold of byId("steps").querySelectorAll("details")) fold.open ||= fold.contains(item);
    this.board.show(this.film.marksAt(frame));
    byId("board").classList.toggle("ghost", Boolean(frames[frame].ghost));
    this.scrubber.valueAsNumber = this.stops.findIndex((stop) => stop.contains(item));
    byId("previous").toggleAttribute("disabled", frame === 0);
    byId("next").toggleAttribute("disabled", frame === frames.length - 1);
    byId("spoken").textContent = (item.textContent ?? "").slice(0, LONGEST_SPOKEN);
    byId("answer").textContent = "";
    if (mayScroll) this.#reveal(item);
  }

  /**
   * Passes over the inside of a chapter or what-if that is shut.
   * @param {number} by
   */
  move(by) {
    let frame = this.current + by;
    while (this.film.frames[frame] && itemOf(frame).closest("details:not([open])")) frame += by;
    this.go(frame);
  }

  nextKey() {
    const keys = this.stops.filter((stop) => stop.classList.contains("key")).map(frameOf);
    this.go(keys.find((frame) => frame > this.current) ?? keys[0]);
  }

  /** The supposition of the what-if that this step is, or that this chapter tells. */
  get whatIf() {
    return itemOf(this.current).querySelector(".what-if li[id]");
  }

  /** Goes into a what-if or a chapter, and otherwise on. */
  enter() {
    const inside = this.whatIf ?? itemOf(this.current).querySelector("li[id]");
    if (inside) this.go(frameOf(inside));
    else this.move(1);
  }

  /** @param {{x: number, y: number}} point */
  markNear(point) {
    return this.board.markNear(point, (key) => this.film.isMark(key, this.current));
  }

  /**
   * Goes to the step that made a mark.
   * @param {number} key
   */
  explain(key) {
    // A chapter's picture shows marks that the steps inside it make.
    const own = [...itemOf(this.current).querySelectorAll(".chapter > div > details > ol > li")].map(frameOf);
    const ahead = own.findLast((frame) => this.film.frames[frame].made?.includes(key));
    const origin = ahead ?? this.film.origin(key, this.current);
    if (origin) this.go(origin);
    else byId("answer").textContent = "No step made that mark: it comes with the puzzle.";
  }

  /** @param {HTMLElement} item */
  #reveal(item) {
    // On a phone the board sits above the list, which leaves room for little more than one step.
    const isStacked = matchMedia("(max-width: 46rem)").matches;
    item.style.scrollMarginTop = isStacked ? `${byId("stage").offsetHeight}px` : "";
    item.scrollIntoView({ block: isStacked ? "start" : "nearest" });
  }
}
