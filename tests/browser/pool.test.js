// The pool of workers, with stand-ins that answer when they are told to. test_site.py runs this.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Pool } from "../../deduce/web/static/engine/pool.js";

let workers;
let pool;

globalThis.Worker = class {
  isTerminated = false;
  action = null;

  constructor() {
    workers.push(this);
  }

  postMessage({ action }) {
    if (action) this.action = action;
    else queueMicrotask(() => this.onmessage({ data: "ready" }));
  }

  answer() {
    this.onmessage({ data: JSON.stringify({ answered: this.action }) });
  }

  terminate() {
    this.isTerminated = true;
  }
};

async function pass(milliseconds) {
  mock.timers.tick(milliseconds);
  await new Promise(setImmediate);
}

beforeEach(async () => {
  mock.timers.enable({ apis: ["setTimeout"] });
  workers = [];
  pool = new Pool({});
  await pool.start();
  await pass(0);
});

afterEach(() => mock.timers.reset());

test("slow work does not hold up a hint, and is stopped when it is cancelled", async () => {
  const cancelling = new AbortController();
  pool.send("new", {}, cancelling.signal);
  const hint = pool.send("hint", {});
  await pass(1000);
  workers[1].answer();
  assert.deepEqual(await hint, { answered: "hint" });
  cancelling.abort();
  await pass(5000);
  const ended = workers.map((worker) => worker.isTerminated);
  assert.deepEqual(ended, [true, false, false]);
});

test("a stale drawing costs no worker, and one still waiting is never sent", async () => {
  const stale = new AbortController();
  pool.send("draw", {}, stale.signal);
  pool.send("draw", {}, stale.signal);
  stale.abort();
  await pass(60_000);
  assert.equal(workers[0].isTerminated, false);
  assert.equal(workers[1].action, null);
});

test("a worker that crashes gives an error, and the next request is answered", async () => {
  const crashed = pool.send("hint", {});
  workers[0].onerror();
  assert.match((await crashed).error, /fault/);
  const check = pool.send("check", {});
  workers[1].answer();
  assert.deepEqual(await check, { answered: "check" });
});
