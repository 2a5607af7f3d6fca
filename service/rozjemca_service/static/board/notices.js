// The one message that the page shows over everything else.

import { button, byId, el, fill } from "../dom.js";

const box = byId("notice");

/** `remedy` is an optional button: `{label, run}`. */
export function notify(text, { tone = "error", remedy } = {}) {
  const mend = () => {
    clearNotice();
    remedy.run();
  };
  fill(
    box,
    el(
      "div",
      { class: `notice ${tone}` },
      el("p", {}, text, " ", remedy && button(remedy.label, mend, { class: "button small" })),
      button("×", clearNotice, { class: "button quiet", "aria-label": "Zamknij komunikat" }),
    ),
  );
}

export function clearNotice() {
  box.replaceChildren();
}
