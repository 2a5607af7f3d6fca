// The shape of a game, as it is saved and shared, and the reader that checks it.

import { facts } from "./facts.js";

export const VERSION = 1;
const { limits } = facts;

/** Data that cannot be opened. `kind` is "damaged", or "newer" if a later release wrote it. */
export class Unreadable extends Error {
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

export const blankPlayer = () => ({
  name: "",
  boss: null,
  xp: null,
  souls: 0,
  wounds: 0,
  eliminated: false,
  treasure: {},
});

export const blankGame = () => ({
  edition: facts.editions[0],
  turn: 1,
  exhausted: false,
  ended: false,
  players: [],
  town: [],
});

export const COUNTS = ["souls", "wounds"];

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isLarge = (players) => players.length >= limits.largeTable;
export const inPlay = (game) => game.players.filter((player) => !player.eliminated);
export const playerNamed = (game, name) => game.players.find((player) => player.name === name);

/** Names that differ only in spacing or Unicode form count as one, as they do in the API. */
export const lookOf = (name) =>
  name
    .normalize()
    .replace(/[\s\x1c-\x1f\x85]+/g, " ")
    .trim();

export const isName = (name) =>
  typeof name === "string" &&
  lookOf(name) !== "" &&
  [...name].length <= limits.name &&
  !/\p{Surrogate}/u.test(name);

function must(condition) {
  if (!condition) throw new Unreadable("damaged");
}

const isCount = (value, highest) => Number.isInteger(value) && value >= 0 && value <= highest;
const isKeyOf = (table, key) => typeof key === "string" && Object.hasOwn(table, key);
const isTreasure = (name) => facts.treasures.includes(name);
const isRecord = (value) => value?.constructor === Object;

/** `data` over the defaults in `blank`; a key that `blank` lacks is damage. */
function filled(blank, data) {
  must(isRecord(data) && Object.keys(data).every((key) => isKeyOf(blank, key)));
  return { ...blank, ...data };
}

function readPlayer(data) {
  const player = filled(blankPlayer(), data);
  must(isName(player.name) && typeof player.eliminated === "boolean");
  must(player.boss === null || isKeyOf(facts.bosses, player.boss));
  must(player.xp === null || isCount(player.xp, limits.xp));
  must(isRecord(player.treasure) && Object.keys(player.treasure).every(isTreasure));
  const counts = [player.souls, player.wounds, ...Object.values(player.treasure)];
  must(counts.every((count) => isCount(count, limits.count)));
  return player;
}

function readVisitor(data, game) {
  const visitor = filled({ hero: null, to: null }, data);
  const { hero, to } = visitor;
  const isPair = Array.isArray(hero) && hero.length === 2 && hero[0] !== hero[1];
  must(isPair ? hero.every(isTreasure) : isKeyOf(facts.heroes, hero));
  must(to === null || (hero === "other" && playerNamed(game, to)));
  return visitor;
}

export function checkVersion(version) {
  if (Number.isInteger(version) && version > VERSION) throw new Unreadable("newer");
  must(version === VERSION);
}

/** A checked game from parsed JSON, with its defaults filled in. Throws Unreadable. */
export function readGame(data) {
  const game = filled(blankGame(), data);
  must(facts.editions.includes(game.edition) && Number.isSafeInteger(game.turn) && game.turn > 0);
  must(typeof game.exhausted === "boolean" && typeof game.ended === "boolean");
  must(Array.isArray(game.players) && Array.isArray(game.town));
  const seats = game.players.length;
  must(seats >= limits.fewestPlayers && seats <= limits.mostPlayers);
  must(game.town.length <= limits.heroes);
  game.players = game.players.map(readPlayer);
  must(new Set(game.players.map((player) => lookOf(player.name))).size === seats);
  must(inPlay(game).length >= (isLarge(game.players) ? seats : 1));
  game.town = game.town.map((visitor) => readVisitor(visitor, game));
  return game;
}
