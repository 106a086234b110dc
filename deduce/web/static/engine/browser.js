// Asks the engine that runs in this browser, on a site with no server. It starts to load when this is imported.

import { button, byId } from "../parts/dom.js";
import { notice } from "../parts/notices.js";
import { downloadRuntime, reloadIfStale } from "./download.js";
import { keepOffline } from "./offline.js";
import { Pool } from "./pool.js";

// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;

/** @param {number} share */
function showProgress(share) {
  byId("loaded").setAttribute("value", String(share * DOWNLOAD_SHARE));
}

async function load() {
  showProgress(0);
  byId("loading").hidden = false;
  try {
    const pool = new Pool(await downloadRuntime(showProgress));
    // This comes second, so that on a first visit the service worker finds the engine already downloaded.
    keepOffline();
    await pool.start().catch(() => Promise.reject(new Error("this browser could not run it")));
    return pool;
  } finally {
    byId("loading").hidden = true;
  }
}

/**
 * Ends when the player asks to try again.
 * @param {unknown} error
 * @returns {Promise<void>}
 */
function offerRetry(error) {
  // That is how a fetch fails when the network does.
  const cause = error instanceof TypeError || !(error instanceof Error) ? "the connection failed" : error.message;
  return new Promise((resolve) => {
    const offer = notice(
      `The solver did not load: ${cause}.`,
      button("Try again", () => {
        offer.remove();
        resolve();
      }),
    );
    offer.classList.add("error");
  });
}

/**
 * Requests wait for this, so none is lost while the engine is missing.
 * @returns {Promise<Pool>}
 */
function loadUntilDone() {
  return load().catch((error) => offerRetry(error).then(reloadIfStale).then(loadUntilDone));
}

const loaded = loadUntilDone();

/** @type {import("./engine.js").Transport["send"]} */
export function send(action, fields, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancel = () => reject(signal?.reason);
    signal?.addEventListener("abort", cancel);
    loaded
      .then((pool) => pool.send(action, fields, signal))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", cancel));
  });
}
