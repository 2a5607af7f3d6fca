// The game on the table: which of the saved ones it is, its changes, and undo.
//
// The tab's history entry names the open game, so a reload and Back return to it. If the browser
// refuses to save the game, it is kept in the address.

import { isSame } from "./game.js";
import { addressHoldsGame, bareAddress, encode, linkTo, readLink } from "./link.js";
import { freeKey, lastOpen, noteOpen, rawAt, readAll, readSaved, removeSaved, writeSaved } from "./saved.js";

const UNDO_DEPTH = 100;

export const session = {
  /** The open game, as in readSaved. `raw` is what we last read or wrote under its key. */
  key: null,
  raw: null,
  game: null,
  past: [],
  from: undefined,
  future: [],
  lastChange: "",
  /** Whatever else is saved; see readAll. */
  others: [],
  writeFailed: false,
  linkProblem: null,
  /** The game as a link gave it, if that link had been opened before and played on. */
  outplayed: null,
};

const events = new EventTarget();
export const onChange = (listener) => events.addEventListener("change", listener);
export const refresh = () => events.dispatchEvent(new Event("change"));
/** Another of the saved games is on the table, or the first one is. */
export const onOpen = (listener) => events.addEventListener("open", listener);

const listOthers = () => (session.others = readAll().filter(({ key }) => key !== session.key));

function load({ key, raw = null, game = null, past = [], from }, lastChange = "") {
  const isAnother = key !== session.key;
  Object.assign(session, { key, raw, game, past, from, future: [], lastChange });
  Object.assign(session, { writeFailed: false, outplayed: null });
  listOthers();
  if (isAnother) events.dispatchEvent(new Event("open"));
}

function markAsOpen() {
  session.linkProblem = null;
  if (session.raw) noteOpen(session.key);
  const address = session.writeFailed ? linkTo(session.game) : bareAddress();
  // Safari limits how often an entry may be replaced.
  if (address === location.href && history.state?.key === session.key) return;
  history.replaceState({ key: session.key }, "", address);
}

function keep() {
  const written = writeSaved(session);
  Object.assign(session, { raw: written ?? session.raw, writeFailed: !written });
  markAsOpen();
}

function addGame(game, from) {
  load({ key: freeKey(Boolean(from)), game, from });
  keep();
}

const addLinked = (game) => addGame(game, { link: encode(game), time: Date.now() });

/** Players come back to a game by the link that they were sent, so a known link resumes it. */
function openLinked(game, saved) {
  const link = encode(game);
  const same = saved.find((each) => encode(each.game) === link);
  const known = same ?? saved.find((each) => each.from?.link === link);
  if (!known) return addLinked(game);
  load(known);
  markAsOpen();
  if (!same) session.outplayed = game;
}

function open() {
  const saved = readAll().filter(({ game }) => game);
  const link = addressHoldsGame() ? readLink() : {};
  if (link.game) {
    openLinked(link.game, saved);
  } else {
    const under = (wanted) => saved.find(({ key }) => key === wanted);
    load(under(history.state?.key) ?? under(lastOpen()) ?? saved[0] ?? { key: freeKey() });
    if (link.problem) session.linkProblem = link.problem;
    else markAsOpen();
  }
  refresh();
}

/** Take up whatever another tab has written since we last looked. */
export function catchUp() {
  if (rawAt(session.key) === session.raw) return;
  const saved = readSaved(session.key);
  if (saved.game && !session.writeFailed) load(saved, "Stan z innej karty przeglądarki");
  // A deleted game stays deleted until the next change here.
  else if (saved.raw === null) session.raw = null;
  else stepAside();
}

/** Our key holds something that we can neither take up nor overwrite. */
function stepAside() {
  load({ ...session, key: freeKey(Boolean(session.from)), raw: null });
  if (session.game) keep();
}

function commit(label, game, past) {
  Object.assign(session, { game, past: past.slice(-UNDO_DEPTH), future: [], lastChange: label });
  keep();
  refresh();
}

export function replaceGame(label, game) {
  catchUp();
  commit(label, game, [...session.past, { label, game: session.game }]);
}

function edited(edit) {
  catchUp();
  const game = structuredClone(session.game);
  edit(game);
  return game;
}

/** Change a copy of the game by `edit`, as one step of undo named `label`. */
export function change(label, edit) {
  const game = edited(edit);
  if (isSame(game, session.game)) refresh();
  else replaceGame(label, game);
}

/** The same, but as a part of the last step of undo. */
export function amend(label, edit) {
  const game = edited(edit);
  if (!isSame(game, session.game)) commit(label, game, session.past);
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

/** Open `game` beside whatever is saved. */
export function begin(game) {
  addGame(game);
  refresh();
}

export function openAsLinked() {
  addLinked(session.outplayed);
  refresh();
}

export function switchTo(key) {
  // A new entry, so that Back returns to this game even if only the address holds it.
  history.pushState({ key }, "", bareAddress());
  open();
}

export function dismissLinkNotice() {
  session.outplayed = null;
  markAsOpen();
  refresh();
}

/** Delete one of `session.others`, unless another tab has changed it since it was listed. */
export function discard({ key, raw }) {
  if (rawAt(key) === raw) removeSaved(key);
  listOthers();
  if (session.writeFailed) keep();
  refresh();
}

export function start() {
  const resync = () => {
    catchUp();
    listOthers();
    refresh();
  };
  addEventListener("storage", resync);
  // A frozen or cached tab misses storage events.
  addEventListener("pageshow", resync);
  document.addEventListener("visibilitychange", resync);
  // Any other fragment, such as the skip link's, must not push the game out of the address.
  addEventListener("popstate", () => (addressHoldsGame() || history.state ? open() : markAsOpen()));
  open();
}
