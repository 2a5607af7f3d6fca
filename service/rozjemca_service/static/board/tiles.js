// The tiles that the page has heard of, from the palettes and from the scenario.

import { drawing } from "../dom.js";
import { armyTiles } from "./server.js";

const cards = new Map();
const armies = new Map();

/** A card is a `TileCard` of board/cards.py; its `tile` is an id or written out. */
export function learn(found) {
  for (const card of found) {
    const key = JSON.stringify(card.tile);
    if (!cards.has(key)) cards.set(key, { ...card, face: drawing(card.face) });
  }
  return found.map(({ tile }) => cardOf(tile));
}

export const cardOf = (tile) => cards.get(JSON.stringify(tile));

/** Resolves to `{tiles, foundations, actions, lacks}`. */
export function loadArmy(army) {
  if (!armies.has(army)) {
    const loading = armyTiles(army).then((found) => ({ ...found, tiles: learn(found.tiles) }));
    armies.set(army, loading);
    loading.catch(() => armies.delete(army));
  }
  return armies.get(army);
}
