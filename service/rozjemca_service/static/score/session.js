// The game on the table: its changes, undo, and where it is kept.
//
// It is kept in the browser's storage unless that holds something that we may not overwrite
// (another game, or data that we cannot read) or refuses. Then it is kept in the address.

import { addressHoldsGame, bareAddress, linkTo, readLink } from "./link.js";
import { KEY, readSaved, removeSaved, writeSaved } from "./saved.js";

const UNDO_DEPTH = 100;

export const session = {
  game: null,
  past: [],
  future: [],
  lastChange: "",
  /** The storage as last read; see readSaved. */
  saved: {},
  /** A link was opened while another game is saved. */
  guest: false,
  writeFailed: false,
  linkProblem: null,
};

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const refresh = () => listeners.forEach((listener) => listener());

function load({ game, past }, lastChange = "") {
  Object.assign(session, { game: game ?? null, past: [...(past ?? [])], future: [], lastChange });
}

function keep() {
  if (!session.game) return;
  const mayWrite = !session.guest && !session.saved.problem;
  session.writeFailed = mayWrite && !writeSaved(session.game, session.past);
  const isSaved = mayWrite && !session.writeFailed;
  if (isSaved) session.saved = readSaved();
  session.linkProblem = null;
  const address = isSaved ? bareAddress() : linkTo(session.game);
  if (address !== location.href) history.replaceState(null, "", address);
}

function open() {
  const saved = readSaved();
  const link = addressHoldsGame() ? readLink() : {};
  const isOwn = link.game && saved.game && linkTo(link.game) === linkTo(saved.game);
  const guest = Boolean(link.game && saved.game && !isOwn);
  Object.assign(session, { saved, guest, writeFailed: false, linkProblem: link.problem });
  load(link.game && !isOwn ? link : saved);
  if (link.game) keep();
  refresh();
}

/** Take up whatever another tab has written since we last looked. */
function catchUp() {
  const saved = readSaved();
  if (saved.raw === session.saved.raw) return;
  const wasOursSaved = !session.guest && !session.saved.problem && !session.writeFailed;
  session.saved = saved;
  if (saved.game && (wasOursSaved || !session.game)) {
    load(saved, "Stan z innej karty przeglądarki");
  } else {
    session.guest = Boolean(saved.game);
    // An emptied storage stays empty until the next change here.
    if (saved.raw !== null) keep();
  }
}

function commit(label, game) {
  if (session.game) session.past.push({ label, game: session.game });
  load({ game, past: session.past.slice(-UNDO_DEPTH) }, label);
  keep();
  refresh();
}

/** Change a copy of the game by `edit`, as one step of undo named `label`. */
export function change(label, edit) {
  catchUp();
  const game = structuredClone(session.game);
  edit(game);
  if (JSON.stringify(game) === JSON.stringify(session.game)) refresh();
  else commit(label, game);
}

export function replaceGame(label, game) {
  catchUp();
  commit(label, game);
}

function travel(from, to, verb) {
  catchUp();
  const step = session[from].pop();
  if (step) {
    session[to].push({ label: step.label, game: session.game });
    Object.assign(session, { game: step.game, lastChange: `${verb}: ${step.label}` });
    keep();
  }
  refresh();
}

export const undo = () => travel("past", "future", "Cofnięto");
export const redo = () => travel("future", "past", "Ponowiono");

/** Save the link's game in place of the browser's own, which stays one undo away. */
export function keepGuest() {
  catchUp();
  const { game } = session;
  load(session.saved);
  session.guest = false;
  commit("Zapisano grę z linku", game);
}

export function leaveLink() {
  // A new history entry, so that Back returns to the link's game.
  history.pushState(null, "", bareAddress());
  open();
}

export function discardSaved() {
  catchUp();
  if (session.saved.problem) removeSaved();
  session.saved = readSaved();
  keep();
  refresh();
}

export function start() {
  const resync = () => {
    catchUp();
    refresh();
  };
  addEventListener("storage", (event) => [KEY, null].includes(event.key) && resync());
  // A frozen or cached tab misses storage events.
  addEventListener("pageshow", resync);
  document.addEventListener("visibilitychange", resync);
  // Any other fragment, such as the skip link's, must not push the game out of the address.
  addEventListener("hashchange", () => (addressHoldsGame() || !location.hash ? open() : keep()));
  open();
}
