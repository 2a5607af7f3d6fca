// Redrawing only what has changed, since every change of the game draws the whole page.

import { byId, fill } from "../dom.js";

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Show `text` in `target`, or hide it if there is none. */
export function tell(target, text) {
  setText(target, text ?? "");
  target.hidden = !text;
}

const builtFrom = new WeakMap();

/** Refill `container` only if `source` has changed: a control replaced mid-tap loses the tap. */
export function rebuild(container, source, build) {
  const key = JSON.stringify(source);
  if (builtFrom.get(container) === key) return;
  builtFrom.set(container, key);
  fill(container, build());
}
