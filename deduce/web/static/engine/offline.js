// Has the service worker keep the site for use offline, and moves the page to a new build when one has come.

import { button } from "../parts/dom.js";
import { notice } from "../parts/notices.js";
import { reloadIfStale } from "./download.js";

/** @type {HTMLElement | undefined} */
let offer;

/** @param {ServiceWorkerRegistration} registration */
function offerWaiting({ waiting, active }) {
  if (!waiting || !active) return;
  const accept = () => {
    offer?.remove();
    waiting.postMessage("take over");
  };
  offer?.remove();
  offer = notice(
    "A new version is ready.",
    button("Reload", accept),
    button("Later", () => offer?.remove()),
  );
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
