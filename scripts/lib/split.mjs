// Turns the linked wasm into the site's code: the frame, its later parts, and one script.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const WORK = "target/parts";
const LOADER = resolve("src/browser/parts.js");
/** Modules of fewer bytes share a file, which saves hundreds of requests. */
const SMALL = 2500;
/** The parts that no first answer waits for. */
const LATER = /^(form_|rest$|keeping$)/;
/** The parts that draw nothing of their own. */
const UNSTYLED = /^([A-Z]|presets$)/;
/** Exports of a crate that Leptos brings along, and that the page never calls. */
const UNUSED = /intounderlying/;
/** What only those exports call, and then the panics, whose messages nothing would show. */
const TRAPPED = /^\$_ZN6js_sys7futures17future_to_promise|4core9panicking|slice_error_fail|slice_index_fail|len_mismatch_fail|unwrap_failed|expect_failed|panic_already|rust_begin_unwind/;

/** @param {string} name */
const read = (name) => readFileSync(join(WORK, name));
/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: WORK, stdio: "pipe" });

/** @param {string[]} features */
function dropUnusedExports(features) {
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(read("officina_bg.wasm")));
  const roots = exports.filter(({ name }) => !UNUSED.test(name)).map(({ name }) => ({ name, export: name, root: true }));
  writeFileSync(join(WORK, "roots.json"), JSON.stringify(roots));
  run("wasm-metadce", ...features, "--debuginfo", "--graph-file=roots.json", "officina_bg.wasm", "--output=officina_bg.wasm");
}

/**
 * Makes a panic trap at once, so that the code which would word it can go.
 * @param {string[]} features
 */
function trapOnPanic(features) {
  run("wasm-opt", ...features, "--emit-text", "officina_bg.wasm", "--output=frame.wat");
  const functions = /^ \(func (\S+).*\n(?: {2}.*\n)* \)$/gm;
  const text = read("frame.wat").toString().replace(functions, (whole, name) => (TRAPPED.test(name) ? `${whole.split("\n")[0]} (unreachable))` : whole));
  writeFileSync(join(WORK, "frame.wat"), text);
  run("wasm-opt", ...features, "--debuginfo", "frame.wat", "--output=officina_bg.wasm");
}

/** Each import's name ends in a hash, which does not compress. A count keeps them apart as well. */
function numberImports() {
  const hashes = WebAssembly.Module.imports(new WebAssembly.Module(read("officina_bg.wasm"))).map(({ name }) => name.slice(-16));
  /** As long as the hash, so that no length in the wasm changes. @param {string} hash */
  const number = (hash) => (hashes.includes(hash) ? String(hashes.indexOf(hash)).padStart(16, "0") : hash);
  for (const name of ["officina_bg.wasm", "officina.js"]) {
    writeFileSync(join(WORK, name), read(name).toString("latin1").replace(/(?<=__wbg_\w+_)[0-9a-f]{16}/g, number), "latin1");
  }
}

/** @returns {Record<string, string[]>} each part's modules, as the splitter's own loader lists them */
function modulesOfParts() {
  const loads = read("__wasm_split.js").toString().matchAll(/const __wasm_split_load_(\w+) = (.*?)\[(.*?)\]\)\);/gs);
  return Object.fromEntries(
    Array.from(loads, ([, part, own, shared]) => [part, Array.from(`${own}${shared}`.matchAll(/(chunk|split)_\w+/g), ([name]) => `${name}.wasm`)]),
  );
}

/**
 * @param {string} linked the path of the wasm
 * @param {string[]} options for wasm-opt
 * @param {string} styles the CSS of everything but the frame and an answer
 * @returns {{ files: Map<string, Buffer>, frame: string, script: string, parts: Record<string, string[]> }} `parts` gives each one's files
 */
export function split(linked, options, styles) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  run("wasm-split-cli", resolve(linked), ".", "--out-name=officina");
  run("wasm-bindgen", "--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir=.", "officina.wasm");
  const features = options.filter((option) => option.startsWith("--enable"));
  dropUnusedExports(features);
  trapOnPanic(features);
  numberImports();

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
  const places = Object.entries(modulesOfParts()).map(([part, own]) => ({ part, places: own.map((name) => names.indexOf(name)) }));
  /** @type {{ file: string, range?: number[] }[]} */
  const modules = wasms.map((wasm) => ({ file: wasm.length < SMALL ? "" : add(".wasm", wasm) }));
  const early = new Set(places.flatMap(({ part, places }) => (LATER.test(part) ? [] : places)));
  for (const isEarly of [true, false]) {
    const small = [...wasms.keys()].filter((place) => wasms[place].length < SMALL && early.has(place) === isEarly);
    const file = add("_small.bin", Buffer.concat(small.map((place) => wasms[place])));
    let end = 0;
    for (const place of small) modules[place] = { file, range: [end, (end += wasms[place].length)] };
  }
  const sheet = modules.push({ file: add(".css", Buffer.from(styles)) }) - 1;
  for (const { part, places: own } of places) if (!UNSTYLED.test(part)) own.push(sheet);
  const fileNames = [...new Set(modules.map(({ file }) => file))];

  const frame = add("_bg.wasm", optimised("officina_bg.wasm"));
  writeFileSync(
    join(WORK, "__wasm_split.js"),
    `import { loader } from ${JSON.stringify(LOADER)};
    import { initSync } from "./officina.js";
    const FILES = ${JSON.stringify(fileNames)};
    const MODULES = ${JSON.stringify(modules.map(({ file, range }) => [fileNames.indexOf(file), range ?? []].flat()))}
      .map(([file, ...range]) => ({ file: FILES[file], range: range.length ? range : undefined }));
    ${places.map(({ part, places }) => `export const __wasm_split_load_${part} = loader([${places}].map((place) => MODULES[place]), initSync);`).join("\n")}`,
  );
  writeFileSync(
    join(WORK, "start.js"),
    `import { start } from ${JSON.stringify(LOADER)};
    import init from "./officina.js";
    await start("${frame}", init);`,
  );
  const script = add(".js", run("esbuild", "start.js", "--bundle", "--minify", "--format=esm"));
  const parts = Object.fromEntries(places.map(({ part, places }) => [part, [...new Set(places.map((place) => modules[place].file))]]));
  return { files, frame, script, parts };
}
