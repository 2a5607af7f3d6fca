// "Nie wygaszaj ekranu". The box is ticked only while the browser is willing to keep the screen on.

import { byId } from "../dom.js";

const box = byId("awake");
let lock = null;

function giveUp() {
  box.checked = false;
  byId("awake-refused").hidden = false;
}

async function hold() {
  const granted = await navigator.wakeLock.request("screen").catch(() => null);
  // The players may have unticked the box, or ticked it anew, while the browser was deciding.
  if (!box.checked || lock) return granted?.release();
  if (!granted) return document.hidden || giveUp();
  lock = granted;
  lock.addEventListener("release", () => {
    if (lock !== granted) return;
    lock = null;
    // A hidden page always loses the lock, and asks again when it is back.
    if (!document.hidden) giveUp();
  });
}

function follow() {
  const held = lock;
  lock = null;
  held?.release();
  if (!box.checked || document.hidden) return;
  byId("awake-refused").hidden = true;
  hold();
}

export function offerWakeLock() {
  byId("awake-field").hidden = !navigator.wakeLock;
  box.onchange = follow;
  document.addEventListener("visibilitychange", follow);
}
