const CELL = 40;
const MOVES = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const TYPING_PAUSE = 700;

/** How far a point is from the middle stretch of an edge; its ends belong to other edges too. */
function distance({ ends: [[x1, y1], [x2, y2]] }, { x, y }) {
  const gap = (from, to, at) => Math.max(0, Math.abs(at - (from + to) / 2) - Math.max(0, Math.abs(to - from) / 2 - 18));
  return Math.hypot(gap(x1, x2, x), gap(y1, y2, y));
}

/** Turns the mouse, a finger, keys and the pad into marks. */
export class Pen {
  isPencil = false;
  #cell = 0;
  #stroke = null;
  #typed = { text: "", at: 0 };

  /** `strikes` makes the pencil rub out a candidate, as a fact, in place of noting one. */
  constructor({ targets, size }, position, { board, pad, spoken }, strikes, changed) {
    Object.assign(this, { targets, size, position, pad, spoken, strikes, changed, svg: board.firstElementChild });
    this.edges = targets.filter((target) => target.kind === "edge");
    this.hasCells = this.edges.length < targets.length;
    board.classList.toggle("has-cells", this.hasCells);
    this.svg.insertAdjacentHTML("beforeend", '<rect class="cursor" width="36" height="36" rx="4"/>');
    board.onpointerdown = (event) => this.#press(event);
    board.onpointermove = (event) => event.buttons && this.#drag(event);
    board.oncontextmenu = (event) => event.preventDefault();
    board.onkeydown = (event) => this.#key(event) && event.preventDefault();
    this.#select(0);
  }

  #inCell(cell) {
    return this.targets.filter(({ kind, cells }) => kind !== "edge" && (!cells.length || cells[0] === cell));
  }

  #select(cell) {
    const [row, column] = [Math.floor((this.#cell = cell) / this.size[1]), cell % this.size[1]];
    this.#typed.at = -Infinity;
    const cursor = this.svg.querySelector(".cursor");
    cursor.setAttribute("x", column * CELL + 2);
    cursor.setAttribute("y", row * CELL + 2);
    this.spoken.textContent = `r${row + 1}c${column + 1} ${this.#inCell(cell).flatMap((t) => this.position.at(t.place))}`;
    const open = this.#inCell(cell).filter((target) => !target.isFixed);
    const keys = open.flatMap((target) => target.options.map((option) => [option[1], () => this.#choose(target, option)]));
    if (keys.length) keys.push(["Clear", () => this.#clear()]);
    const button = ([textContent, onclick]) => Object.assign(document.createElement("button"), { textContent, onclick });
    this.pad.replaceChildren(...keys.map(button));
  }

  #choose({ kind, place }, [fact, label], continues = false) {
    const { position } = this;
    if (kind !== "digit" || !this.isPencil) {
      position.write(place, position.marks.includes(fact) ? null : fact, continues);
    } else if (this.strikes) {
      const struck = `${place}<>${label}`;
      position.change(position.marks.includes(struck) ? position.marks.filter((m) => m !== struck) : [...position.marks, struck]);
    } else {
      position.toggleNote(place, Number(label));
    }
    this.changed();
  }

  #clear() {
    const places = this.#inCell(this.#cell).flatMap(({ place, cells }) => (cells.length ? [place] : []));
    this.position.change(this.position.marks, { ...this.position.notes, [places[0]]: [] });
    for (const place of places) this.position.write(place, null, true);
    this.changed();
  }

  /** Gives the index of the option that it wrote; one past the last is none. */
  #cycle(edge, toCross = false) {
    const facts = edge.options.map(([fact]) => fact);
    const held = this.position.at(edge.place).map((fact) => (facts.includes(fact) ? fact : fact.replace(/=1$/, "<>0")));
    const now = facts.findLastIndex((fact) => held.includes(fact));
    const next = toCross && now < facts.length - 1 ? facts.length - 1 : now + 1;
    this.position.write(edge.place, facts[next]);
    this.changed();
    return next;
  }

  #under(event, reach) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [row, column] = [point.y, point.x].map((at) => Math.floor(at / CELL));
    const near = this.edges.map((edge) => [distance(edge, point) - (edge.isWall ? 0 : 0.5), edge]);
    const [least, edge] = near.reduce((best, other) => (other[0] < best[0] ? other : best), [Infinity]);
    const isInside = row >= 0 && row < this.size[0] && column >= 0 && column < this.size[1];
    return { edge: least < reach ? edge : null, cell: isInside ? row * this.size[1] + column : null };
  }

  #press(event) {
    const { edge, cell } = this.#under(event, this.hasCells ? 9 : 15);
    this.#stroke = { isBegun: Boolean(edge) };
    if (edge) {
      Object.assign(this.#stroke, { option: this.#cycle(edge, event.button === 2), like: edge });
    } else if (cell !== null) {
      this.#select(cell);
      const region = this.#inCell(cell).find((target) => target.kind === "region");
      const held = region && this.position.at(region.place).find((fact) => fact.includes("="));
      const only = region?.options.length === 1 ? region.options[0] : region?.options.find(([fact]) => fact === held);
      this.#stroke.label = only?.[1];
    }
  }

  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { edge, cell } = this.#under(event, 9);
    let target, fact;
    if (stroke.label) {
      target = this.#inCell(cell).find(({ kind, isFixed }) => kind === "region" && !isFixed);
      fact = target?.options.find(([, label]) => label === stroke.label)?.[0];
      if (!fact) return;
    } else {
      // A stroke that starts in a cell draws links from it.
      if (!edge || edge.isWall !== (stroke.like?.isWall ?? false)) return;
      [target, fact] = [edge, edge.options[stroke.option ?? 0]?.[0]];
    }
    if (this.position.at(target.place).join() === (fact ?? "")) return;
    this.position.write(target.place, fact, stroke.isBegun);
    stroke.isBegun = true;
    this.changed();
  }

  #edgeToward([down, right], isWall) {
    const [x, y] = [this.#cell % this.size[1], Math.floor(this.#cell / this.size[1])].map((at) => at * CELL + CELL / 2);
    const point = { x: x + (right * CELL) / 2, y: y + (down * CELL) / 2 };
    const beside = this.edges.filter((edge) => edge.cells.includes(this.#cell) && distance(edge, point) < 3);
    return beside.find((edge) => edge.isWall === isWall) ?? beside[0];
  }

  #key(event) {
    const move = MOVES[event.key];
    if (event.ctrlKey || event.metaKey) return false;
    if (move && event.shiftKey) {
      const edge = this.#edgeToward(move, event.altKey);
      if (edge) this.#cycle(edge);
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

  /** Two keys in quick succession make one label, such as 12, if the cell has it. */
  #type(key, now) {
    const open = this.#inCell(this.#cell).filter((target) => !target.isFixed);
    for (const text of now - this.#typed.at < TYPING_PAUSE ? [this.#typed.text + key, key] : [key]) {
      for (const target of open) {
        const option = target.options.find(([, label]) => label === text);
        if (!option) continue;
        if (text !== key) this.position.undo();
        this.#typed = { text, at: now };
        this.#choose(target, option);
        return true;
      }
    }
    return false;
  }
}
