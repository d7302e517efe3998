// Writes the release site from index.html and the linked wasm. Trunk cannot split its own build, so
// this follows the page's `data-trunk` links in its place.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { writeNotices } from "./notices.mjs";
import { seal } from "./seal.mjs";
import { checkSizes } from "./size.mjs";
import { split } from "./split.mjs";

const [linked, site] = process.argv.slice(2);
const source = readFileSync("index.html", "utf8").replace(/<!--.*?-->/gs, "");

/** @param {string} tag @param {string} name */
const attribute = (tag, name) => tag.match(new RegExp(`\\s${name}="(.*?)"`))?.[1] ?? "";
/** @param {"css" | "js"} language @param {string} input */
const minified = (language, input) => execFileSync("esbuild", [`--loader=${language}`, "--minify", ...(language === "js" ? ["--format=iife"] : ["--charset=utf8"])], { input }).toString().trim();

const options = attribute(source, "data-wasm-opt-params").split(" ");
const { files, frame, script, parts } = split(linked, options);

/** The files that each route takes beside the frame. A page's part has the name of its `Page`. */
const entries = {
  ...Object.fromEntries(
    Object.keys(parts)
      .filter((part) => /^[A-Z]/.test(part))
      .map((page) => [page.replace(/\B[A-Z]/g, "-$&").toLowerCase(), parts[page]]),
  ),
  // The frame has the Workshop's.
  workshop: [],
  preset: parts.presets,
  presets: parts.saga,
  more: parts.about,
  about: parts.about,
  seasons: parts.board,
  "vis-stock": parts.board,
};

/** @type {Record<string, string>} the route of each preset that is not on the Workshop page */
const presets = JSON.parse(readFileSync("src/browser/preset-pages.json", "utf8"));

function preloader() {
  const all = [...new Set(Object.values(entries).flat())];
  const routes = Object.fromEntries(Object.entries(entries).map(([route, own]) => [route, own.map((file) => all.indexOf(file))]));
  return readFileSync("src/browser/preload.js", "utf8").replace(/(?<=^const TABLES = ).*/m, JSON.stringify({ files: all, routes, presets }));
}

/** @param {string} link */
function follow(link) {
  const path = attribute(link, "href");
  if (attribute(link, "rel") === "copy-file") {
    copyFileSync(path, join(site, basename(path)));
    return "";
  }
  if (path.endsWith(".css")) return `<style>${minified("css", readFileSync(path, "utf8"))}</style>`;
  if (path.endsWith(".js")) return `<script>${minified("js", readFileSync(path, "utf8"))}</script>`;
  return [
    `<link rel="modulepreload" href="${script}"><link rel="preload" href="${frame}" as="fetch" crossorigin>`,
    `<script>${minified("js", preloader())}</script><script type="module" async src="${script}"></script>`,
  ].join("");
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site);
for (const [name, bytes] of files) writeFileSync(join(site, name), bytes);
writeFileSync(join(site, "index.html"), source.replace(/<link\s+data-trunk[^>]*>/g, follow).replace(/\n\s+/g, "\n"));
writeNotices(site);
seal(site);
checkSizes(site, ["index.html", "icon.svg", "manifest.webmanifest", script, frame], entries, presets);
