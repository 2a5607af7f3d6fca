// A game from a link is kept beside the tab's own. The state holds the one that is not open,
// under `own` or `linked`, so opening a link and switching are undone like any other change.

import { button, byId, el, fill } from "../dom.js";
import { isBlank } from "./edits.js";

export const openGame = (state) => (state.own ? "linked" : "own");

/** The keys that set the open game aside for a linked one. On an empty board, that one is the tab's own. */
export function makingRoom({ scenario, armies, own }) {
  return { own: own ?? (isBlank(scenario) ? undefined : { scenario, armies }), linked: undefined };
}

export function switchGame(session, go) {
  const { scenario, armies, own, linked } = session.state;
  const open = { scenario, armies };
  session.change(own ? { ...own, own: undefined, linked: open } : { ...linked, own: open, linked: undefined });
  go("verdict");
}

export function showGames(session, go) {
  const { own, linked } = session.state;
  const shown = own ? "linked" : linked ? "own" : "";
  const box = byId("games");
  // A button replaced under a finger would lose its tap.
  if (box.dataset.shown === shown) return;
  box.dataset.shown = shown;
  const [text, label] = own ? ["To gra z linku.", "Wróć do swojej"] : ["To Twoja gra.", "Otwórz grę z linku"];
  const other = button(label, () => switchGame(session, go), { class: "button small", "data-key": "switch" });
  fill(box, shown && el("p", { class: "notice small row spread" }, text, other));
}
