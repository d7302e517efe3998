// Speaks for the app when it cannot: before its wasm has started, and after that has trapped.

/** After this long a stalled download offers a retry. */
const PATIENCE_MS = 10_000;

/** @param {string} id */
function show(id) {
  const message = document.getElementById(id);
  if (message) message.hidden = false;
}

/** A plain reload would take the same short file from the browser's cache. */
async function refetch() {
  stop();
  const files = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel$=preload]"));
  await Promise.allSettled(Array.from(files, async ({ href }) => (await fetch(href, { cache: "reload" })).blob()));
  location.reload();
}

setTimeout(() => show("load-slow"), PATIENCE_MS);

/** @param {unknown} error */
function report(error) {
  if (document.getElementById("placeholder")) {
    document.getElementById("load-slow")?.remove();
    show(typeof WebAssembly === "object" ? "load-failed" : "no-wasm");
  } else if (error instanceof WebAssembly.RuntimeError) {
    show("crashed");
  }
}

// Capturing, because a script's failure to load does not bubble.
addEventListener(
  "error",
  (event) => {
    if (event.target === window || event.target instanceof HTMLScriptElement) report(event.error);
  },
  true,
);
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.matches("[data-reload]")) location.reload();
  if (target instanceof HTMLElement && target.matches("[data-refetch]")) refetch();
});

// A new address must not inherit the last one's document, even if the app then fails to load.
try {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (load?.type !== "reload") sessionStorage.removeItem("officina:state");
} catch {
  // Where storage is blocked there is nothing to inherit.
}
