// The main flows in WebKitGTK, Safari's engine, over plain WebDriver. scripts/test runs it under Xvfb.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { DIST, serve } from "./site.js";

let server, driver, session;

async function send(path, body, method = "POST") {
  const response = await fetch(session + path, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

async function eventually(attempt) {
  for (let tries = 100; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (!tries) throw error;
      await pause(100);
    }
  }
}

const run = (script, ...args) => send("/execute/sync", { script, args });
const find = async (xpath) => Object.values(await eventually(() => send("/element", { using: "xpath", value: xpath })))[0];
const reads = (text) => eventually(async () => assert((await run("return document.body.innerText")).includes(text), text));
/** Where the output is missing, the failure quotes the page, which says if it has crashed or is loading. */
const output = (name) => run(`return document.querySelector('output[name="${name}"]')?.textContent ?? document.body.innerText.slice(0, 400)`);
const sees = (name, text) => eventually(async () => assert.equal(await output(name), text));
const open = (route) => send("/url", { url: `${server.origin}/officina/${route}` });

/** WebKit's driver returns before the old page has gone, and the reload would swallow the next address. */
async function reload() {
  await run("window.isOld = true");
  await send("/refresh", {});
  await eventually(async () => assert(await run("return !window.isOld && 'officina' in window")));
}

async function tap(xpath) {
  const element = await find(xpath);
  const reference = { "element-6066-11e4-a52e-4f735466cecf": element };
  await run("document.querySelector(`[aria-controls=${arguments[0].closest('.view')?.id}]`)?.click()", reference);
  await run("arguments[0].scrollIntoView({ block: 'center' })", reference);
  await pause(450);
  await send(`/element/${element}/click`, {});
}

const press = (name) => tap(`//button[normalize-space() = "${name}" or @aria-label = "${name}"]`);

async function type(name, text) {
  await run(`const field = document.querySelector('[name="${name}"]'); field.focus(); field.select()`);
  const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
  await send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
}

before(async () => {
  server = await serve({ officina: DIST });
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const [binary] = execFileSync("find", ["/usr/lib", "-name", "MiniBrowser"], { encoding: "utf8" }).split("\n");
  session = `http://127.0.0.1:${port}/session`;
  const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  session += `/${(await eventually(() => send("", { capabilities: { alwaysMatch } }))).sessionId}`;
});

after(async () => {
  await send("", undefined, "DELETE").catch(() => {});
  driver.kill();
  server.close();
});

test("a version 1 link of each page gives its figures", async () => {
  const recorded = JSON.parse(readFileSync(new URL("../fixtures/v1/presets.json", import.meta.url)));
  for (const slug of ["klaus", "klaus-lantern-sword", "klaus-year", "sword-stress-check", "kusanagi", "master-smith", "diamond-sword", "created-servant"]) {
    await open(recorded[slug].link);
    for (const [name, text] of Object.entries(recorded[slug].figures)) await sees(name, text);
  }
});

test("an edit is typed, undone, redone, and kept through a reload", async () => {
  await open("#/preset/klaus");
  await sees("workshop-total", "15");
  await type("craft", "12");
  await sees("workshop-total", "21");
  await press("Undo");
  await sees("workshop-total", "15");
  await press("Redo");
  await reload();
  await sees("workshop-total", "21");
});

test("a trial is put back, and a season recorded", async () => {
  await open("#/preset/klaus");
  await press("Try");
  await sees("quality", "Excellent +2");
  await press("Put back");
  await press("Record this season");
  await tap("//h1/button");
  await tap('//header//a[. = "Ledger"]');
  await sees("labor-points", "30");
});

test("an effect is found, and dice are read", async () => {
  await open("#/preset/klaus-lantern-sword");
  await sees("seasons", "4 seasons");
  await type("effect-search", "invisible");
  await reads("Perdo Imaginem, base 4");
  await open("#/preset/sword-stress-check");
  await sees("survive-chance", "16.9%");
  await type("faces", "0 0");
  await sees("roll-result", "Loses 2 levels");
});

test("a link whose # was escaped opens", async () => {
  await open("%23/preset/kusanagi");
  await sees("forge-days", "64 days");
});
