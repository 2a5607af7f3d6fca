// A double tap does one thing, on every page.
//
// A press that comes soon after a tap, and on the same spot, is its echo. It is dropped, whatever
// has appeared there meanwhile. A control that is meant to be tapped in a row, such as a counter,
// has `data-repeats` on itself or on an ancestor; if it is redrawn between taps, it also needs a
// `data-key`. The keyboard, dragging and selecting text are left alone.

const ECHO_MS = 400;
const ECHO_PX = 24;
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])";
const CONTROLS = "a, button, input, label, select, summary, textarea, [role=button]";

let lastTap = null;
let isEcho = false;

/** What a second tap must hit to count, or null if no second tap does. */
function repeatable(target) {
  const control = target.closest(CONTROLS);
  if (!control) return document;
  const repeats = control.matches(TEXT_FIELDS) || control.closest("[data-repeats]");
  return repeats ? (control.dataset.key ?? control) : null;
}

function echoes({ timeStamp, clientX, clientY, target }) {
  if (!lastTap || timeStamp - lastTap.timeStamp > ECHO_MS) return false;
  if (Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) > ECHO_PX) return false;
  return lastTap.repeatable === null || lastTap.repeatable !== repeatable(target);
}

function sift(event) {
  // A click made by a key or a script has no count.
  if (!event.detail) return;
  if (isEcho) {
    event.preventDefault();
    event.stopImmediatePropagation();
    isEcho = event.type !== "click";
  } else if (event.type === "click") {
    const { timeStamp, clientX, clientY, target } = event;
    lastTap = { timeStamp, clientX, clientY, repeatable: repeatable(target) };
  }
}

const FIRST = { capture: true };
addEventListener("pointerdown", (press) => (isEcho = echoes(press)), FIRST);
// It is the mousedown, which a finger sends too, that moves the focus and opens a list.
addEventListener("mousedown", sift, FIRST);
addEventListener("click", sift, FIRST);
