// Turns a mouse, a pen and fingers into strokes, and two fingers into a pinch.

import { beginStroke } from "./strokes.js";

const MIDDLE_BUTTON = 1;
const OTHER_BUTTON = 2;
// A finger marks nothing until it lifts or moves this many pixels, since a second may be on its way.
const FINGER_SLIP = 8;

/** @param {PointerEvent[]} pointers */
function spread(pointers) {
  const [one, other = one] = pointers;
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    width: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
  };
}

export class Pointers {
  #desk;
  /** The latest event of each that is down. @type {Map<number, PointerEvent>} */
  #down = new Map();
  /** The press that is marking the board, unless the board is being moved. @type {PointerEvent | undefined} */
  #press;
  /** @type {import("./strokes.js").Stroke | undefined} */
  #stroke;

  /** @param {import("./board.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const { svg } = desk.view;
    svg.addEventListener("pointerdown", (event) => this.#pressed(event));
    svg.addEventListener("pointermove", (event) => this.#moved(event));
    svg.addEventListener("pointerup", (event) => this.#lifted(event));
    svg.addEventListener("pointercancel", (event) => {
      this.#down.delete(event.pointerId);
      this.#abandon();
    });
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    // Or Chrome takes a fast stroke for a fling, and swallows the next tap on a button.
    svg.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    this.#desk.view.svg.setPointerCapture(event.pointerId);
    if (event.isPrimary) {
      this.#down.clear();
      this.#stroke = undefined;
    }
    this.#down.set(event.pointerId, event);
    if (this.#down.size > 1 || event.button === MIDDLE_BUTTON) return this.#abandon();
    this.#press = event;
    if (event.pointerType !== "touch") this.#begun(event);
  }

  /** @param {PointerEvent} press */
  #begun(press) {
    this.#stroke ??= beginStroke(this.#desk, {
      point: this.#desk.view.pointOf(press),
      isOther: press.button === OTHER_BUTTON,
      adds: press.shiftKey || press.ctrlKey || press.metaKey,
    });
    return this.#stroke;
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    if (!this.#down.has(event.pointerId)) return;
    const { view } = this.#desk;
    const before = spread([...this.#down.values()]);
    this.#down.set(event.pointerId, event);
    if (!this.#press) {
      const now = spread([...this.#down.values()]);
      view.zoomBy(now.width / before.width, before, now);
    } else if (this.#stroke || spread([this.#press, event]).width > FINGER_SLIP) {
      const stroke = this.#begun(this.#press);
      // A slow page is sent one event for many, and the corners of the path are among those.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) stroke.moveTo(view.pointOf(each));
    }
  }

  /** @param {PointerEvent} event */
  #lifted(event) {
    this.#down.delete(event.pointerId);
    if (this.#press) this.#begun(this.#press).end();
    this.#press = this.#stroke = undefined;
  }

  #abandon() {
    this.#stroke?.cancel();
    this.#press = this.#stroke = undefined;
  }
}
