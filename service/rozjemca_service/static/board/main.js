// The /board page: joins the session, the three modes, the toolbar and the keyboard.

import { byId } from "../dom.js";
import { BattleButton } from "./battle.js";
import { config, named } from "./config.js";
import { currentLink, loadDraft, saveDraft, showInAddress } from "./draft.js";
import { isBlank } from "./edits.js";
import { openGame, showGames } from "./games.js";
import { installJsonDialog } from "./json_dialog.js";
import { showPanelTop } from "./layout.js";
import { clearNotice, notify, offerUndo } from "./notices.js";
import { playOntoTrap } from "./onto_trap.js";
import { followAddress, openJson, start } from "./opening.js";
import { Play } from "./play.js";
import { isBusy } from "./server.js";
import { Session } from "./session.js";
import { Setup } from "./setup.js";
import { installSharing } from "./sharing.js";
import * as surface from "./surface.js";
import { learn } from "./tiles.js";
import { Verdict } from "./verdict.js";

const editor = byId("editor");
const session = new Session();
const play = new Play(session, go);
const setup = new Setup(session, (...what) => playOntoTrap(session, play, go, ...what));
const modes = { setup, play, verdict: new Verdict(session, go) };
const battle = new BattleButton(session, play, go);
const unsent = {
  text: loadDraft()?.typed,
  keep(text) {
    this.text = text;
    saveDraft(session, mode, text);
  },
};
let mode = "setup";
/** A notice that was closed stays closed through the retries, until the player asks for more. */
let hasToldOfOutage = false;

/** A verdict is on the action of index `action`, or on the last one reached. */
function go(next, action) {
  const hadFocus = byId(mode).contains(document.activeElement);
  modes[mode].leave();
  battle.callOff();
  mode = next === "verdict" && !session.scenario.actions?.length ? "setup" : next;
  editor.dataset.mode = mode;
  for (const name of Object.keys(modes)) {
    byId(name).hidden = name !== mode;
    byId(`to-${name}`).setAttribute("aria-pressed", name === mode);
  }
  modes[mode].enter(action);
  showToolbar();
  if (mode === "verdict") byId("summary").focus({ preventScroll: true });
  else if (hadFocus && !byId(mode).contains(document.activeElement)) byId(`to-${mode}`).focus({ preventScroll: true });
  if (mode !== "setup" || scrollY > 0) showPanelTop();
}

function showToolbar() {
  byId("undo").disabled = !session.past.length;
  byId("redo").disabled = !session.future.length;
  byId("to-verdict").disabled = !session.scenario.actions?.length;
  editor.setAttribute("aria-busy", !session.view);
  surface.showWater(session.lastView?.has_water || session.state.armies.some((army) => named(config.armies, army)?.floats));
  battle.show(mode);
  showGames(session, go);
  saveDraft(session, mode, unsent.text);
}

session.on("edit", () => {
  dropNotice();
  if (mode === "verdict" && !session.scenario.actions?.length) go("setup");
  modes[mode].onEdit();
  showToolbar();
});

session.on("view", (view) => {
  dropOutage();
  learn(view.tiles);
  showInAddress(view.links.link, openGame(session.state));
  modes[mode].onView(view);
  showToolbar();
  if (view.stale_choices) offerUndo(session, view.stale_choices, "choices");
  battle.onView();
});

session.on("refused", (refusals) => {
  const reasons = [...new Set(refusals.map(({ message }) => message))].join(" ");
  notify(`Cofnięto ${refusals.length > 1 ? "zmiany, których" : "zmianę, której"} nie da się zrobić. ${reasons}`);
});

session.on("unreachable", (error) => {
  const text = isBusy(error)
    ? "Serwer ma teraz za dużo pracy. Ustawienie nie zginie, a werdykt pojawi się, gdy się zwolni."
    : "Serwer nie odpowiada. Ustawienie nie zginie, a werdykt pojawi się, gdy wróci połączenie.";
  if (!hasToldOfOutage) notify(text, { topic: "outage" });
  hasToldOfOutage = true;
});

function onKey(event) {
  if (event.altKey || event.target.closest("dialog, input, select, textarea")) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) session.redo();
    else if (key === "z") session.undo();
    else return;
  } else if (key === "escape") modes[mode].cancel();
  else if (!modes[mode].key?.(event)) return;
  event.preventDefault();
}

function dropNotice() {
  clearNotice();
  hasToldOfOutage = false;
}

function dropOutage() {
  clearNotice("outage");
  hasToldOfOutage = false;
}

const onClick = (id, listener) => byId(id).addEventListener("click", listener);
for (const id of ["to-setup", "to-play", "to-verdict", "battle", "share"]) onClick(id, dropNotice);
for (const name of Object.keys(modes)) onClick(`to-${name}`, () => go(name));
onClick("undo", () => session.undo());
onClick("redo", () => session.redo());
onClick("battle", () => battle.press());
onClick("clear", () => {
  if (isBlank(session.scenario)) return;
  session.change({ scenario: {} });
  go("setup");
  offerUndo(session, "Wyczyszczono planszę.");
});
surface.onTap((cell) => modes[mode].tap(cell));
installSharing(session);
installJsonDialog(session, (view) => openJson(session, go, view), unsent);
addEventListener("keydown", onKey);
addEventListener("online", () => session.refresh());
addEventListener("hashchange", () => {
  if (currentLink() && !byId(currentLink())) followAddress(session, go);
  else showInAddress(session.view?.links.link, openGame(session.state));
});
// Back may wake this page from the browser's cache after a later visit has played on.
addEventListener("pageshow", ({ persisted }) => persisted && start(session, go));

editor.hidden = false;
start(session, go);
