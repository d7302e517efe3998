// Prints what a first visit downloads, gzipped as GitHub Pages serves it, and fails above the budget.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

// The aim is 300 kB; docs/performance.md says what stands in the way.
const BUDGET = 520_000;

/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

const site = process.argv[2];
let total = 0;
for (const name of readdirSync(site)) {
  const bytes = gzipSync(readFileSync(join(site, name))).length;
  const later = /^(sw\.js|LICENSE|404\.html)$|\.(json|png)$/.test(name);
  if (!later) total += bytes;
  console.log(`${kB(bytes)}  ${name}${later ? " (afterwards, for use offline)" : ""}`);
}
console.log(`${kB(total)}  first load, gzipped (budget ${kB(BUDGET).trim()})`);
if (total > BUDGET) {
  console.error("The first load is over its budget.");
  process.exitCode = 1;
}
