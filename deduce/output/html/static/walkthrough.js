// What the keys, the buttons and a finger do on a walkthrough.

import { byId, frameOf, Player } from "./player.js";

const player = new Player();

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => player.move(-1),
  ArrowRight: () => player.move(1),
  Home: () => player.go(0),
  End: () => player.go(player.film.frames.length - 1),
  Enter: () => player.enter(),
  k: () => player.nextKey(),
};

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target }) {
  if (key !== "Enter") return target === player.scrubber;
  if (target === byId("next") && player.whatIf) return false;
  return target instanceof Element && target.matches("a, button, summary");
}

/** @param {MouseEvent} event */
function chooseStep(event) {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a");
  const item = target.closest("li[id]");
  if (link && /^#f\d+$/.test(link.hash)) {
    event.preventDefault();
    player.go(Number(link.hash.slice(2)));
  } else if (item && !link) {
    const isOpening = target.matches("details:not([open]) > summary");
    if (isOpening) event.preventDefault();
    player.go(frameOf(item) + Number(isOpening), false);
  }
}

document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || isTaken(event) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
// A control that kept the focus after a click would take the next Enter.
document.addEventListener("click", ({ detail, target }) => {
  const control = target instanceof Element && target.closest("a, button, summary");
  if (detail && control instanceof HTMLElement) control.blur();
});

byId("previous").onclick = KEYS.ArrowLeft;
byId("next").onclick = KEYS.ArrowRight;
byId("key").onclick = KEYS.k;
byId("steps").onclick = chooseStep;
byId("bars").onclick = ({ offsetX }) => {
  const stop = player.stops[Math.floor((offsetX / byId("bars").clientWidth) * player.stops.length)];
  if (stop) player.go(frameOf(stop));
};
player.scrubber.oninput = () => player.go(frameOf(player.stops[player.scrubber.valueAsNumber]));
document.getElementById("pencil")?.addEventListener("change", ({ target }) => {
  byId("board").classList.toggle("no-pencil", !(target instanceof HTMLInputElement && target.checked));
});

byId("board").onclick = (event) => {
  const key = player.markNear(event);
  if (key !== null) player.explain(key);
};
byId("board").onpointermove = (event) => player.board.pointAt(player.markNear(event));
byId("board").onpointerleave = () => player.board.pointAt(null);

addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
});
player.go(Number(/^#f(\d+)$/.exec(location.hash)?.[1] ?? 0), location.hash !== "");
