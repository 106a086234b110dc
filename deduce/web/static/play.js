import { Board } from "/_drawing/board.js";
import { Pen } from "./pen.js";
import { Position, placeOf, savedGames } from "./position.js";

const byId = (id) => document.getElementById(id);
const make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const HINTS = ["Hint", "Which technique?", "Show the step"];
const drawings = new Map();
let board, pen, position, task;
let hintsGiven = 0;
let latest = 0;

/** Gives nothing if it fails, or if something newer has been asked for since. */
async function ask(action, fields = {}) {
  const turn = ++latest;
  const known = position && { puzzle: position.puzzle, marks: position.marks, notes: position.notes, pencil: Boolean(task?.pencil) };
  document.body.ariaBusy = "true";
  let reply;
  try {
    const headers = { "Content-Type": "application/json" };
    reply = await (await fetch(`/_page/${action}`, { method: "POST", headers, body: JSON.stringify({ ...known, ...fields }) })).json();
  } catch {
    reply = { error: "the server is not answering; start it again with `deduce serve`" };
  }
  if (turn !== latest) return null;
  document.body.ariaBusy = "false";
  if (reply.error) say(`Sorry: ${reply.error}.`, true);
  return reply.error ? null : reply;
}

function say(text, isError = false) {
  Object.assign(byId("message"), { textContent: text ?? "", className: isError ? "error" : "" });
}

/** The board knows a drawing by identity, so equal ones must be one. */
function show(picture) {
  const kept = (parts, key = JSON.stringify(parts)) => drawings.get(key) ?? drawings.set(key, parts).get(key);
  board.show(new Map(picture.map(([key, parts]) => [key, kept(parts)])));
}

function told({ label, name, lines, inside }) {
  const proof = make("ol", { className: "proof" }, ...inside.slice(1).map((inner) => make("li", {}, ...told(inner))));
  const words = make("div", {}, make("b", {}, name && `${name}. `), lines[0], proof, lines.slice(1).join(" "));
  return [make("span", { className: "label" }, label), words];
}

function list(steps) {
  const items = steps.map(({ words }, index) => make("li", { tabIndex: 0 }, ...told({ ...words, label: index + 1 })));
  items.forEach((item, index) => {
    item.onfocus = item.onclick = () => {
      for (const other of items) other.ariaCurrent = other === item ? "step" : null;
      show(steps[index].picture);
    };
  });
  byId("steps").replaceChildren(...items);
  items.at(-1)?.onclick();
}

function setHints(given) {
  byId("hint").textContent = HINTS[(hintsGiven = given % HINTS.length)];
}

async function changed() {
  setHints(0);
  list([]);
  byId("apply").hidden = true;
  byId("undo").disabled = !position.canUndo;
  byId("redo").disabled = !position.canRedo;
  const reply = await ask("draw");
  if (!reply) return;
  show(reply.picture);
  if (reply.isSolved) say(reply.caveat ? `Solved. ${reply.caveat}` : "Solved. Well done!");
  else say(position.isUnsaved ? "This browser is not keeping your progress." : "");
}

function begin(opened) {
  if (!opened) return;
  const { heading } = opened;
  task = opened.task;
  position = new Position(opened.puzzle, opened.marks, !task);
  byId("board").innerHTML = opened.svg;
  board = new Board(byId("board").firstElementChild);
  pen = new Pen(opened, position, { board: byId("board"), pad: byId("pad"), spoken: byId("spoken") }, Boolean(task), changed);
  const texts = { title: heading.title || "Your puzzle", genre: heading.genre, rules: `${heading.note} ${heading.rules}` };
  for (const [id, text] of Object.entries({ ...texts, instructions: opened.instructions, question: task?.question, form: task?.form })) byId(id).textContent = text;
  byId("task").hidden = !task;
  byId("example").open = false;
  byId("hint").hidden = byId("check").hidden = Boolean(task);
  byId("notes").hidden = byId("striking").hidden = !opened.targets.some((target) => target.takesNotes);
  byId("notes").ariaPressed = "false";
  byId("typed").value = "";
  byId("technique").replaceChildren(...opened.lessons.map(({ id, name }) => new Option(name, id, false, id === task?.technique)));
  return changed();
}

