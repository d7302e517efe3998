// A button that goes with its own press would drop the keyboard's focus to the top of the page.
// The nearest thing around it that is still on show takes the focus instead.
addEventListener(
  "click",
  (event) => {
    const around = event.composedPath().filter((each) => each instanceof HTMLElement);
    if (document.activeElement !== around[0].closest("a, button, input")) return;
    const catchFocus = () => {
      if (document.activeElement !== document.body && document.activeElement?.getClientRects().length) return;
      const heir = around.find((each) => each.matches("body *") && each.getClientRects().length) ?? document.querySelector("main");
      if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
      heir?.focus({ preventScroll: true });
    };
    // After the page has been redrawn, and has had its own turn to move the focus.
    requestAnimationFrame(() => setTimeout(catchFocus));
  },
  true,
);
