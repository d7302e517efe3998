// Prints what a first visit downloads, gzipped as GitHub Pages serves it, and fails above the budget.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 470_000;

/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

const site = process.argv[2];
let total = 0;
for (const name of readdirSync(site).filter((name) => /\.(html|css|js|wasm|svg)$/.test(name))) {
  const bytes = gzipSync(readFileSync(join(site, name))).length;
  total += bytes;
  console.log(`${kB(bytes)}  ${name}`);
}
console.log(`${kB(total)}  first load, gzipped (budget ${kB(BUDGET).trim()})`);
if (total > BUDGET) {
  console.error("The first load is over its budget.");
  process.exitCode = 1;
}
