// Fetches the wasm's frame, and its later parts when the app asks for them. The release build bundles
// it with the wasm's bindings, and gives it the layout.

/**
 * A part is several modules. The many small ones share files, each as a range of bytes.
 * @typedef {{ index: number, file: string, range?: [number, number] }} Module
 */

/** @type {Map<unknown, Promise<any>>} */
const begun = new Map();
/** @type {Set<string>} */
const asked = new Set();

/**
 * Does the work once, or again after it has failed.
 * @template T
 * @param {unknown} key
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function once(key, work) {
  const outcome = begun.get(key) ?? work();
  begun.set(key, outcome);
  outcome.catch(() => begun.delete(key));
  return outcome;
}

/**
 * A retry passes by the browser's cache, which may hold the short copy that failed.
 * @param {string} file
 */
function download(file) {
  const cache = asked.has(file) ? "reload" : "default";
  asked.add(file);
  return fetch(new URL(file, import.meta.url), { cache });
}

/**
 * Compiles the frame while the page is parsed, and then runs it.
 * @param {string} frame its file
 * @param {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} init
 */
export async function start(frame, init) {
  const parsed = document.readyState === "loading" && new Promise((done) => addEventListener("DOMContentLoaded", done));
  const [module] = await Promise.all([WebAssembly.compileStreaming(download(frame)), parsed]);
  await init({ module_or_path: module });
}

/**
 * @param {Module} module
 * @param {WebAssembly.Imports} imports
 */
async function instantiate({ file, range }, imports) {
  if (!range) return WebAssembly.instantiateStreaming(download(file), imports);
  try {
    const bytes = await once(file, async () => (await download(file)).arrayBuffer());
    return await WebAssembly.instantiate(bytes.slice(...range), imports);
  } catch (error) {
    begun.delete(file);
    throw error;
  }
}

/**
 * @param {(string | number)[]} all the file of each module, or the length of a small one
 * @param {number[]} indexes those of the part's modules
 * @param {string} bundle the file with the part's small modules, in order
 * @returns {Module[]}
 */
export function layOut(all, indexes, bundle) {
  let end = 0;
  return indexes.map((index) => {
    const module = all[index];
    if (typeof module === "string") return { index, file: module };
    end += module;
    return { index, file: bundle, range: [end - module, end] };
  });
}

/**
 * The function by which the wasm asks for one part.
 * @param {Module[]} modules
 * @param {() => WebAssembly.Exports} frame what the running wasm exports
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loader = (modules, frame) => async (callback, data) => {
  const imports = { __wasm_split: frame() };
  const outcomes = await Promise.allSettled(modules.map((module) => once(module.index, () => instantiate(module, imports))));
  const table = /** @type {WebAssembly.Table} */ (frame().__indirect_function_table);
  table.get(callback)(data, outcomes.every(({ status }) => status === "fulfilled"));
};
