// The /board page: joins the session, the three modes, the toolbar and the keyboard.

import { byId } from "../dom.js";
import { currentLink, saveDraft, showInAddress } from "./draft.js";
import { installJsonDialog } from "./json_dialog.js";
import { showPanelTop } from "./layout.js";
import { clearNotice, notify } from "./notices.js";
import { openLink, openView, start } from "./opening.js";
import { Play } from "./play.js";
import { Session } from "./session.js";
import { Setup } from "./setup.js";
import { installSharing } from "./sharing.js";
import * as surface from "./surface.js";
import { learn } from "./tiles.js";
import { Verdict } from "./verdict.js";

const editor = byId("editor");
const session = new Session();
const modes = { setup: new Setup(session), play: new Play(session, go), verdict: new Verdict(session, go) };
let mode = "setup";
/** A notice that was closed stays closed through the retries, until the player asks for more. */
let hasToldOfOutage = false;

function go(next) {
  const hadFocus = byId(mode).contains(document.activeElement);
  modes[mode].leave();
  mode = next === "verdict" && !session.scenario.actions?.length ? "setup" : next;
  editor.dataset.mode = mode;
  for (const name of Object.keys(modes)) {
    byId(name).hidden = name !== mode;
    byId(`to-${name}`).setAttribute("aria-pressed", name === mode);
  }
  modes[mode].enter();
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
  saveDraft(session, mode);
}

session.on("edit", () => {
  dropNotice();
  if (mode === "verdict" && !session.scenario.actions?.length) go("setup");
  modes[mode].onEdit();
  showToolbar();
});

session.on("view", (view) => {
  if (hasToldOfOutage) dropNotice();
  learn(view.tiles);
  showInAddress(view.links.link);
  modes[mode].onView(view);
  showToolbar();
  if (view.stale_choices) notify(view.stale_choices, { tone: "warning" });
});

session.on("refused", ({ message }) => notify(`Tej zmiany nie da się zrobić. ${message}`));

session.on("unreachable", () => {
  if (!hasToldOfOutage) notify("Serwer nie odpowiada. Ustawienie nie zginie, a werdykt pojawi się, gdy wróci połączenie.");
  hasToldOfOutage = true;
});

async function battle() {
  const view = await session.settled();
  // A second tap during the wait finds the Battle already called.
  if (!view || mode === "verdict") return;
  // After a correction of the position, the same Battle is wanted again and not a second one.
  const isSameBattle = mode === "setup" && session.scenario.actions?.at(-1).do === "battle";
  if (isSameBattle || view.choice) go("verdict");
  else modes.play.commit({ do: "battle" });
}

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

const onClick = (id, listener) => byId(id).addEventListener("click", listener);
for (const id of ["to-setup", "to-play", "to-verdict", "battle", "share"]) onClick(id, dropNotice);
for (const name of Object.keys(modes)) onClick(`to-${name}`, () => go(name));
onClick("undo", () => session.undo());
onClick("redo", () => session.redo());
onClick("battle", battle);
onClick("clear", () => {
  session.change({ scenario: {} });
  go("setup");
});
surface.onTap((cell) => modes[mode].tap(cell));
installSharing(session);
installJsonDialog(session, (view) => openView(session, go, view));
addEventListener("keydown", onKey);
addEventListener("online", () => session.refresh());
addEventListener("hashchange", () => {
  const isLink = currentLink() && !byId(currentLink());
  if (isLink) openLink(session, go, currentLink());
  else showInAddress(session.view?.links.link);
});

editor.hidden = false;
start(session, go);
