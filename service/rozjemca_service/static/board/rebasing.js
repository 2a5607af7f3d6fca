// Taking one edit out of a scenario that has been edited further since.

import { entryAt, set, withoutOne } from "./edits.js";

const ON_HEXES = ["units", "traps", "foundations"];

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `latest` without the edit that turned `before` into `after`. A part that was changed again stays. */
export function withoutEdit(latest, before, after) {
  const keys = new Set([before, after].flatMap(Object.keys));
  return [...keys].reduce((scenario, key) => {
    if (isSame(before[key], after[key])) return scenario;
    if (isSame(latest[key], after[key])) return set(scenario, key, before[key]);
    if (key === "used_traps") return set(scenario, key, usedWithoutEdit(latest[key], before[key], after[key]));
    return ON_HEXES.includes(key) ? set(scenario, key, hexesWithoutEdit(key, latest, before, after)) : scenario;
  }, latest);
}

function hexesWithoutEdit(list, ...scenarios) {
  const cells = new Set(scenarios.flatMap((scenario) => scenario[list] ?? []).map(({ at }) => at));
  return [...cells].flatMap((cell) => {
    const [latest, before, after] = scenarios.map((scenario) => entryAt(scenario, list, cell));
    return (isSame(latest, after) ? before : latest) ?? [];
  });
}

function usedWithoutEdit(latest = [], before = [], after = []) {
  return after.reduce(withoutOne, [...latest, ...before]);
}
