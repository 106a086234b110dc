// Has the service worker keep the site for use offline, and moves the page to a new build when one has come.

import { button } from "../parts/dom.js";
import { notice } from "../parts/notices.js";
import { BUILD, buildRecord } from "./download.js";

/** @param {ServiceWorkerRegistration} registration */
function offerWaiting({ waiting, active }) {
  if (!waiting || !active) return;
  const offer = notice(
    "A new version is ready.",
    button("Reload", () => waiting.postMessage("take over")),
    button("Later", () => offer.remove()),
  );
}

/** A page must not go on to load the files of another build. */
async function reloadIfStale() {
  if ((await buildRecord()).build !== BUILD) location.reload();
}

/** Where service workers are not allowed, as over plain HTTP, the site still works online. */
export async function keepOffline() {
  navigator.serviceWorker?.addEventListener("controllerchange", reloadIfStale);
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const watchInstalling = () =>
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (target === registration.waiting) offerWaiting(registration);
    });
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerWaiting(registration);
}
