// Asks for all that the address needs, beside the frame, so that the network is never idle. The release
// build fills in the tables.

/** @type {{ files: string[], routes: Record<string, number[]>, presets: Record<string, string> }} a route's files by index, and a preset's route */
const TABLES = { files: [], routes: {}, presets: {} };

const [, route, slug] = location.hash.split("/");
/** @template T @param {Record<string, T>} table @param {string | undefined} key */
const lookUp = (table, key = "") => (Object.hasOwn(table, key) ? table[key] : undefined);
const routes = route === "preset" ? [route, lookUp(TABLES.presets, slug)] : [route];
for (const index of new Set(routes.flatMap((each) => lookUp(TABLES.routes, each) ?? []))) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", href: TABLES.files[index], as: "fetch", crossOrigin: "" }));
}
