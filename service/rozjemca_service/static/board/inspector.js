// What lies on the selected hex, and the controls that change it.

import { button, drawing, el, select } from "../dom.js";
import { armyName, config, named } from "./config.js";
import * as edits from "./edits.js";
import { trapKinds } from "./palette.js";
import { ruleLink } from "./rule_dialog.js";
import { look } from "./stand_ins.js";

// A guess at how much toughness a unit can be lent. The server refuses wounds that would kill.
const MOST_LENT_TOUGHNESS = 3;
const CONTROLS = { units: unitControls, traps: trapControls, foundations: foundationControls };

export function inspector(session, cell, { move, remove, close }) {
  const parts = Object.entries(CONTROLS).flatMap(([list, controls]) => {
    const entry = edits.entryAt(session.scenario, list, cell);
    const known = entry && look(list, entry);
    if (!known) return [];
    const update = (key, value) => session.edit(edits.update, list, cell, key, value);
    const small = (key, style = "") => ({ class: `button small ${style}`, "data-key": `${key}-${list}` });
    return [
      el(
        "div",
        { class: "row" },
        el("h2", {}, `${known.name} (${cell})`),
        button("Przenieś", () => move(list), small("move")),
        button("Usuń", () => remove(list), small("remove", "danger")),
      ),
      controls(entry, update, session),
    ];
  });
  const done = button("Gotowe", close, { "data-key": "done" });
  return parts.length > 0 && el("div", { class: "card stack" }, parts, done);
}

function unitControls(unit, update, session) {
  const card = look("units", unit);
  const lent = session.lastView?.lends_toughness ? MOST_LENT_TOUGHNESS : 0;
  const controllers = [{ id: "", name: "nikogo" }, ...armiesBesides(card.army, unit.controller)];
  return [
    wounds(unit.wounds ?? 0, Math.max(card.most_wounds + lent, unit.wounds ?? 0), (value) => update("wounds", value)),
    markers(unit, session),
    field("Przejęty przez", controllers, unit.controller ?? "", (army) => update("controller", army)),
    card.unconfirmed && el("p", { class: "notice warning small" }, "Wartości tego żetonu są niepotwierdzone. Porównaj go ze swoim."),
    card.rule && el("p", { class: "cites" }, ruleLink(card.rule, "Zasady tego żetonu")),
  ];
}

function trapControls(trap, update) {
  return field("Rodzaj", trapKinds(), trap.kind, (kind) => update("kind", kind));
}

function foundationControls(foundation, update) {
  return field("Należy do", armiesBesides(null, foundation.army), foundation.army, (army) => update("army", army));
}

/** The catalogue's armies, and the current one even if only a pasted scenario knows it. */
function armiesBesides(excluded, current) {
  const ids = new Set([...config.armies.map(({ id }) => id).filter((id) => id !== excluded), current]);
  return [...ids].filter(Boolean).map((id) => ({ id, name: armyName(id) }));
}

function field(label, options, chosen, onchoose) {
  return el("label", { class: "row spread" }, label, select(options, chosen, onchoose, { "data-key": label }));
}

function wounds(taken, most, onchange) {
  if (!most) return el("p", { class: "muted small" }, "Ten żeton ginie od pierwszej rany.");
  const within = (value) => Math.min(most, Math.max(0, value));
  const step = (sign, label, by) =>
    button(sign, () => onchange(within(taken + by)), { "aria-label": label, "data-key": label, "data-repeats": true });
  const amounts = Array.from({ length: most + 1 }, (_, amount) => ({ id: amount, name: amount }));
  return el(
    "div",
    { class: "row" },
    el("label", { for: "wounds", class: "grow" }, "Rany"),
    step("−", "Odejmij ranę", -1),
    select(amounts, taken, (amount) => onchange(Number(amount)), { id: "wounds", "data-key": "wounds" }),
    step("+", "Dodaj ranę", 1),
  );
}

function markers({ at, markers: carried = [] }, session) {
  const chip = (kind, edit, verb, isCarried) => {
    const { name, face } = named(config.markers, kind);
    const times = edits.count(carried, kind);
    const text = isCarried ? `${name}${times > 1 ? ` (${times})` : ""} ×` : name;
    return button([drawing(face), text], () => session.edit(edit, at, kind), {
      class: isCarried ? "chip marker carried" : "chip marker",
      "aria-label": `${verb}: ${name}`,
      "data-key": `${verb}-${kind}`,
    });
  };
  const adding = ({ id }) => chip(id, edits.addMarker, "Połóż znacznik", false);
  const isAtHand = ({ id, armies }) => carried.includes(id) || armies.some((army) => session.armies.includes(army));
  const others = [{ id: "", name: "wybierz…" }, ...config.markers.filter((marker) => !isAtHand(marker))];
  return [
    el(
      "div",
      { class: "row markers", role: "group", "aria-label": "Znaczniki" },
      config.markers.filter(isAtHand).map(adding),
      [...new Set(carried)].map((kind) => chip(kind, edits.removeMarker, "Zdejmij znacznik", true)),
    ),
    field("Inny znacznik", others, "", (kind) => session.edit(edits.addMarker, at, kind)),
  ];
}
