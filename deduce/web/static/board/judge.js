// Has the engine draw and judge a position. One request is out at a time, and a reply about old marks is dropped.

import { ask } from "../engine/engine.js";
import { report } from "../parts/notices.js";

/**
 * @typedef {{picture: import("./board.js").Picture, isSolved: boolean, caveat: string | null}} Judgement
 *
 * @param {import("../games/games.js").Puzzle} puzzle
 * @param {import("../games/position.js").Position} position
 * @param {AbortSignal} signal
 * @param {(judgement: Judgement, marks: string[]) => void} judged
 */
export function keepJudging(puzzle, position, signal, judged) {
  let isAsking = false;
  let hasFailed = false;
  /** Notes change nothing that the engine says. @type {string | undefined} */
  let lastJudged;

  async function judge() {
    const { marks } = position.marking;
    if (isAsking || signal.aborted || String(marks) === lastJudged) return;
    isAsking = true;
    const isCurrent = () => String(marks) === String(position.marking.marks) && !signal.aborted;
    // It is not cancelled, since stopping the engine costs more than letting it finish.
    const judgement = await ask("draw", { puzzle, marks }).catch((error) => {
      if (isCurrent() && !hasFailed) report(error);
      return null;
    });
    isAsking = false;
    if (!isCurrent()) return judge();
    hasFailed = !judgement;
    if (!judgement) return;
    lastJudged = String(marks);
    judged(judgement, marks);
  }

  position.addEventListener("change", judge, { signal });
  judge();
}
