import { Board } from "./board.js";

const byId = (id) => document.getElementById(id);
const { drawings, frames } = JSON.parse(byId("film").textContent);
const board = new Board(byId("board").firstElementChild);
const steps = [...byId("steps").children];
const itemOf = (frame) => byId(`f${frame}`);
const frameOf = (item) => Number(item.id.slice(1));
let current = 0;

/** The frame, and then each that it follows. */
function history(frame) {
  const found = [];
  for (let at = frame; at !== null; at = frames[at].after) found.push(at);
  return found;
}

function marksAt(frame) {
  const marks = new Map();
  for (const coded of [
    ...history(frame)
      .reverse()
      .map((at) => frames[at].set),
    frames[frame].glow,
  ]) {
    for (let index = 0; index < coded.length; index += 2) marks.set(coded[index], drawings[coded[index + 1]]);
  }
  return marks;
}

function go(frame, scroll = true) {
  if (!frames[frame]) return;
  itemOf(current).removeAttribute("aria-current");
  const item = itemOf((current = frame));
  item.setAttribute("aria-current", "step");
  for (let fold = item.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  board.show(marksAt(frame));
  byId("board").classList.toggle("ghost", Boolean(frames[frame].ghost));
  byId("scrubber").value = steps.indexOf(item.closest("#steps > li"));
  byId("previous").disabled = frame === 0;
  byId("next").disabled = frame === frames.length - 1;
  byId("spoken").textContent = item.textContent.slice(0, 600);
  // On a phone the board sits above the list, which leaves room for little more than one step.
  if (scroll) item.scrollIntoView({ block: matchMedia("(max-width: 46rem)").matches ? "start" : "nearest" });
}

/** Passes over the inside of a chapter or what-if that is shut. */
function move(by) {
  let frame = current + by;
  while (frames[frame] && itemOf(frame).closest("details:not([open])")) frame += by;
  go(frame);
}

function nextKey() {
  const keys = steps.filter((step) => step.classList.contains("key")).map(frameOf);
  go(keys.find((frame) => frame > current) ?? keys[0]);
}

function openFold() {
  if (itemOf(current).querySelector("details")) go(current + 1);
}

const KEYS = {
  ArrowLeft: () => move(-1),
  ArrowRight: () => move(1),
  Home: () => go(0),
  End: () => go(frames.length - 1),
  Enter: openFold,
  k: nextKey,
};

document.addEventListener("keydown", (event) => {
  const isTaken = event.key === "Enter" ? event.target.matches("a, button, summary") : event.target.id === "scrubber";
  if (!KEYS[event.key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
byId("scrubber").previousElementSibling.onclick = ({ offsetX, currentTarget }) => {
  go(frameOf(steps[Math.floor((offsetX / currentTarget.clientWidth) * steps.length)]));
};
byId("previous").onclick = KEYS.ArrowLeft;
byId("next").onclick = KEYS.ArrowRight;
byId("key").onclick = nextKey;
byId("scrubber").oninput = (event) => go(frameOf(steps[event.target.value]));
byId("pencil")?.addEventListener("change", (event) => {
  document.querySelector("main").classList.toggle("no-pencil", !event.target.checked);
});
byId("steps").onclick = (event) => {
  const link = event.target.closest("a[href^='#f']");
  const item = event.target.closest("li[id]");
  if (link) {
    event.preventDefault();
    go(Number(link.hash.slice(2)));
  } else if (item && !event.target.closest("a")) {
    const isOpening = event.target.matches("summary") && !event.target.parentElement.open;
    if (isOpening) event.preventDefault();
    go(frameOf(item) + isOpening, false);
  }
};
byId("board").onclick = (event) => {
  const key = Number(event.target.closest("[data-key]")?.dataset.key);
  go(history(current).find((frame) => frames[frame].made?.includes(key)));
};
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
});
go(Number(/^#f(\d+)$/.exec(location.hash)?.[1] ?? 0), location.hash !== "");
