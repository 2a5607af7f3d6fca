// What an army keeps beside the board. Each key of the position is edited by its declared shape.

import { button, el, select } from "../dom.js";
import { armyName, config, named } from "./config.js";
import { set } from "./edits.js";
import { check } from "./table.js";

const KINDS = { army: "Armia", hex: "Pole", facing: "Kierunek", tile: "Żeton" };

/** The keys that these armies have or the position holds. Without `onchange`, only the latter, to look at. */
export function positionKeys(position, armies, onchange) {
  const isOffered = (key) => onchange && key.armies.some((army) => armies.includes(army));
  return config.keys
    .filter((key) => isOffered(key) || position[key.id])
    .map((key) => {
      const context = { key, armies: [...new Set([...key.armies.filter((army) => armies.includes(army)), ...armies])] };
      const change = (value) => onchange(set(position, key.id, value));
      return el("fieldset", { class: "key", disabled: !onchange }, editor(position[key.id], change, context));
    });
}

function editor(value, change, context) {
  const { id, shape, labels } = context.key;
  if (Array.isArray(shape)) return list(labels[""], shape[0], value ?? [], change, context);
  if (shape === "flag") return check(id, labels[""], value, change);
  const toggle = check(id, labels[""], value, (isOn) => change(isOn && blank(shape, context)));
  if (!value) return toggle;
  if (typeof shape === "string") return [toggle, el("div", { class: "parts" }, field(KINDS[shape], shape, value, change, context))];
  const part = ([name, kind]) => field(labels[name], kind, value[name], (next) => change({ ...value, [name]: next }), context);
  return [toggle, el("div", { class: "parts" }, Object.entries(shape).map(part))];
}

function optionsOf(kind, { key, armies }) {
  return {
    army: armies.map((id) => ({ id, name: armyName(id) })),
    hex: Object.keys(config.cells).map((id) => ({ id, name: id })),
    facing: config.facings,
    tile: key.tiles,
  }[kind];
}

function blank(shape, context) {
  if (typeof shape === "string") return shape !== "flag" && optionsOf(shape, context)[0].id;
  return Object.fromEntries(Object.entries(shape).map(([name, kind]) => [name, blank(kind, context)]));
}

function field(label, kind, value, change, context) {
  const key = `${context.key.id}-${label}`;
  if (kind === "flag") return check(key, label, value, change);
  const options = optionsOf(kind, kind === "army" ? { ...context, armies: [...new Set([...context.armies, value])] } : context);
  return el("label", { class: "row spread" }, label, select(options, value, change, { "data-key": key }));
}

function list(label, kind, values, change, context) {
  const options = optionsOf(kind, context);
  const chip = (value, index) => {
    const name = named(options, value)?.name ?? value.name ?? value.army ?? value;
    return button(`${name} ×`, () => change(values.filter((_, other) => other !== index)), { class: "chip", "aria-label": `Usuń: ${name}` });
  };
  const add = select([{ id: "", name: "Dodaj…" }, ...options], "", (value) => change([...values, value]), { "data-key": context.key.id });
  return [el("label", { class: "row spread" }, label, add), el("div", { class: "row markers" }, values.map(chip))];
}
