// Speaks for the app when it cannot: before its wasm has started, and after that has trapped.

/** @param {string} id */
function show(id) {
  const message = document.getElementById(id);
  if (message) message.hidden = false;
}

/** @param {unknown} error */
function report(error) {
  if (document.getElementById("placeholder")) {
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
});

// A new address must not inherit the last one's document, even if the app then fails to load.
try {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (load?.type !== "reload") sessionStorage.removeItem("officina:state");
} catch {
  // Where storage is blocked there is nothing to inherit.
}
