// The games saved in this browser. Each has a localStorage key of its own, so that writing one
// cannot harm another: { version, game, past }, and `from` if it came by a link.

import { checkVersion, readGame, VERSION } from "./game.js";

const FIRST_KEY = "rozjemca.boss-monster";
const GAME_KEY = /^rozjemca\.boss-monster(\.\d+)?$/;
const LAST_OPEN = `${FIRST_KEY}.open`;

/** What `use` returns, or undefined: storage can be switched off or full. */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const rawAt = (key) => tryStorage(() => localStorage.getItem(key)) ?? null;

/**
 * `{ key, raw, game, past, from }`, with no game if nothing is saved under `key`,
 * or `{ key, raw, problem }`: "damaged" or "newer".
 */
export function readSaved(key) {
  const raw = rawAt(key);
  if (raw === null) return { key, raw, game: null, past: [] };
  try {
    const { version, game, past, from } = JSON.parse(raw);
    checkVersion(version);
    return { key, raw, game: readGame(game), past: readPast(past), from };
  } catch (error) {
    return { key, raw, problem: error.kind ?? "damaged" };
  }
}

function readPast(past) {
  try {
    return past.map(({ label, game }) => ({ label: String(label), game: readGame(game) }));
  } catch {
    // A sound game is worth opening even without its undo history.
    return [];
  }
}

/** Everything that is saved: the browser's own games, then the linked ones from the newest. */
export function readAll() {
  const keys = (tryStorage(() => Object.keys(localStorage)) ?? []).filter((key) => GAME_KEY.test(key));
  const time = ({ from }) => from?.time ?? Number.MAX_SAFE_INTEGER;
  return keys.sort().map(readSaved).sort((one, other) => time(other) - time(one));
}

/** A key that holds nothing. The first key is kept for a game that was begun here. */
export function freeKey(isLinked) {
  for (let number = isLinked ? 2 : 1; ; number += 1) {
    const key = number === 1 ? FIRST_KEY : `${FIRST_KEY}.${number}`;
    if (rawAt(key) === null) return key;
  }
}

/** Save, and give the text that was written, or undefined if the browser refused. */
export const writeSaved = ({ key, game, past, from }) =>
  tryStorage(() => {
    const raw = JSON.stringify({ version: VERSION, game, past, from });
    localStorage.setItem(key, raw);
    return raw;
  });

export const removeSaved = (key) => localStorage.removeItem(key);

export const lastOpen = () => rawAt(LAST_OPEN);
export const noteOpen = (key) => tryStorage(() => localStorage.setItem(LAST_OPEN, key));
