const CELL = 40;
const MOVES = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const TYPING_PAUSE = 700;
const RIGHT_BUTTON = 2;
// How near to a segment a pointer must be: less where it could mean a cell instead.
const NEAR = 9;
const FAR = 15;

/** How far a point is from the middle stretch of a segment; its ends belong to other segments too. */
function distance({ ends: [[x1, y1], [x2, y2]] }, { x, y }) {
  const gap = (from, to, at) => Math.max(0, Math.abs(at - (from + to) / 2) - Math.max(0, Math.abs(to - from) / 2 - 18));
  return Math.hypot(gap(x1, x2, x), gap(y1, y2, y));
}

/**
 * Turns the mouse, a finger, keys and the pad into marks. It knows only `targets`, which the layers describe
 * (see targets.py). A target is a segment if it has `ends`, and is otherwise in a cell, or in every cell if it names none.
 */
export class Pen {
  isPencil = false;
  #cell = 0;
  // What a drag is repeating: {layer, choiceAt(target), isBegun}, and perhaps a `tap` that waits for the release.
  #stroke = null;
  #typed = { text: "", at: 0 };

  /** `strikes` makes the pencil rub out a candidate, as a fact, in place of noting one. */
  constructor({ targets, size }, position, { board, pad, spoken }, strikes, changed) {
    Object.assign(this, { size, position, pad, spoken, strikes, changed, svg: board.firstElementChild });
    this.segments = targets.filter((target) => target.ends);
    this.cellTargets = targets.filter((target) => !target.ends);
    this.hasCells = this.cellTargets.length > 0;
    // The layer whose lines join the middles of cells, if there is one.
    this.linkLayer = this.segments.find((segment) => !segment.isBorder)?.layer;
    board.classList.toggle("has-cells", this.hasCells);
    this.svg.insertAdjacentHTML("beforeend", '<rect class="cursor" width="36" height="36" rx="4"/>');
    board.onpointerdown = (event) => this.#press(event);
    board.onpointermove = (event) => event.buttons && this.#drag(event);
    board.onpointerup = () => this.#release();
    board.oncontextmenu = (event) => event.preventDefault();
    board.onkeydown = (event) => this.#key(event) && event.preventDefault();
    this.#select(0);
  }

