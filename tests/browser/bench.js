// Times the release build in Chromium with the CPU slowed four times. Run it with scripts/bench.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { OPENINGS, PRESSES, SCENES, STARTS } from "./bench-scenes.js";
import { Player } from "./player.js";
import { DIST, serve } from "./site.js";

const only = new RegExp(process.argv[2] ?? "");
const server = await serve({ officina: DIST, floor: fileURLToPath(new URL("../fixtures/floor", import.meta.url)) });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const site = `${server.origin}/officina/`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function newTab(context) {
  const page = await (context ?? (await browser.newContext({ viewport: { width: 390, height: 844 } }))).newPage();
  await page.addInitScript(exposeMemory);
  return [page, await page.context().newCDPSession(page)];
}

/** Runs in the page: notes when the frame with the first answer has been drawn. */
function watchForAnswer() {
  window.answered = new Promise((drawn) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("output")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => drawn(performance.now())));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

/** Runs in the page: changes a field as soon as it exists, and notes when the answer that follows has been drawn. */
function watchForTyping([name, value]) {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  window.answered = (async () => {
    const find = () => document.querySelector(`input[name="${name}"]`);
    await new Promise((found) => new MutationObserver((_, watcher) => find() && found(watcher.disconnect())).observe(document, { childList: true, subtree: true }));
    await frame();
    const answer = () => document.querySelector(".verdict").textContent;
    const before = answer();
    find().value = value;
    find().dispatchEvent(new Event("input", { bubbles: true }));
    do await frame();
    while (answer() === before);
    return performance.now();
  })();
}

/** `typing` is a field's name and a new value. Without it, the time is that of the first answer. */
async function timeLoad(address, typing, context) {
  const [page, devtools] = await newTab(context);
  await page.addInitScript(typing ? watchForTyping : watchForAnswer, typing);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // Lets the work of opening this tab and closing the last one end.
  await page.waitForTimeout(1000);
  await page.goto(address, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.answered);
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return [time, page];
}

async function timeLoads() {
  const times = { "The floor": [], "First visit": [], "Repeat visit": [], "First visit to Mari's wand": [] };
  for (let run = 0; run < 5; run++) {
    const [floor, floorPage] = await timeLoad(`${server.origin}/floor/`);
    await floorPage.context().close();
    const [first, page] = await timeLoad(site, ["craft", 9]);
    await page.waitForSelector(".kept-offline");
    await page.close();
    const [repeat] = await timeLoad(site, ["craft", 8], page.context());
    await page.context().close();
    const [wand, wandPage] = await timeLoad(`${site}#/preset/mari-wand`, ["base-level", 5]);
    await wandPage.context().close();
    [floor, first, repeat, wand].forEach((time, index) => Object.values(times)[index].push(time));
  }
  for (const [name, runs] of Object.entries(times)) {
    console.log(`${name.padEnd(52)} typed in after ${median(runs).toFixed(0).padStart(5)} ms, ${(median(runs) / median(times["The floor"])).toFixed(2)} × the floor`);
  }
}