const open = async (text, genre = "") => begin(await ask("open", { text, genre }));

// It is fetched only when it is opened, since a user's rules must have one generated.
byId("example").ontoggle = async () => {
  byId("example-boards").innerHTML = byId("example-note").textContent = "";
  const reply = byId("example").open && (await ask("example"));
  if (!reply) return;
  const { example } = reply;
  byId("example-note").textContent = example ? example.note : "No small puzzle was found for these rules.";
  if (example) byId("example-boards").innerHTML = `<figure>${example.question}</figure><figure>${example.answer}</figure>`;
};

async function hint() {
  const reply = await ask("hint", { level: hintsGiven + 1 });
  if (!reply) return;
  setHints(hintsGiven + 1);
  say(reply.message);
  show(reply.picture);
  list(reply.steps);
  const { erase, write } = reply;
  const settled = write.filter((fact) => fact.includes("=")).map(placeOf);
  const kept = position.marks.filter((fact) => !erase.includes(fact) && !settled.includes(placeOf(fact)));
  Object.assign(byId("apply"), {
    hidden: !erase.length && !write.length,
    textContent: erase.length ? "Rub it out" : "Write it in",
    onclick: () => edit(() => position.change([...kept, ...write])),
  });
}

function edit(change) {
  change();
  changed();
}

async function view(action) {
  say("Working...");
  const reply = await ask(action);
  if (!reply) return;
  say("");
  URL.revokeObjectURL(byId("frame").src);
  byId("frame").src = URL.createObjectURL(new Blob([reply.html], { type: "text/html" }));
  byId("frame").onload = () => byId("frame").focus();
  byId("viewer").showModal();
}

const CLICKS = {
  undo: () => edit(() => position.undo()),
  redo: () => edit(() => position.redo()),
  restart: () => edit(() => position.change(task ? position.start : [], {})),
  notes: () => (byId("notes").ariaPressed = String((pen.isPencil = !pen.isPencil))),
  hint,
  check: async () => {
    const reply = await ask("check");
    if (!reply) return;
    show(reply.picture);
    say(reply.message);
  },
  walkthrough: () => view("walkthrough"),
  handbook: () => view("handbook"),
  leave: () => open(JSON.stringify(savedGames()[0]?.puzzle ?? position.puzzle)),
};
const FORMS = {
  paste: () => open(byId("text").value, byId("as").value),
  fresh: async () => {
    say("Making one...");
    begin(await ask("new", { genre: byId("kind").value, grade: byId("grade").value }));
  },
  practise: async () => begin(await ask("practise", { technique: byId("technique").value })),
  task: async () => {
    const answer = position.marks.filter((fact) => !position.start.includes(fact));
    const reply = await ask("answer", { marks: position.start, answer, typed: byId("typed").value, technique: task.technique });
    if (!reply) return;
    say(reply.message);
    list(reply.steps);
  },
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = action;
for (const [id, action] of Object.entries(FORMS)) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}
byId("board").addEventListener("keydown", (event) => {
  const chord = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  const id = event.ctrlKey || event.metaKey ? chord : { " ": "notes", "?": "hint" }[event.key];
  if (!id || byId(id).hidden) return;
  event.preventDefault();
  CLICKS[id]();
});

const { genres, puzzles, own } = await ask("catalogue");
const choices = (genre) => puzzles.filter((one) => one.genre === genre.id).map(({ id, title }) => new Option(title ?? id, id));
const groups = genres.map((genre) => make("optgroup", { label: genre.name }, ...choices(genre)));
byId("pick").append(new Option("Choose a bundled puzzle", ""), ...groups.filter((group) => group.children.length));
for (const list of ["as", "kind"]) byId(list).append(...genres.map(({ id, name }) => new Option(name, id)));
// What is pasted follows the rules that the server was started with, unless the player chooses others.
byId("as").value = own;
const bundled = (name) => JSON.stringify(puzzles.find(({ id }) => id === name).puzzle);
byId("pick").onchange = ({ target }) => target.value && open(bundled(target.value));
if (savedGames().length) await CLICKS.leave();
if (!position) await open(bundled("meyers-loop-1"));
