// What lies beside the board: the eight trap markers, the last-tile switch and the rule switches.

import { byId, el, fill } from "../dom.js";
import { config } from "./config.js";
import * as edits from "./edits.js";
import { notify, offerUndo } from "./notices.js";
import { pick } from "./palette.js";
import { ruleLink } from "./rule_dialog.js";

const STATES = { used: "zużyta", lying: "na planszy", pool: "w puli", unsure: "w puli lub zakryta", hidden: "zakryta" };

const LAST_TILE = { do: "last-tile" };
const isLastTile = (action) => action.do === LAST_TILE.do;

/** Whether the trap markers matter in this game. */
export const hasTraps = (session, { traps = [], used_traps: used = [] }) =>
  session.armies.includes(config.trap_army) || traps.length + used.length > 0;

export function showTable(session) {
  const { scenario } = session;
  byId("trap-markers").hidden = !hasTraps(session, scenario);
  fill(byId("trap-strip"), trapStrip(session, scenario), faceDownNote(scenario));
  fill(
    byId("switches"),
    check("last-tile", "Ktoś dobrał już ostatni żeton", scenario.last_tile_drawn || scenario.actions?.some(isLastTile), (isOn) =>
      (isOn ? drawLastTile : forgetLastTile)(session),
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

/** In mid-game it is an action, since as part of the position it would bind the earlier ones too. */
function drawLastTile(session) {
  const { scenario } = session;
  const fromTheStart = () => session.change({ scenario: edits.set(scenario, "last_tile_drawn", true) });
  if (!scenario.actions?.length) return fromTheStart();
  session.edit(edits.spliceActions, scenario.actions.length, 0, LAST_TILE);
  notify("Ostatni żeton dobrano teraz, po dotychczasowych zagraniach.", {
    tone: "info",
    remedies: { "Nie, przed nimi": fromTheStart },
  });
}

function forgetLastTile(session) {
  const { actions = [] } = session.scenario;
  const without = (rest, action, index) => (isLastTile(action) ? edits.spliceActions(rest, index, 1) : rest);
  session.change({ scenario: actions.reduceRight(without, edits.set(session.scenario, "last_tile_drawn", false)) });
  if (actions.some(isLastTile)) offerUndo(session, "Usunięto z zagrań dobranie ostatniego żetonu.");
}

function tally({ traps = [], used_traps: used = [] }) {
  const all = config.traps.reduce((sum, trap) => sum + trap.count, 0);
  return { faceDown: edits.trapsLying({ traps }, config.unknown_trap.id), inPool: all - traps.length - used.length };
}

/** A trap of unknown kind is one of the markers that are not accounted for, but nobody knows which. */
export function faceDownNote(position) {
  const { faceDown, inPool } = tally(position);
  const text = `Zakryte na planszy: ${faceDown}. W puli: ${Math.max(0, inPool)}.`;
  return faceDown > 0 && el("p", { class: "small whole-row" }, text);
}

/** The markers of a position. Without a session they only show. */
export function trapStrip(session, position) {
  const { faceDown, inPool } = tally(position);
  const unseen = !faceDown ? "pool" : inPool > 0 ? "unsure" : "hidden";
  return config.traps.flatMap((trap) => {
    const used = edits.count(position.used_traps, trap.id);
    const lying = edits.trapsLying(position, trap.id);
    return Array.from({ length: trap.count }, (_, copy) => {
      const state = copy < used ? "used" : copy >= trap.count - lying ? "lying" : unseen;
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

export function check(key, label, checked, onchange) {
  const box = el("input", {
    type: "checkbox",
    checked: Boolean(checked),
    "data-key": key,
    onchange: ({ target }) => onchange(target.checked),
  });
  return el("label", { class: "check" }, box, label);
}