/** Runs in the page. Every tenth step is a change of page, and the rest are edits. */
async function useAtLength(steps) {
  const pages = ["workshop", "wondrous", "ledger", "rolls", "enchantment", "craft-magic", "covenant", "order", "career", "legendary", "verditius", "time-period", "house-rules"];
  for (let step = 0; step < steps; step++) {
    if (step % 10 === 0) {
      // Chromium ignores more than 200 navigations in ten seconds.
      await new Promise((resume) => setTimeout(resume, 60));
      location.hash = `#/${pages[(step / 10) % pages.length]}`;
    } else {
      const fields = document.querySelectorAll("main .stepper input");
      const field = fields[step % 2 && fields.length - 1];
      field.value = 1 + (step % 7);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise((resume) => setTimeout(resume));
  }
}

async function weighMemory() {
  const [page, devtools] = await newTab();
  await page.goto(`${site}#/preset/klaus-year`);
  await page.waitForFunction(() => window.officina);
  // Whole rounds of the pages, so that both weighings are of the same page.
  for (const [name, steps] of [["Memory, warmed up by 2,600 steps", 2600], ["Memory, after 10,400 more", 10_400]]) {
    await page.evaluate(useAtLength, steps);
    const weight = await megabytes(page, devtools);
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    console.log(`${name.padEnd(52)} ${weight}, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
  await page.context().close();
}

/** From each input event until the figures are updated, until the page is laid out again, and until the next two frames are over. */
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
      const laidOut = performance.now() - start;
      // Advice and the working are drawn a frame later.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push([updated, laidOut, performance.now() - start]);
      if (document.querySelector("main").textContent === before) throw new Error(`${field.name} changed nothing`);
    }
    return times.slice(5);
  }, values);
}

/** Runs in the page before the app, to keep hold of its wasm memory. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...source) => {
    const result = await instantiate(...source);
    window.wasmMemory ??= result.exports.memory;
    return result;
  };
}

async function megabytes(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return `wasm ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB`;
}

/** Opens a tab whose storage has these entries, or a document as version 1 saved it. */
async function tabWith({ document, entries = [] }) {
  const [page, devtools] = await newTab();
  await page.goto(`${server.origin}/floor/`);
  await page.evaluate(([document, entries]) => {
    if (document) localStorage["officina:document:1"] = JSON.stringify({ format: "officina", version: 1, documents: [document] });
    for (const entry of entries) {
      localStorage[`officina:entry:first:${entry.id}`] = JSON.stringify({ format: "officina", version: 3, sagas: [{ entries: [{ revision: "bench:1", ...entry }] }] });
    }
  }, [document, entries]);
  return [page, devtools];
}

/** From the navigation until the first answer is drawn, with no delay on the network. */
async function timeStart(start) {
  const [page, devtools] = await tabWith(start);
  await page.addInitScript(watchForAnswer);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(`${server.origin}/floor/`);
    await page.goto(site, { waitUntil: "commit" });
    times.push(await page.evaluate(() => window.answered));
    await page.waitForFunction(() => window.officina);
  }
  console.log(`${start.name.padEnd(52)} first answer ${median(times).toFixed(0).padStart(5)} ms, ${await megabytes(page, devtools)}`);
  await page.context().close();
}

/** From the change of page until the frames that draw its results are over. */
async function timeOpening({ name, route, document }) {
  const [page, devtools] = await tabWith({ document });
  await page.goto(`${site}#/more`);
  await page.waitForFunction(() => window.officina);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const [time, elements] = await page.evaluate(async (route) => {
    const start = performance.now();
    location.hash = `#/${route}`;
    while (!window.document.querySelector(".view section")) await new Promise(requestAnimationFrame);
    await new Promise(requestIdleCallback);
    return [performance.now() - start, window.document.querySelectorAll("*").length];
  }, route);
  console.log(`${name.padEnd(52)} idle after ${time.toFixed(0).padStart(5)} ms, with ${elements} elements`);
  await page.context().close();
}

async function timeScene({ name, route, document, entries, reveal, field, values }) {
  const [page, devtools] = await tabWith({ document, entries });
  await page.goto(`${site}#/${route}`);
  await page.waitForFunction(() => window.officina);
  await reveal?.(page);
  const input = await new Player(page).reach(page.locator(`input[name="${field}"]`).first());
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await keystrokes(input, values);
  const [updated, laidOut, drawn] = [0, 1, 2].map((part) => times.map((time) => time[part]));
  const ms = (time) => `${time.toFixed(1).padStart(6)} ms`;
  console.log(`${name.padEnd(52)} updated ${ms(median(updated))}, laid out ${ms(median(laidOut))}, worst ${ms(Math.max(...laidOut))}, all drawn ${ms(median(drawn))}, ${await megabytes(page, devtools)}`);
  await page.context().close();
}

/** Runs in the page. From the press of a button until the page is laid out again. */
async function press(label) {
  await new Promise((resume) => setTimeout(resume, 700));
  const button = [...document.querySelectorAll("main button")].find((it) => new RegExp(label).test(it.textContent));
  const start = performance.now();
  button.click();
  for (let turn = 0; turn < 20; turn++) await null;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  for (let turn = 0; turn < 20; turn++) await null;
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

async function timePresses({ name, route, entries, buttons, after, runs }) {
  const [page, devtools] = await tabWith({ entries });
  await page.goto(`${site}#/${route}`);
  await page.waitForSelector(".board");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  for (let run = 0; run < runs; run++) {
    for (const label of buttons) times[run] = await page.evaluate(press, label);
    if (after) await page.evaluate(press, after);
  }
  console.log(`${name.padEnd(52)} drawn after ${median(times).toFixed(0).padStart(5)} ms, worst ${Math.max(...times).toFixed(0)} ms`);
  await page.context().close();
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, CPU slowed four times\n`);
if (only.test("Loading")) await timeLoads();
for (const scene of SCENES.filter(({ name }) => only.test(name))) await timeScene(scene);
for (const presses of PRESSES.filter(({ name }) => only.test(name))) await timePresses(presses);
for (const start of STARTS.filter(({ name }) => only.test(name))) await timeStart(start);
for (const opening of OPENINGS.filter(({ name }) => only.test(name))) await timeOpening(opening);
if (only.test("Memory")) await weighMemory();
await browser.close();
server.close();
