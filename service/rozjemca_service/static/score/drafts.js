// What a tab holds that is no part of the game, such as a half-filled form. It outlasts a reload
// and a visit to another page. Each saved game has drafts of its own.

import { tryStorage } from "./saved.js";
import { session } from "./session.js";

const VERSION = 1;
/** The drafts of this visit, which must work without storage too. */
const held = new Map();
const keyOf = (name) => `${session.key}.${name}`;

export function recall(name) {
  const key = keyOf(name);
  if (held.has(key)) return held.get(key);
  const stored = tryStorage(() => JSON.parse(sessionStorage.getItem(key)));
  return stored?.version === VERSION ? stored.draft : null;
}

export function remember(name, draft) {
  held.set(keyOf(name), draft);
  tryStorage(() => sessionStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, draft })));
}
