// Building an action from its declaration: `{button, fixed, questions}`, as the engine gives it.

import { drawing } from "../dom.js";
import { armyName, config, named } from "./config.js";
import { entryAt } from "./edits.js";
import { trapKinds } from "./palette.js";
import * as surface from "./surface.js";
import { cardOf } from "./tiles.js";

const TWO_HEXES = Symbol("two hexes");

const around = (cell) => Object.values(config.cells[cell].neighbours).filter(surface.isShown);
const skipping = ({ skip }) => (skip ? { [skip]: null } : {});

export const baseOffer = (id) => named(Object.values(config.actions).flat(), id);

/** Ask the offer's questions in turn. `position` is the board that the action is played on. */
export async function build(offer, ask, position) {
  // `card` is the tile that was picked, if any, and `cells` are the hexes picked so far.
  const turn = { offer, ask, position, action: { ...offer.fixed }, card: null, cells: [] };
  await askAll(offer.questions, turn);
  if (turn.action.do === "place") await askAll(turn.card.placing, turn);
  return turn.action;
}

async function askAll(questions, turn) {
  const { action, ask } = turn;
  // A list has no gaps, so leaving one of its hexes out ends it.
  const ended = new Set();
  for (const question of questions) {
    const { key, kind, in_list: inList } = question;
    if (ended.has(key)) continue;
    const answer = await ASKERS[kind](question, turn);
    if (answer === null) ended.add(key);
    else action[key] = inList ? [...(action[key] ?? []), answer] : answer;
    if (action.do === "place" && action.at && ["at", "facing"].includes(key)) ask.preview("units", action);
  }
}

/** By kind of question. Each gives the key's value, or null to leave the key out. */
const ASKERS = { hex, facing, tile, option, edges, moves, army, flag };

async function hex(question, turn) {
  const { action, ask, offer } = turn;
  const has = (key) => offer.questions.some((other) => other.key === key);
  // The hex on the way is asked for with the hex at its end, and the movers name the user.
  if (question.key === "via" || (question.key === "at" && has("moves"))) return null;
  if (question.key === "to" && has("via")) return route(question, turn);
  const options = { lit: likelyCells(question, turn), others: skipping(question) };
  let cell;
  do cell = await ask.cell(question.prompt, options);
  while (question.key === "cells" && action.cells?.includes(cell));
  if (cell) turn.cells.push(cell);
  return cell;
}

/** Where the units that have this ability stand, or where a tile that floats may go. */
function likelyCells({ key }, { action, card, offer, position }) {
  if (key !== "at") return [];
  if (card?.floats) return config.water.filter((cell) => !entryAt(position, "units", cell));
  const users = position.units.filter((unit) => cardOf(unit.tile)?.uses.includes(offer.id));
  return action.do === "use" ? users.map(({ at }) => at) : [];
}

async function route(question, { action, ask, offer, position }) {
  const { from } = action;
  const askVia = (lit) => ask.cell(offer.questions.find(({ key }) => key === "via").prompt, { lit });
  let to = await ask.cell(question.prompt, { others: { ...skipping(question), "O dwa pola": TWO_HEXES } });
  if (to === TWO_HEXES) {
    action.via = await askVia(around(from));
    to = await ask.cell(question.prompt);
  } else if (to === from) to = null;
  else if (to && !around(from).includes(to)) {
    const between = around(from).filter((cell) => around(to).includes(cell));
    if (between.length) action.via = await askVia(between);
  }
  const unit = entryAt(position, "units", from);
  if (unit?.controller && action.by === "tile") {
    const sides = [unit.controller, cardOf(unit.tile).army].map((id) => [armyName(id), id]);
    action.army = await ask.one("Ta jednostka jest przejęta. Kto zagrywa Ruch?", sides);
  }
  return to;
}

async function facing(question, { action, ask, card, cells }) {
  const others = skipping(question);
  if (question.turns === "nothing") return ask.facing(question.prompt, drawing(config.pointer), { others, verb: "Kierunek:" });
  const standing = (action.from ? [action.from] : cells).map((cell) => surface.pieceAt("units", cell)).filter(Boolean);
  const unit = standing.at(-1);
  const turned = question.turns === "hq" ? surface.headquartersOf(unit?.dataset.army ?? "") : (card?.face ?? unit);
  // With nothing to turn there is no question: the ruling will say what is missing.
  if (!turned) return question.skip ? null : "N";
  return ask.facing(question.prompt, turned, { others });
}

async function tile(question, turn) {
  turn.card = await turn.ask.tile(question.prompt, skipping(question), turn.position[question.among]);
  return turn.card?.tile ?? null;
}

/** The options, with pictures if they are all traps, all Foundations or all markers. */
function pictured({ options }) {
  const ids = Object.keys(options);
  const family = [trapKinds(), config.foundations, config.markers].find((kinds) => ids.every((id) => named(kinds, id)));
  return family && ids.map((id) => named(family, id));
}

function option(question, { ask }) {
  const kinds = pictured(question);
  if (kinds) return ask.kind(question.prompt, kinds, skipping(question));
  const labelled = Object.entries(question.options).map(([value, label]) => [label, value]);
  return ask.one(question.prompt, [...labelled, ...Object.entries(skipping(question))]);
}

/** An option for each hex that the placed tile's marked edges point at. */
async function edges(question, turn) {
  const { action, ask, card } = turn;
  const { neighbours } = config.cells[action.at];
  const marked = card.marked[question.key][action.facing].map((way) => neighbours[way]).filter(surface.isShown);
  const chosen = {};
  for (let lit = marked; lit.length; lit = marked.filter((cell) => !chosen[cell])) {
    const others = Object.keys(chosen).length ? { "To wszystko": null } : skipping(question);
    const at = await ask.cell(question.prompt, { lit, others });
    if (!at) break;
    chosen[at] = await option({ ...question, prompt: `Co kładzie na ${at}?`, skip: null }, turn);
    if (named(trapKinds(), chosen[at])) ask.preview("traps", { at, kind: chosen[at] });
  }
  return Object.keys(chosen).length ? chosen : null;
}

/** Several units that move at once: for each, where it stands, where it goes and how it turns. */
async function moves(question, { action, ask }) {
  const strides = new Map();
  for (;;) {
    const told = [...strides.values()].map(({ from, to }) => (to ? `${from} → ${to}` : from)).join(", ");
    const prompt = told ? `Na razie: ${told}. Kto jeszcze?` : question.prompt;
    const from = await ask.cell(prompt, { others: told ? { "To wszystko": null } : {} });
    if (!from) return [...strides.values()];
    const to = await ask.cell(`Dokąd z ${from}?`, { others: { "Zostaje na miejscu": from } });
    const unit = surface.pieceAt("units", from);
    const facing = unit && (await ask.facing("Jak się obraca?", unit));
    strides.set(from, { from, ...(to !== from && { to }), ...(facing && { facing }) });
    action.at ??= from;
  }
}

function army(question, { ask }) {
  return ask.one(question.prompt, ask.armies.map((id) => [armyName(id), id]));
}

function flag(question, { ask }) {
  return ask.one(question.prompt, [["Tak", true], ["Nie", false]]);
}
