// What lies beside the board: the eight trap markers, the last-tile switch and the rule switches.

import { byId, el, fill } from "../dom.js";
import { config } from "./config.js";
import * as edits from "./edits.js";
import { pick } from "./palette.js";
import { ruleLink } from "./rule_dialog.js";

const STATES = { used: "zużyta", lying: "na planszy", pool: "w puli" };

export function showTable(session) {
  const { scenario } = session;
  fill(byId("trap-strip"), trapStrip(session, scenario));
  fill(
    byId("switches"),
    check("last-tile", "Ktoś dobrał już ostatni żeton", scenario.last_tile_drawn, (isOn) =>
      session.edit(edits.set, "last_tile_drawn", isOn),
    ),
    config.switches.map(({ id, name, rule, usual }) =>
      el(
        "div",
        { class: "switch" },
        check(id, name, scenario.options?.[id] ?? usual, (isOn) => session.edit(edits.setOption, id, isOn)),
        ruleLink(rule, "§", { class: "button quiet", "aria-label": `Zasada: ${name}` }),
      ),
    ),
  );
}

/** The markers of a position. Without a session they only show. */
export function trapStrip(session, position) {
  return config.traps.flatMap((trap) => {
    const used = edits.count(position.used_traps, trap.id);
    const lying = edits.trapsLying(position, trap.id);
    return Array.from({ length: trap.count }, (_, copy) => {
      const state = copy < used ? "used" : copy >= trap.count - lying ? "lying" : "pool";
      const marker = pick(trap, () => session.edit(edits.markUsed, trap.id, state !== "used"), {
        class: `pick ${state}`,
        disabled: !session || state === "lying",
        "aria-pressed": state === "used",
        "data-key": `${trap.id}-${copy}`,
      });
      marker.append(el("small", {}, STATES[state]));
      return marker;
    });
  });
}

function check(key, label, checked, onchange) {
  const box = el("input", {
    type: "checkbox",
    checked: Boolean(checked),
    "data-key": key,
    onchange: ({ target }) => onchange(target.checked),
  });
  return el("label", { class: "check" }, box, label);
}
