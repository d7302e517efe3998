// Begins to download the answer of the page in the address, beside the frame. The release build
// fills in FILES.

/** @type {Record<string, string[]>} by route */
const FILES = {};

const route = location.hash.split("/")[1];
for (const href of Object.hasOwn(FILES, route) ? FILES[route] : []) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", href }, href.endsWith(".css") ? { as: "style" } : { as: "fetch", crossOrigin: "" }));
}
