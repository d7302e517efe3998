// Registers the service worker, checks its cache, and offers each new release. Only a release build
// has one.

/** Long enough for the address bar to catch up with the last edit. */
const SETTLING_MS = 600;

const reloadSoon = () => setTimeout(() => location.reload(), SETTLING_MS);

/** @param {ServiceWorkerRegistration | undefined} registration */
function takeUpdate(registration) {
  // Another tab may have taken it already.
  if (!registration?.waiting) return reloadSoon();
  navigator.serviceWorker.addEventListener("controllerchange", reloadSoon);
  registration.waiting.postMessage("update");
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) offer.hidden = false;
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);

  const [take, decline] = Array.from(offer.querySelectorAll("button"));
  decline.addEventListener("click", () => (offer.hidden = true));
  take.addEventListener("click", () => takeUpdate(registration));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/**
 * Any site on this origin may delete the cache, so the worker refills it before each claim.
 * @param {ServiceWorkerRegistration} registration
 */
function keepOffline(registration) {
  const check = () => registration.active?.postMessage("check");
  navigator.serviceWorker.onmessage = ({ data }) => document.documentElement.classList.toggle("kept-offline", data.isWhole);
  for (const occasion of ["popstate", "visibilitychange", "online"]) addEventListener(occasion, check);
  check();
}

// After the app has started, so that the first answer has the network to itself.
addEventListener("officina-ready", async () => {
  if (!document.querySelector('meta[name="release"]')) return;
  try {
    offerUpdates(await navigator.serviceWorker.register("sw.js"));
    keepOffline(await navigator.serviceWorker.ready);
  } catch {
    // Plain HTTP and some private windows have no service workers; the More page says so.
  }
});

// Sent by the app when it has met data from a newer release.
addEventListener("officina-update", async () => {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const { installing } = registration ?? {};
  if (installing) await new Promise((settled) => installing.addEventListener("statechange", settled));
  takeUpdate(registration);
});
