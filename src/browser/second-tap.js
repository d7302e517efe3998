// A quick second tap would act twice, or on whatever has slid under the finger, so it does nothing.
// A button marked data-repeats, a checkbox and a fold may be tapped again at once.
{
  const WITHIN_MS = 400;
  const WITHIN_PX = 30;
  const ACTS = "button, a, summary, [type=checkbox], [type=radio]";
  const REPEATS = "[data-repeats], [role=tab], summary, [type=checkbox]";

  /** @type {{ event: MouseEvent, element: Element, scroll: number | null } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const isSecond = (event) => {
    if (!first || !event.isTrusted || event.timeStamp - first.event.timeStamp > WITHIN_MS) return false;
    const isSame = first.element.contains(/** @type {Node} */ (event.target));
    if (isSame && first.element.matches(REPEATS)) return false;
    // A click made with a key has no place.
    if (event.detail === 0) return isSame;
    const isNear = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < WITHIN_PX;
    return isNear && (first.scroll ?? scrollY) === scrollY;
  };

  /** @param {MouseEvent} event */
  const guard = (event) => {
    const element = event.target instanceof Element && event.target.closest(ACTS);
    if (isSecond(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.isTrusted) {
      const tap = (first = element ? { event, element, scroll: /** @type {number | null} */ (null) } : null);
      // Scrolling that the tap itself brings about is over by then; any later is the player's.
      if (tap) requestAnimationFrame(() => (tap.scroll = scrollY));
    }
  };

  // A field takes the focus, and a list of options opens, before the click.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
  addEventListener("input", ({ target }) => target !== first?.element && (first = null), true);
}
