// Scrolling on a phone, where the panel slides under a board that stays on the screen.

import { byId } from "../dom.js";

// A reload shows the ending, so it must show the summary too, and not the step last scrolled to.
history.scrollRestoration = "manual";

const isStacked = () => getComputedStyle(byId("editor")).display !== "grid";

/** Bring the panel's top under the board, and the site's header out of the way. */
export function showPanelTop() {
  const top = byId("editor").offsetTop;
  if (isStacked() || scrollY > top) scrollTo(0, top);
}

new ResizeObserver(([{ target }]) =>
  document.documentElement.style.setProperty("--stage-height", `${target.offsetHeight}px`),
).observe(byId("stage"));
