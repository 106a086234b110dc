// One position in which to find a technique. It knows nothing of where exercises come from, or of what follows.

import { PlayBoard } from "../../board/board.js";
import { ask } from "../../engine/engine.js";
import { Position } from "../../games/position.js";
import { button, make } from "../../parts/dom.js";
import { working } from "../../parts/notices.js";
import { Coach } from "../play/coach.js";
import { layOut, sheet } from "../play/layout.js";

/**
 * @typedef {object} Exercise See `practise` in practice.py.
 * @property {number} key
 * @property {import("../../board/board.js").Opened} opened
 * @property {{id: string, name: string, idea: string, spot: string}} lesson
 * @property {import("../../games/games.js").Marking} start What the board shows at first.
 * @property {string} form How to type an answer.
 * @property {import("../play/coach.js").Deck} shown
 *
 * @typedef {{wasShown: boolean, misses: number}} Outcome
 */

const NO_ANSWER = "Make a new mark on the board first. A cell that is filled already can't take one.";

/** It fires "done" once, when the learner has found the step or been shown it. `outcome` then says how that went. */
export class ExerciseView extends EventTarget {
  /** @type {Outcome | null} */
  outcome = null;
  #misses = 0;
  #exercise;
  #signal;
  #start;
  #position;
  #coach;

  /**
   * @param {Exercise} exercise
   * @param {{subtitle: HTMLElement, tools: HTMLElement[]}} heading What stands under and beside the title.
   * @param {AbortSignal} signal Abort it when the view is taken away.
   */
  constructor(exercise, { subtitle, tools }, signal) {
    super();
    const { opened, lesson, start } = exercise;
    this.#exercise = exercise;
    this.#signal = signal;
    this.#start = start;
    this.#position = new Position(this.#start);
    const board = new PlayBoard(opened, this.#position, signal, { strikes: true });
    const coach = new Coach(board);
    this.#coach = coach;

    const answer = button("Answer", () => (coach.hasMore ? coach.turn(1) : this.#answer()), { className: "primary" });
    const typing = this.#typing();
    const showMe = button("Show me", () => this.#showMe());
    coach.offer(typing.opener, coach.back, answer, showMe);
    coach.addEventListener("turned", () => {
      answer.textContent = coach.hasMore ? "Go on" : "Answer";
    });
    coach.resting = [
      make("p", {}, make("b", {}, "Find it, and mark what follows. "), lesson.idea),
      make("p", { className: "quiet" }, lesson.spot),
    ];
    coach.rest();
    this.#position.addEventListener("change", () => coach.rest());
    this.element = layOut({ title: lesson.name, subtitle, tools, opened, board, coach }, signal);
    this.element.append(typing.element);
  }

  #typing() {
    const field = make("input", { ariaLabel: "Your answer", autofocus: true, autocapitalize: "off", required: true });
    const form = make("form", { className: "practice-typed" }, field, make("button", {}, "Send"));
    const made = sheet("Type", "practice-typing", form, make("p", { className: "quiet" }, `${this.#exercise.form}.`));
    form.onsubmit = (event) => {
      event.preventDefault();
      made.element.hidePopover();
      this.#answer(field.value);
      form.reset();
    };
    return made;
  }

  /** The marks that the learner has added, and the notes that they have taken away. */
  #added() {
    const { marks, notes } = this.#position.marking;
    const struck = Object.entries(this.#start.notes).flatMap(([place, digits]) =>
      digits.filter((digit) => notes[place]?.includes(digit) === false).map((digit) => `${place}<>${digit}`),
    );
    return [...marks.filter((mark) => !this.#start.marks.includes(mark)), ...struck];
  }

  async #answer(typed = "") {
    const { opened, lesson } = this.#exercise;
    const answer = typed ? [] : this.#added();
    if (!typed && !answer.length) return this.#coach.say([make("p", {}, NO_ANSWER)]);
    const fields = { puzzle: opened.puzzle, marks: opened.marks, technique: lesson.id, answer, typed };
    const reply = await working("Checking", (signal) => ask("answer", fields, signal), this.#signal);
    if (!reply) return;
    // A miss is rubbed out, so that the next answer is judged alone.
    if (!reply.isRight) this.#position.restart(this.#start);
    this.#coach.present(reply);
    if (reply.isRight) this.#finish(false);
    else this.#misses += 1;
  }

  #showMe() {
    this.#coach.present(this.#exercise.shown);
    this.#finish(true);
  }

  /** @param {boolean} wasShown */
  #finish(wasShown) {
    this.element.classList.toggle("is-solved", !wasShown);
    if (this.outcome) return;
    this.outcome = { wasShown, misses: this.#misses };
    this.dispatchEvent(new Event("done"));
  }
}