  #inCell(cell) {
    return this.cellTargets.filter(({ cells }) => !cells.length || cells[0] === cell);
  }

  #openIn(cell) {
    return this.#inCell(cell).filter((target) => !target.isFixed);
  }

  #select(cell) {
    const [row, column] = [Math.floor(cell / this.size[1]), cell % this.size[1]];
    this.#cell = cell;
    this.#typed.at = -Infinity;
    const cursor = this.svg.querySelector(".cursor");
    cursor.setAttribute("x", column * CELL + 2);
    cursor.setAttribute("y", row * CELL + 2);
    this.spoken.textContent = `r${row + 1}c${column + 1} ${this.#inCell(cell).flatMap((t) => this.position.at(t.place))}`;
    const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });
    const buttons = this.#openIn(cell).flatMap((target) =>
      target.choices.map((choice) => button(choice.label, () => this.#choose(target, choice))),
    );
    if (buttons.length) buttons.push(button("Clear", () => this.#clear()));
    this.pad.replaceChildren(...buttons);
  }

  #choose({ place, takesNotes }, { fact, note, struck }) {
    const { position } = this;
    if (!takesNotes || !this.isPencil) {
      position.write(place, position.marks.includes(fact) ? null : fact);
    } else if (this.strikes) {
      position.change(position.marks.includes(struck) ? position.marks.filter((m) => m !== struck) : [...position.marks, struck]);
    } else {
      position.toggleNote(place, note);
    }
    this.changed();
  }

  #clear() {
    const targets = this.#inCell(this.#cell).filter(({ cells }) => cells.length);
    const erased = targets.filter((target) => target.takesNotes).map(({ place }) => [place, []]);
    this.position.change(this.position.marks, { ...this.position.notes, ...Object.fromEntries(erased) });
    for (const { place } of targets) this.position.write(place, null, true);
    this.changed();
  }

  /** The index of the choice that a target shows, or -1. */
  #shown({ place, choices }) {
    const held = this.position.at(place);
    return choices.findLastIndex(({ fact, impliedBy = [] }) => [fact, ...impliedBy].some((one) => held.includes(one)));
  }

  /** Gives the index of the choice that it wrote; one past the last is none. */
  #cycle(target, toLast = false) {
    const [now, last] = [this.#shown(target), target.choices.length - 1];
    const next = toLast && now < last ? last : now + 1;
    this.position.write(target.place, target.choices[next]?.fact);
    this.changed();
    return next;
  }

  #under(event, reach) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [row, column] = [point.y, point.x].map((at) => Math.floor(at / CELL));
    // Where a link crosses a border, the link wins.
    const near = this.segments.map((segment) => [distance(segment, point) - (segment.isBorder ? 0 : 0.5), segment]);
    const [least, segment] = near.reduce((best, other) => (other[0] < best[0] ? other : best), [Infinity]);
    const isInside = row >= 0 && row < this.size[0] && column >= 0 && column < this.size[1];
    return { segment: least < reach ? segment : null, cell: isInside ? row * this.size[1] + column : null };
  }

  #press(event) {
    const { segment, cell } = this.#under(event, this.hasCells ? NEAR : FAR);
    const toLast = event.button === RIGHT_BUTTON;
    if (segment) this.#stroke = this.#cycling(segment, toLast);
    else if (cell !== null) this.#stroke = this.#pressCell(cell, toLast);
    else this.#stroke = this.#linking();
  }

  #pressCell(cell, toLast) {
    const wasSelected = cell === this.#cell;
    this.#select(cell);
    const open = this.#openIn(cell);
    // Where there is also something to type, the first tap only selects the cell.
    const cycled = (open.length === 1 || wasSelected) && open.find((target) => target.gesture === "cycle");
    if (!cycled) return this.#painting(cell) ?? this.#linking();
    if (this.linkLayer === undefined) return this.#cycling(cycled, toLast);
    // It may yet turn out to be the start of a line.
    return { ...this.#linking(), tap: () => this.#cycle(cycled, toLast) };
  }

  #cycling(target, toLast) {
    const index = this.#cycle(target, toLast);
    const label = target.choices[index]?.label;
    const choiceAt = ({ choices }) => (label ? choices.find((choice) => choice.label === label) : (choices[index] ?? { fact: null }));
    return { layer: target.layer, choiceAt, isBegun: true };
  }

  #painting(cell) {
    const target = this.#inCell(cell).find(({ gesture }) => gesture === "paint");
    // A blank cell that can have only one colour lends it, unless a drag from there could mean a line.
    const isForced = target?.choices.length === 1 && (target.isFixed || this.linkLayer === undefined);
    const paint = target?.choices[isForced ? 0 : this.#shown(target)];
    return paint && { layer: target.layer, choiceAt: ({ choices }) => choices.find(({ label }) => label === paint.label) };
  }

  #linking() {
    return { layer: this.linkLayer, choiceAt: ({ choices }) => choices[0] };
  }

  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { segment, cell } = this.#under(event, NEAR);
    const target = [segment, ...this.#openIn(cell)].find((one) => one && one.layer === stroke.layer);
    const choice = target && stroke.choiceAt(target);
    if (!choice) return;
    stroke.tap = null;
    if (this.position.at(target.place).join() === (choice.fact ?? "")) return;
    this.position.write(target.place, choice.fact, stroke.isBegun);
    stroke.isBegun = true;
    this.changed();
  }

  #release() {
    this.#stroke?.tap?.();
    this.#stroke = null;
  }

  #segmentToward([down, right], isBorder) {
    const [x, y] = [this.#cell % this.size[1], Math.floor(this.#cell / this.size[1])].map((at) => at * CELL + CELL / 2);
    const point = { x: x + (right * CELL) / 2, y: y + (down * CELL) / 2 };
    const beside = this.segments.filter((segment) => segment.cells.includes(this.#cell) && distance(segment, point) < 3);
    return beside.find((segment) => segment.isBorder === isBorder) ?? beside[0];
  }

  #key(event) {
    const move = MOVES[event.key];
    if (event.ctrlKey || event.metaKey) return false;
    if (move && event.shiftKey) {
      const segment = this.#segmentToward(move, event.altKey);
      if (segment) this.#cycle(segment);
    } else if (move) {
      const within = (at, most) => Math.min(Math.max(at, 0), most - 1);
      const [rows, columns] = this.size;
      this.#select(within(Math.floor(this.#cell / columns) + move[0], rows) * columns + within((this.#cell % columns) + move[1], columns));
    } else if (["Backspace", "Delete"].includes(event.key)) {
      if (this.hasCells) this.#clear();
    } else {
      return this.#type(event.key.toUpperCase(), event.timeStamp);
    }
    return true;
  }

  /** Two keys in quick succession count as one, such as 12, if the cell has such a choice. */
  #type(key, now) {
    for (const text of now - this.#typed.at < TYPING_PAUSE ? [this.#typed.text + key, key] : [key]) {
      for (const target of this.#openIn(this.#cell)) {
        const choice = target.choices.find((one) => one.key === text);
        if (!choice) continue;
        if (text !== key) this.position.undo();
        this.#typed = { text, at: now };
        this.#choose(target, choice);
        return true;
      }
    }
    return false;
  }
}
