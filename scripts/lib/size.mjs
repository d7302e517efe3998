// What a visit downloads until the player can type, gzipped as GitHub Pages serves it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, number>} in bytes, by route. */
const BUDGETS = { workshop: 520_000 };
const BUDGET_OF_OTHERS = 700_000;

/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

/**
 * Prints each route's size, alone and as a preset, and fails if one is over its budget.
 * @param {string} site
 * @param {string[]} frame the files that every route takes
 * @param {Record<string, string[]>} entries the further files of each route
 * @param {Record<string, string>} presets the route of each preset that is not on the Workshop page
 */
export function checkSizes(site, frame, entries, presets) {
  /** @param {string[]} files */
  const size = (files) => [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
  const asPresets = [...new Set(Object.values(presets))].map((route) => [`preset on ${route}`, [...entries.preset, ...entries[route]]]);
  for (const [route, files] of Object.entries({ ...entries, ...Object.fromEntries(asPresets) })) {
    const [bytes, budget] = [size([...frame, ...files]), BUDGETS[route] ?? BUDGET_OF_OTHERS];
    console.log(`${kB(bytes)}  ${route}, ${bytes > budget ? "OVER its" : "with a"} budget of ${kB(budget).trim()}`);
    if (bytes > budget) process.exitCode = 1;
  }
  console.log(`${kB(size(readdirSync(site)))}  the whole site, as it is kept for use offline`);
}
