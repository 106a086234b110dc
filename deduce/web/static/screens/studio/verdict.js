// How many solutions the draft has, how far logic gets, and its grade, with a picture of each for the board.

import { ask } from "../../engine/engine.js";
import { button, make } from "../../parts/dom.js";
import { causeOf, isCancelled } from "../../parts/notices.js";

// A run of edits is judged once.
const MILLISECONDS_OF_PAUSE = 150;
const COUNTS = ["No solution", "One solution", "Several solutions"];
const VIEWS = /** @type {const} */ (["Clues", "Logic", "Solution", "Another"]);

/** @typedef {typeof VIEWS[number]} View */

export class Verdict {
  headline = make("strong", { className: "studio-headline", role: "status" }, "Waiting for the solver…");
  details = make("p", { className: "studio-details" });
  /** @type {View} */
  #view = "Logic";
  #buttons = new Map(VIEWS.map((view) => [view, button(view, () => this.#look(view))]));
  views = make("div", { className: "studio-views", role: "group", ariaLabel: "Show" }, ...this.#buttons.values());
  /** @type {Partial<Record<View, string>>} */
  #pictures = {};

  /**
   * @param {import("./bench.js").Bench} bench
   * @param {(svg: string) => void} showPicture
   */
  constructor(bench, showPicture) {
    this.showPicture = showPicture;
    bench.addEventListener("stale", () => {
      this.headline.ariaBusy = "true";
    });
    bench.addEventListener("shown", () => this.#begin(bench.shown, bench.untilChanged));
    this.#look(this.#view);
  }

  /**
   * @param {import("./bench.js").Shown} shown
   * @param {AbortSignal} signal
   */
  #begin({ board, whole, rulesFault, puzzleFault, unread }, signal) {
    this.#pictures = { Clues: board?.svg ?? this.#pictures.Clues };
    if (whole) {
      this.#say("Checking…", "open");
      this.headline.ariaBusy = "true";
      setTimeout(() => signal.aborted || this.#judge(whole.puzzle, signal), MILLISECONDS_OF_PAUSE);
    } else if (rulesFault)
      this.#say("The rules have a mistake", "bad", `Line ${rulesFault.line}: ${rulesFault.message}`);
    else if (unread) {
      const kept = "Nothing is lost: it is all still in the puzzle's text.";
      this.#say("Some clues don't fit the rules", "bad", unread, puzzleFault?.message, kept);
    } else this.#say("Not a puzzle yet", "open", puzzleFault?.message);
  }

  /**
   * @param {object} puzzle
   * @param {AbortSignal} signal
   */
  async #judge(puzzle, signal) {
    let headline = "No verdict";
    try {
      const { solutions, differences, message, warning } = await ask("studio-count", { puzzle }, signal);
      const mood = ["bad", "good", "open"][solutions.length];
      headline = COUNTS[solutions.length];
      Object.assign(this.#pictures, { Solution: solutions[0], Another: solutions[1] });
      this.#say(headline, mood, message, warning, "Following the logic…");
      this.headline.ariaBusy = "true";
      const logic = await ask("studio-reason", { puzzle, solutions: solutions.length, differences }, signal);
      this.#pictures.Logic = logic.svg;
      this.#say(logic.grade ? `${headline}: ${logic.grade}` : headline, mood, message, logic.message, warning);
    } catch (error) {
      if (!isCancelled(error)) this.#say(headline, "open", causeOf(error));
    }
  }

  /**
   * @param {string} headline
   * @param {string} mood
   * @param {(string | undefined)[]} sentences
   */
  #say(headline, mood, ...sentences) {
    Object.assign(this.headline, { textContent: headline, ariaBusy: "false" });
    this.headline.dataset.mood = mood;
    this.details.textContent = sentences.filter(Boolean).join(" ");
    this.#look(this.#view);
  }

  /** @param {View} wanted It is shown as soon as there is a picture of it. */
  #look(wanted) {
    this.#view = wanted;
    for (const [view, each] of this.#buttons) {
      each.ariaPressed = `${view === wanted}`;
      each.disabled = !this.#pictures[view] && view !== wanted;
    }
    const picture = this.#pictures[wanted] ?? this.#pictures.Logic ?? this.#pictures.Clues;
    if (picture) this.showPicture(picture);
  }
}
