// Turns the linked wasm into the site's code: the frame, its later parts, and one script.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const WORK = "target/parts";
const LOADER = resolve("src/browser/parts.js");
/** Modules of fewer bytes share a file, which saves hundreds of requests. */
const SMALL = 2500;
/** The panics, whose messages nothing would show. */
const PANICS = /4core9panicking|slice_error_fail|slice_index_fail|len_mismatch_fail|unwrap_failed|expect_failed|panic_already|rust_begin_unwind/;

/** @param {string} name */
const read = (name) => readFileSync(join(WORK, name));
/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: WORK, stdio: "pipe" });

/**
 * A step that finds nothing to do means that a tool's output has changed, and the site would grow or break unnoticed.
 * @param {boolean} isFound
 * @param {string} what
 */
function expectToFind(isFound, what) {
  if (!isFound) throw new Error(`scripts/lib/split.mjs found no ${what}. Check the versions of Rust, wasm-bindgen and Binaryen.`);
}

/**
 * @param {string} text
 * @param {string} what is being looked for
 * @param {RegExp} pattern
 * @param {(match: string, group: string) => string} replacement
 */
function rewrite(text, what, pattern, replacement) {
  const rewritten = text.replace(pattern, replacement);
  expectToFind(rewritten !== text, what);
  return rewritten;
}

/**
 * Makes a panic trap at once, so that the code which would word it can go. This saves 7 kB gzipped.
 * @param {string} frame as text
 */
function trapOnPanic(frame) {
  const functions = /^ \(func (\S+).*\n(?: {2}.*\n)* \)$/gm;
  return rewrite(frame, "panics", functions, (whole, name) => (PANICS.test(name) ? `${whole.split("\n")[0]} (unreachable))` : whole));
}

/**
 * Each import has a long name that ends in a hash. A count keeps them apart as well, here and in the bindings.
 * This saves 6 kB gzipped.
 * @param {string} frame as text
 */
function numberImports(frame) {
  /** @type {string[]} */
  const names = [];
  /** @param {string} name */
  const short = (name) => (names.includes(name) ? `_${names.indexOf(name).toString(36)}` : name);
  const bindings = rewrite(read("officina.js").toString(), "bindings", /\b__wb\w+(?=: function)/g, (name) => (names.push(name), short(name)));
  writeFileSync(join(WORK, "officina.js"), bindings);
  return rewrite(frame, "imports", /(?<=^ \(import "\S+" ")\w+/gm, short);
}

/** @param {string[]} features */
function slimFrame(features) {
  run("wasm-opt", ...features, "--emit-text", "officina_bg.wasm", "--output=frame.wat");
  writeFileSync(join(WORK, "frame.wat"), numberImports(trapOnPanic(read("frame.wat").toString())));
  run("wasm-opt", ...features, "--debuginfo", "frame.wat", "--output=officina_bg.wasm");
}

/** @returns {Record<string, string[]>} each part's modules, as the splitter's own loader lists them */
function modulesOfParts() {
  const loads = [...read("__wasm_split.js").toString().matchAll(/const __wasm_split_load_(\w+) = (.*?)\[(.*?)\]\)\);/gs)];
  expectToFind(loads.length > 0, "parts");
  return Object.fromEntries(
    Array.from(loads, ([, part, own, shared]) => [part, Array.from(`${own}${shared}`.matchAll(/(chunk|split)_\w+/g), ([name]) => `${name}.wasm`)]),
  );
}

/**
 * @param {string} linked the path of the wasm
 * @param {string[]} options for wasm-opt
 * @returns {{ files: Map<string, Buffer>, frame: string, script: string, parts: Record<string, string[]> }} `parts` gives each one's files
 */
export function split(linked, options) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  run("wasm-split-cli", resolve(linked), ".", "--out-name=officina");
  run("wasm-bindgen", "--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir=.", "officina.wasm");
  slimFrame(options.filter((option) => option.startsWith("--enable")));

  /** @type {Map<string, Buffer>} */
  const files = new Map();
  /** Named by its contents, so that two releases never mix. @param {string} ending @param {Buffer} bytes */
  const add = (ending, bytes) => {
    const name = `officina-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}${ending}`;
    files.set(name, bytes);
    return name;
  };
  /** @param {string} name */
  const optimised = (name) => {
    run("wasm-opt", "-Oz", ...options, "--strip-producers", name, "--output", name);
    return read(name);
  };

  const names = readdirSync(WORK).filter((name) => /^(chunk|split)_/.test(name));
  const wasms = names.map(optimised);
  const alone = wasms.map((wasm) => (wasm.length < SMALL ? "" : add(".wasm", wasm)));
  const layouts = Object.entries(modulesOfParts()).map(([part, own]) => {
    const indexes = own.map((name) => names.indexOf(name)).sort((one, other) => one - other);
    const small = indexes.filter((index) => !alone[index]).map((index) => wasms[index]);
    return { part, indexes, bundle: add("_small.bin", Buffer.concat(small)) };
  });

  const frame = add("_bg.wasm", optimised("officina_bg.wasm"));
  writeFileSync(
    join(WORK, "__wasm_split.js"),
    `import { layOut, loader } from ${JSON.stringify(LOADER)};
    import { initSync } from "./officina.js";
    const MODULES = ${JSON.stringify(alone.map((file, index) => file || wasms[index].length))};
    ${layouts.map(({ part, indexes, bundle }) => `export const __wasm_split_load_${part} = loader(layOut(MODULES, [${indexes}], "${bundle}"), initSync);`).join("\n")}`,
  );
  writeFileSync(
    join(WORK, "start.js"),
    `import { start } from ${JSON.stringify(LOADER)};
    import init from "./officina.js";
    await start("${frame}", init);`,
  );
  const script = add(".js", run("esbuild", "start.js", "--bundle", "--minify", "--format=esm"));
  const parts = Object.fromEntries(layouts.map(({ part, indexes, bundle }) => [part, [...new Set(indexes.map((index) => alone[index] || bundle))]]));
  return { files, frame, script, parts };
}
