// Shares requests among workers, so that a slow one holds up no other, and can be stopped.

import { Runner } from "./runner.js";

// One is a spare, since a worker takes seconds to start. Each costs about 100 MB.
const FEWEST_WORKERS = 2;
const MOST_WORKERS = 4;
// The earliest worker has the warmest caches, so it is worth a short wait.
const MILLISECONDS_OF_PATIENCE = 150;
// A new worker costs more than letting unwanted work end by itself, if that is nearly done.
const MILLISECONDS_OF_GRACE = 1500;
// What is slow in these is kept for the next request, so they always run to their end.
const NEVER_STOPPED = new Set(["draw"]);
const FAULT = { error: "deduce has a fault here; the browser's console has the details" };

/**
 * @typedef {object} Job
 * @property {string} action
 * @property {string} fields
 * @property {AbortSignal | undefined} signal
 * @property {(reply: object) => void} resolve
 */

export class Pool {
  /** @type {Map<Runner, "starting" | "idle" | "busy" | "slow">} */
  #states = new Map();
  /** @type {Job[]} */
  #queue = [];
  #runtime;

  /** @param {import("./download.js").Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** Fails if no worker can be started. */
  async start() {
    await this.#addWorker();
    this.#dispatch();
  }

  /** @type {import("./engine.js").Transport["send"]} */
  send(action, fields, signal) {
    return new Promise((resolve) => {
      this.#queue.push({ action, fields: JSON.stringify(fields), signal, resolve });
      this.#dispatch();
    });
  }

  async #addWorker() {
    const runner = new Runner();
    this.#states.set(runner, "starting");
    await runner.ask(this.#runtime);
    this.#states.set(runner, "idle");
  }

  #dispatch() {
    this.#queue = this.#queue.filter((job) => !job.signal?.aborted);
    this.#forgetEnded();
    const [runner, state] = [...this.#states].find(([, state]) => state === "idle" || state === "busy") ?? [];
    const job = state === "idle" && this.#queue.shift();
    if (runner && job) this.#run(runner, job);
    if (this.#needsWorker()) {
      this.#addWorker().then(
        () => this.#dispatch(),
        () => this.#failIfNoneLeft(),
      );
    }
  }

  #forgetEnded() {
    for (const runner of this.#states.keys()) if (runner.hasEnded) this.#states.delete(runner);
  }

  #needsWorker() {
    const states = [...this.#states.values()];
    if (states.includes("starting") || states.length >= MOST_WORKERS) return false;
    return states.length < FEWEST_WORKERS || states.every((state) => state === "slow");
  }

  /** The next request tries again. */
  #failIfNoneLeft() {
    this.#forgetEnded();
    if (this.#states.size) return;
    for (const job of this.#queue.splice(0)) job.resolve({ error: "the solver could not be started again" });
  }

  /**
   * @param {Runner} runner
   * @param {Job} job
   */
  async #run(runner, { action, fields, signal, resolve }) {
    this.#states.set(runner, "busy");
    const patience = setTimeout(() => {
      this.#states.set(runner, "slow");
      this.#dispatch();
    }, MILLISECONDS_OF_PATIENCE);
    let grace = 0;
    const stopSoon = () => {
      grace = setTimeout(() => runner.end(), MILLISECONDS_OF_GRACE);
    };
    if (!NEVER_STOPPED.has(action)) signal?.addEventListener("abort", stopSoon);
    resolve(await runner.ask({ action, fields }).then(JSON.parse, () => FAULT));
    signal?.removeEventListener("abort", stopSoon);
    clearTimeout(patience);
    clearTimeout(grace);
    this.#states.set(runner, "idle");
    this.#dispatch();
  }
}
