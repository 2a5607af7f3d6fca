// Dragging a tile with a finger or the mouse. A press that does not travel stays a tap.

import { el } from "../dom.js";
import { cellOf } from "./surface.js";

const TRAVEL_PX = 12;

/** Call on pointerdown. `drop` gets the hex under the pointer, or undefined off the board. */
export function drag(down, ghostOf, drop) {
  if (!down.isPrimary || down.button !== 0) return;
  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  let ghost = null;

  const end = () => {
    listening.abort();
    ghost?.remove();
  };

  on("pointermove", ({ clientX, clientY }) => {
    if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < TRAVEL_PX) return;
    ghost ??= document.body.appendChild(el("div", { class: "dragged" }, ghostOf()));
    ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  on("pointercancel", end);
  on("pointerup", ({ clientX, clientY }) => {
    end();
    if (!ghost) return;
    swallowClick();
    drop(cellOf(document.elementFromPoint(clientX, clientY)));
  });
}

// A mouse ends its drag with a click, at once.
function swallowClick() {
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
