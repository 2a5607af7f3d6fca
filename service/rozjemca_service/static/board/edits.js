// Changes to a scenario. Each returns a new one and leaves the keys that it does not know alone.

import { config, named } from "./config.js";

const CHOICE_MOMENT = /^action-(\d+)/;

export const isBlank = (scenario) => !Object.keys(scenario).length;

export const entryAt = (scenario, list, cell) => scenario[list]?.find(({ at }) => at === cell);

export const count = (list = [], item) => list.filter((other) => other === item).length;

export const withoutOne = (list = [], item) => {
  const last = list.lastIndexOf(item);
  return list.filter((_, index) => index !== last);
};

/** Set a key, or drop it when the value says nothing. */
export function set(object, key, value) {
  const { [key]: _, ...rest } = object;
  const isEmpty = !value || (typeof value === "object" && !Object.keys(value).length);
  return isEmpty ? rest : { ...object, [key]: value };
}

export function remove(scenario, list, cell) {
  return set(scenario, list, scenario[list]?.filter(({ at }) => at !== cell));
}

// What an entry of each list replaces on its hex.
const REPLACES = {
  units: ["units", "traps"],
  foundations: ["foundations", "traps"],
  traps: ["units", "foundations", "traps"],
};

/** What putting an entry of `list` on `cell` would take off the board, as `[list, entry]` pairs. */
export function displaced(scenario, list, cell) {
  return REPLACES[list].map((other) => [other, entryAt(scenario, other, cell)]).filter(([, entry]) => entry);
}

export function put(scenario, list, entry) {
  const cleared = REPLACES[list].reduce((rest, other) => remove(rest, other, entry.at), scenario);
  return set(cleared, list, [...(cleared[list] ?? []), entry]);
}

export function update(scenario, list, cell, key, value) {
  return set(scenario, list, scenario[list].map((entry) => (entry.at === cell ? set(entry, key, value) : entry)));
}

export function move(scenario, list, from, to) {
  return put(remove(scenario, list, from), list, { ...entryAt(scenario, list, from), at: to });
}

export const trapsLying = (scenario, kind) => count(scenario.traps?.map((trap) => trap.kind), kind);

export function markUsed(scenario, kind, isUsed) {
  const used = scenario.used_traps ?? [];
  return set(scenario, "used_traps", isUsed ? [...used, kind] : withoutOne(used, kind));
}

const markersOnUnits = (scenario, kind) => count(scenario.units.flatMap((unit) => unit.markers ?? []), kind);

/** A trap's marker on a unit has come out of the pool, unless the pool has none left to give. */
export function addMarker(scenario, cell, kind) {
  const { markers = [] } = entryAt(scenario, "units", cell);
  const next = update(scenario, "units", cell, "markers", [...markers, kind]);
  const used = count(next.used_traps, kind);
  const taken = (next.used_traps?.length ?? 0) + (next.traps?.length ?? 0);
  const all = config.traps.reduce((sum, trap) => sum + trap.count, 0);
  const isInPool = taken < all && used + trapsLying(next, kind) < (named(config.traps, kind)?.count ?? 0);
  return isInPool && used < markersOnUnits(next, kind) ? markUsed(next, kind, true) : next;
}

export function removeMarker(scenario, cell, kind) {
  const { markers } = entryAt(scenario, "units", cell);
  const next = update(scenario, "units", cell, "markers", withoutOne(markers, kind));
  const wasCounted = count(scenario.used_traps, kind) === markersOnUnits(scenario, kind);
  return wasCounted ? markUsed(next, kind, false) : next;
}

export function setOption(scenario, name, value) {
  return { ...scenario, options: { ...scenario.options, [name]: value } };
}

/** Like `Array.splice`. A choice's id starts with its action's index, so the later ones are renumbered. */
export function spliceActions(scenario, start, removed, ...added) {
  const actions = [...(scenario.actions ?? [])];
  actions.splice(start, removed, ...added);
  const choices = Object.entries(scenario.choices ?? {}).flatMap(([id, value]) => {
    const index = Number(id.match(CHOICE_MOMENT)?.[1]);
    if (index < start) return [[id, value]];
    if (index < start + removed) return [];
    return [[id.replace(CHOICE_MOMENT, `action-${index - removed + added.length}`), value]];
  });
  return set(set(scenario, "actions", actions), "choices", Object.fromEntries(choices));
}

export const firstActions = (scenario, kept) => spliceActions(scenario, kept, Infinity);

export function choose(scenario, id, value) {
  return { ...scenario, choices: { ...scenario.choices, [id]: value } };
}
