// What a visit downloads before its first answer, gzipped as GitHub Pages serves it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, number>} in bytes, by route. */
const BUDGETS = { workshop: 335_000, wondrous: 340_000, seasons: 600_000, "vis-stock": 600_000 };
const BUDGET_OF_OTHERS = 380_000;

/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

/**
 * Prints each route's size, and fails if one is over its budget.
 * @param {string} site
 * @param {string[]} frame the files that every route takes
 * @param {Record<string, string[]>} entries the further files of each route
 */
export function checkSizes(site, frame, entries) {
  /** @param {string[]} files */
  const size = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
  for (const [route, files] of Object.entries(entries)) {
    const [bytes, budget] = [size([...frame, ...files]), BUDGETS[route] ?? BUDGET_OF_OTHERS];
    console.log(`${kB(bytes)}  #/${route}, ${bytes > budget ? "OVER its" : "with a"} budget of ${kB(budget).trim()}`);
    if (bytes > budget) process.exitCode = 1;
  }
  console.log(`${kB(size(readdirSync(site)))}  the whole site, as it is kept for use offline`);
}
