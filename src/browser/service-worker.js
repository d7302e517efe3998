// Keeps one whole release for use offline. The build fills in RELEASE and writes this as sw.js.
/// <reference lib="webworker" />

/** @type {{ version: string, files: Record<string, string> }} */
const RELEASE = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Cache names belong to the whole origin, which other copies and other sites share.
const PREFIX = `officina ${scope} `;

/** The digest refuses a file of any other release, such as a stale one in the HTTP cache. */
async function install() {
  const fetched = Object.entries(RELEASE.files).map(async ([path, integrity]) => {
    const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
    // A host may redirect index.html, and a navigation cannot be answered with a redirected response.
    const headers = { "content-type": response.headers.get("content-type") ?? "" };
    return { path, response: new Response(await response.blob(), { headers }) };
  });
  const files = await Promise.all(fetched);
  // After a rollback this cache may exist already, and it must count as the newest.
  await caches.delete(PREFIX + RELEASE.version);
  const cache = await caches.open(PREFIX + RELEASE.version);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/**
 * Unless another tab is open, which may still be running one and need its tables.
 * @param {string} tab
 */
async function dropEarlierReleases(tab) {
  if ((await worker.clients.matchAll()).some(({ id }) => id !== tab)) return;
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Caches are listed oldest first, and a later one belongs to the update that is waiting.
  const earlier = own.slice(0, Math.max(0, own.indexOf(PREFIX + RELEASE.version)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// Sent when the player takes the update.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = (url.origin + url.pathname).slice(scope.length) || "index.html";
  if (!url.href.startsWith(scope) || !Object.hasOwn(RELEASE.files, path)) return;
  const cacheName = PREFIX + (url.searchParams.get("release") ?? RELEASE.version);
  event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  if (path.endsWith(".wasm")) event.waitUntil(dropEarlierReleases(event.clientId));
});
