// Keeps one whole release for use offline. The build fills in RELEASE and writes this as sw.js.
/// <reference lib="webworker" />

/** @type {{ version: string, files: Record<string, string> }} */
const RELEASE = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Cache names belong to the whole origin, which other copies and other sites share.
const PREFIX = `officina ${scope} `;
const CACHE = PREFIX + RELEASE.version;

/**
 * Fetches the files that the cache lacks, and keeps all of them or none. The digest refuses a file
 * of any other release, such as a stale one in the HTTP cache.
 */
async function fill() {
  const fetched = Object.entries(RELEASE.files).map(async ([path, integrity]) => {
    if (await caches.match(path, { cacheName: CACHE })) return [];
    const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
    // A host may redirect index.html, and a navigation cannot be answered with a redirected response.
    const headers = { "content-type": response.headers.get("content-type") ?? "" };
    return [{ path, response: new Response(await response.blob(), { headers }) }];
  });
  const files = (await Promise.all(fetched)).flat();
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/**
 * Unless an update is on its way, or another tab is open, which may still be running one.
 * @param {string} tab
 */
async function dropOtherReleases(tab) {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const isShared = (await worker.clients.matchAll()).some(({ id }) => id !== tab);
  if (isShared || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  // Any other message is sent when the player takes the update.
  if (event.data !== "check") return worker.skipWaiting();
  const reply = (/** @type {boolean} */ isWhole) => () => event.source?.postMessage({ isWhole });
  event.waitUntil(fill().then(reply(true), reply(false)));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  // With no signal, the host cannot serve the page that mends a link whose # was escaped.
  const isEscaped = event.request.mode === "navigate" && /%(25)*23/.test(url.pathname);
  const path = isEscaped ? "404.html" : (url.origin + url.pathname).slice(scope.length) || "index.html";
  if (!url.href.startsWith(scope) || !Object.hasOwn(RELEASE.files, path)) return;
  const cacheName = PREFIX + (url.searchParams.get("release") ?? RELEASE.version);
  event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  if (path.endsWith("_bg.wasm")) event.waitUntil(dropOtherReleases(event.clientId));
});
