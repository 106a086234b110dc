// Messages that float over the page, and long work that can be cancelled from one.

import { button, byId, make } from "./dom.js";

const MILLISECONDS_SHOWN = 4000;
// Work that ends sooner than this needs no notice.
const MILLISECONDS_UNNOTICED = 400;

/** @param {unknown} error */
export function isCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * As a sentence.
 * @param {unknown} error
 */
export function causeOf(error) {
  const cause = error instanceof Error ? error.message : String(error);
  return /[.?!]$/.test(cause) ? `Sorry: ${cause}` : `Sorry: ${cause}.`;
}

/**
 * With controls, it stays until it is removed.
 * @param {string} text
 * @param {HTMLElement[]} controls
 */
export function notice(text, ...controls) {
  const element = make("div", { className: "notice" }, make("span", {}, text), ...controls);
  byId("notices").append(element);
  if (!controls.length) setTimeout(() => element.remove(), MILLISECONDS_SHOWN);
  return element;
}

/** @param {unknown} error */
export function report(error) {
  if (isCancelled(error)) return;
  const element = notice(
    causeOf(error),
    button("Close", () => element.remove()),
  );
  element.classList.add("error");
}

/**
 * Runs work behind a notice with a Cancel button. Gives null if it is cancelled, or fails and says why.
 * @template Result
 * @param {string} doing Such as "Making a puzzle".
 * @param {(signal: AbortSignal) => Promise<Result>} work
 * @param {AbortSignal} [leaving] Cancels it too.
 * @returns {Promise<Result | null>}
 */
export async function working(doing, work, leaving) {
  const cancelling = new AbortController();
  /** @type {HTMLElement | undefined} */
  let shown;
  const timer = setTimeout(() => {
    shown = notice(
      `${doing}…`,
      button("Cancel", () => cancelling.abort()),
    );
  }, MILLISECONDS_UNNOTICED);
  try {
    return await work(leaving ? AbortSignal.any([cancelling.signal, leaving]) : cancelling.signal);
  } catch (error) {
    report(error);
    return null;
  } finally {
    clearTimeout(timer);
    shown?.remove();
  }
}
