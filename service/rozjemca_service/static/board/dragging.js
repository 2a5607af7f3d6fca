// Dragging a tile with a finger or the mouse. A press that does not travel stays a tap.
// A finger lifts a tile by resting on it first, so that a swipe still scrolls the page.

import { el } from "../dom.js";
import { cellOf } from "./surface.js";

const TRAVEL_PX = 12;
const HOLD_MS = 350;

let ghost = null;

/** A browser lets a script stop a scroll only by a listener that was there before the touch. */
export function holdsStillWhileDragging(area) {
  for (const type of ["touchmove", "contextmenu"]) {
    area.addEventListener(type, (event) => ghost && event.preventDefault(), { passive: false });
  }
}

/** Call on pointerdown. `drop` gets the hex under the pointer, or undefined off the board. */
export function drag(down, ghostOf, drop) {
  if (!down.isPrimary || down.button !== 0) return;
  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  const isFinger = down.pointerType !== "mouse";

  const carry = ({ clientX, clientY }) => {
    ghost ??= document.body.appendChild(el("div", { class: "dragged" }, ghostOf()));
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };
  const holding = isFinger && setTimeout(carry, HOLD_MS, down);
  const end = () => {
    clearTimeout(holding);
    listening.abort();
    ghost?.remove();
    ghost = null;
  };

  on("pointermove", (move) => {
    if (!ghost && Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) < TRAVEL_PX) return;
    if (ghost || !isFinger) carry(move);
    else end();
  });
  on("pointercancel", end);
  on("pointerup", ({ clientX, clientY }) => {
    const wasCarried = Boolean(ghost);
    end();
    if (!wasCarried) return;
    swallowClick();
    drop(cellOf(document.elementFromPoint(clientX, clientY)));
  });
}

// A mouse ends its drag with a click, and so may a finger that rested and never moved.
function swallowClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  for (const type of ["click", "pointerdown", "keydown"]) addEventListener(type, () => listening.abort(), options);
}
