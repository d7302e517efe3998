// Writes the licence notices of the crates that are compiled into the site.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const HEADING = `Officina is compiled with Rust's standard library (MIT OR Apache-2.0, copyright The Rust Project
Developers, https://github.com/rust-lang/rust) and the crates below. Where a crate offers a choice of
licences and MIT is among them, Officina takes it under MIT. Officina's own licence is in LICENSE,
which also has the text of the MIT licence for the crates that ship no copy of it.`;

/** @typedef {{ name: string, version: string, license: string, authors: string[], repository: string | null, manifest_path: string }} Crate */

/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked", "--features=parts"], { encoding: "utf8", maxBuffer: 1e8 });

/** @returns {Crate[]} those whose code is in the site, which leaves out macros and build scripts */
function shippedCrates() {
  const tree = cargo("tree", `--target=${TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const shipped = new Set(tree.split("\n").slice(1).map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`));
  return packages.filter(({ name, version }) => shipped.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function licenceText({ license, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name) && statSync(join(folder, name)).isFile());
  const mit = license.includes(" AND ") ? [] : files.filter((name) => /mit/i.test(name));
  return (mit.length ? mit : files).map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

/** @param {Crate} crate */
function credit({ name, version, license, authors, repository }) {
  const names = authors.map((author) => author.replace(/\s*<.*>/, ""));
  return [`${name} ${version} (${license})`, ...names, repository].filter(Boolean).join(", ");
}

/** @param {string} site */
export function writeNotices(site) {
  /** @type {Map<string, string[]>} the credits of the crates that share each text */
  const credits = new Map();
  for (const crate of shippedCrates()) {
    const text = licenceText(crate);
    credits.set(text, [...(credits.get(text) ?? []), credit(crate)]);
  }
  const notices = Array.from(credits, ([text, crates]) => `${crates.join("\n")}\n\n${text}`.trim());
  // A host serves plain text with no character set, so the byte-order mark has to name it.
  writeFileSync(join(site, "notices.txt"), `\ufeff${[HEADING, ...notices].join(`\n\n${"-".repeat(79)}\n\n`)}\n`);
}

if (process.env.TRUNK_STAGING_DIR) writeNotices(process.env.TRUNK_STAGING_DIR);
