// Registers the service worker, and offers each new release. Only a release build has one.

/** Long enough for the address bar to catch up with the last edit. */
const SETTLING_MS = 600;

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
  const reload = () => setTimeout(() => location.reload(), SETTLING_MS);
  decline.addEventListener("click", () => (offer.hidden = true));
  take.addEventListener("click", () => {
    // Another tab may have taken it already.
    if (!registration.waiting) return reload();
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    registration.waiting.postMessage("update");
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// After the app has started, so that the first answer has the network to itself.
addEventListener("officina-ready", async () => {
  if (!document.querySelector('meta[name="release"]')) return;
  try {
    offerUpdates(await navigator.serviceWorker.register("sw.js"));
    await navigator.serviceWorker.ready;
    document.documentElement.classList.add("kept-offline");
  } catch {
    // Plain HTTP and some private windows have no service workers; the More page says so.
  }
});
