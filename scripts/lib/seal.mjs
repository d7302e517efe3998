// A build's last step. Gives a release build its version, Content Security Policy and service worker,
// all worked out from the built bytes.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WORKER = new URL("../../src/browser/service-worker.js", import.meta.url);
const PRELOADS = /<link rel="(module)?preload"[^>]*>/g;
const CHARSET = /<meta charset[^>]*>/;

/** @param {string | Buffer} bytes */
const digest = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/**
 * @param {string} site
 * @returns {Record<string, string>} each file's digest, by its path
 */
function digests(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => path !== "sw.js" && statSync(join(site, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, digest(readFileSync(join(site, path)))]));
}

/** @param {string} html */
function policy(html) {
  /** @param {string} tag */
  const inline = (tag) => [...html.matchAll(new RegExp(`<${tag}(?![^>]* src=)[^>]*>(.*?)</${tag}>`, "gs"))].map(([, text]) => `'${digest(text)}'`).join(" ");
  return [
    "default-src 'self'",
    "img-src 'self' data:",
    `script-src 'self' 'wasm-unsafe-eval' ${inline("script")}`,
    `style-src 'self' ${inline("style")}`,
    "object-src 'none'; base-uri 'none'; form-action 'none'",
  ].join("; ");
}

/** @param {string} site */
export function seal(site) {
  const [page, worker] = [join(site, "index.html"), readFileSync(WORKER, "utf8")];
  const html = readFileSync(page, "utf8").replace(/<meta (http-equiv="Content-Security-Policy"|name="release")[^>]*>/g, "");
  writeFileSync(page, html);
  const version = createHash("sha256").update(JSON.stringify(digests(site)) + worker).digest("hex").slice(0, 12);
  const tags = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}"><meta name="release" content="${version}">`;
  // The preloads are written last, behind all the inline styles and scripts.
  const preloads = html.match(PRELOADS)?.join("") ?? "";
  writeFileSync(page, html.replace(PRELOADS, "").replace(CHARSET, `$&${tags}${preloads}`));
  writeFileSync(join(site, "sw.js"), worker.replace(/(?<=^const RELEASE = ).*/m, `${JSON.stringify({ version, files: digests(site) })};`));
}

const { TRUNK_PROFILE, TRUNK_STAGING_DIR } = process.env;
if (TRUNK_PROFILE === "release" && TRUNK_STAGING_DIR) seal(TRUNK_STAGING_DIR);
