// Times the release build in Chromium with the CPU slowed four times. Run it with scripts/bench.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { SCENES } from "./bench-scenes.js";
import { DIST, serve } from "./site.js";

const only = new RegExp(process.argv[2] ?? "");
const server = await serve({ officina: DIST });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const site = `${server.origin}/officina/`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function newTab() {
  const page = await (await browser.newContext({ viewport: { width: 390, height: 844 } })).newPage();
  await page.addInitScript(exposeMemory);
  return [page, await page.context().newCDPSession(page)];
}

/** From each input event until the figures are updated, and until the page is laid out again. */
function keystrokes(field, values) {
  return field.evaluate(async (field, values) => {
    const times = [];
    for (let count = 0; count < 45; count++) {
      await new Promise((resume) => setTimeout(resume, 120));
      const before = document.querySelector("main").textContent;
      const start = performance.now();
      field.value = values[count % values.length];
      field.dispatchEvent(new Event("input", { bubbles: true }));
      // Leptos runs its effects as microtasks.
      for (let turn = 0; turn < 20; turn++) await null;
      const updated = performance.now() - start;
      document.body.getBoundingClientRect();
      times.push([updated, performance.now() - start]);
      if (document.querySelector("main").textContent === before) throw new Error(`${field.name} changed nothing`);
    }
    return times.slice(5);
  }, values);
}

/** Runs in the page before the app, to keep hold of its wasm memory. */
function exposeMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiate(...source);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

async function megabytes(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return `wasm ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB`;
}

async function timeScene({ name, route, document, reveal, field, values }) {
  const [page, devtools] = await newTab();
  await page.addInitScript((document) => {
    if (!document) return;
    localStorage["officina:document:1"] = JSON.stringify({ format: "officina", version: 1, documents: [document] });
    localStorage["officina:last-open"] = "1";
  }, document);
  await page.goto(`${site}#/${route}`);
  await page.waitForSelector("output");
  await reveal?.(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await keystrokes(page.locator(`input[name="${field}"]`).first(), values);
  const [updated, laidOut] = [0, 1].map((part) => times.map((time) => time[part]));
  const ms = (time) => `${time.toFixed(1).padStart(6)} ms`;
  console.log(`${name.padEnd(36)} updated ${ms(median(updated))}, laid out ${ms(median(laidOut))}, worst ${ms(Math.max(...laidOut))}, ${await megabytes(page, devtools)}`);
  await page.context().close();
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, CPU slowed four times\n`);
for (const scene of SCENES.filter(({ name }) => only.test(name))) await timeScene(scene);
await browser.close();
server.close();
