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

/** The first wait after a failed installation. It doubles each time, up to the last. */
const RETRY_MS = { first: 5000, last: 300_000 };

/**
 * A browser drops a registration whose first installation fails, and does not try again by itself.
 * @returns {Promise<ServiceWorkerRegistration | undefined>} nothing if the files did not all arrive
 */
async function install() {
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => undefined);
  const worker = registration?.installing;
  if (worker && !registration.active) {
    await new Promise((settled) => worker.addEventListener("statechange", settled, { once: true }));
    if (worker.state === "redundant") return undefined;
  }
  return registration;
}

/**
 * A weak signal can come back without an `online` event, so time counts as an occasion too.
 * @param {number} patience in milliseconds
 */
function nextOccasion(patience) {
  return new Promise((come) => {
    for (const occasion of ["online", "visibilitychange"]) addEventListener(occasion, come, { once: true });
    setTimeout(come, patience);
  });
}

// After the app has started, so that the first answer has the network to itself.
addEventListener("officina-ready", async () => {
  // Plain HTTP and some private windows have no service workers; the More page says so.
  if (!document.querySelector('meta[name="release"]') || !navigator.serviceWorker) return;
  let registration = await install();
  for (let patience = RETRY_MS.first; !registration; patience = Math.min(2 * patience, RETRY_MS.last)) {
    await nextOccasion(patience);
    registration = await install();
  }
  offerUpdates(registration);
  keepOffline(await navigator.serviceWorker.ready);
});

// Sent by the app when it has met data from a newer release.
addEventListener("officina-update", async () => {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const { installing } = registration ?? {};
  if (installing) await new Promise((settled) => installing.addEventListener("statechange", settled));
  takeUpdate(registration);
});
