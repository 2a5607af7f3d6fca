// The game saved in this browser: { version, game, past } under one localStorage key.

import { checkVersion, readGame, VERSION } from "./game.js";

export const KEY = "rozjemca.boss-monster";

/**
 * What the browser holds: `{ raw, game, past }`, with no game if nothing is saved,
 * or `{ raw, problem }`: "damaged", "newer" or "unavailable".
 */
export function readSaved() {
  let raw;
  try {
    raw = localStorage.getItem(KEY);
  } catch {
    return { problem: "unavailable" };
  }
  if (raw === null) return { raw, game: null, past: [] };
  try {
    const { version, game, past } = JSON.parse(raw);
    checkVersion(version);
    return { raw, game: readGame(game), past: readPast(past) };
  } catch (error) {
    return { raw, problem: error.kind ?? "damaged" };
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

/** Save, and say whether it worked: storage can be switched off or full. */
export function writeSaved(game, past) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, game, past }));
    return true;
  } catch {
    return false;
  }
}

export const removeSaved = () => localStorage.removeItem(KEY);
