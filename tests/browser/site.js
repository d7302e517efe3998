// Serves built sites as GitHub Pages does: under a sub-path, gzipped, cached for ten minutes, and with
// 404.html for what is missing.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".bin": "application/octet-stream",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** `folders` maps each sub-path to a folder, and may be changed while the server runs. */
export async function serve(folders) {
  const zipped = new Map();
  const missed = [];
  const server = createServer((request, response) => {
    const [, site, ...rest] = new URL(request.url, "http://localhost").pathname.split("/");
    const file = folders[site] && join(folders[site], rest.join("/") || "index.html");
    if (!file || !existsSync(file) || !statSync(file).isFile()) {
      missed.push(request.url);
      return response.writeHead(404, { "content-type": "text/html" }).end(file ? readFileSync(join(folders[site], "404.html")) : "");
    }
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    response.end(zipped.get(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    missed,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
