// The form that seats the players, for a new game or in the middle of one.

import { byId } from "../dom.js";
import { recall, remember } from "./drafts.js";
import { facts, heroName } from "./facts.js";
import { clearError, clearErrors, confirmFirst, hasErrors, markError, readNumber } from "./forms.js";
import { blankGame, blankPlayer, isLarge, isName, isSame, lookOf } from "./game.js";
import { consequences, seated, seatingOf } from "./seating.js";
import { begin, catchUp, change, onOpen, refresh, replaceGame, session } from "./session.js";
import { fromTemplate, tell } from "./view.js";

/** How much of a name a counter on a phone is sure to show. */
const LETTERS_SHOWN = 12;
const { limits } = facts;
const form = byId("setup");
const seats = byId("seats");
/** For each seat's element, the name under which its player sits in the running game. */
const seatedAs = new WeakMap();

/** Why the form is open: "first" (there is no game), "new" or "edit". null while it is closed. */
let purpose = null;
/** The running game's seating when the form was opened. */
let basis = null;

const field = (seat, name) => seat.querySelector(`[name=${name}]`);
const bossAt = (seat) => facts.bosses[field(seat, "boss").value];

function describeBoss(seat) {
  const boss = bossAt(seat);
  const doubt = boss?.unconfirmed ? " Dane z jednego źródła: sprawdźcie na karcie." : "";
  tell(
    seat.querySelector(".field-hint"),
    boss && `Skarb bossa: ${heroName(boss.treasure)}.${doubt}`,
  );
}

function addSeat({ was = "", name = "", boss, xp }) {
  const seat = fromTemplate("seat-template");
  seatedAs.set(seat, was);
  field(seat, "name").value = name;
  field(seat, "boss").value = boss ?? "";
  field(seat, "xp").value = xp ?? bossAt(seat)?.xp ?? "";
  field(seat, "boss").onchange = () => {
    field(seat, "xp").value = bossAt(seat)?.xp ?? "";
    clearError(field(seat, "xp"));
    describeBoss(seat);
    keepDraft();
  };
  field(seat, "remove").onclick = () =>
    resize(seats.children.length > limits.fewestPlayers, () => seat.remove());
  describeBoss(seat);
  seats.append(seat);
}

function resize(allowed, act) {
  if (allowed) act();
  numberSeats();
  keepDraft();
  const range = `Grać może od ${limits.fewestPlayers} do ${limits.mostPlayers} osób.`;
  tell(byId("seats-error"), allowed ? null : range);
}

function numberSeats() {
  [...seats.children].forEach((seat, index) => {
    const player = `Gracz ${index + 1}`;
    field(seat, "name").placeholder = player;
    const labels = { name: "imię", boss: "boss", xp: "PeDeki", remove: "usuń" };
    for (const [name, label] of Object.entries(labels)) {
      field(seat, name).setAttribute("aria-label", `${player}: ${label}`);
    }
  });
  const large = isLarge(seats.children);
  byId("edition-field").hidden = large;
  byId("table-size").textContent = `Zasady dla ${large ? "5–6" : "2–4"} graczy`;
}

const typedAt = (seat) => ({
  was: seatedAs.get(seat),
  name: field(seat, "name").value,
  boss: field(seat, "boss").value || null,
  xp: field(seat, "xp").value,
});

function keepDraft() {
  const entries = [...seats.children].map(typedAt);
  remember("seats", { purpose, basis, edition: byId("edition").value, entries });
}

/** A name as it is heard: without case, and without signs that do not show. */
const heard = (name) =>
  lookOf(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "")).toLowerCase();

function nameFault(name, earlier) {
  const start = (text) => [...heard(text)].slice(0, LETTERS_SHOWN).join("");
  if (!isName(name)) return `Imię może mieć najwyżej ${limits.name} znaków.`;
  if (earlier.some((other) => heard(other.name) === heard(name))) {
    return "To imię już jest na liście. Wpisz inne.";
  }
  if (earlier.some((other) => start(other.name) === start(name))) {
    return "Licznik pokazuje tylko początek imienia, a taki już jest na liście. Skróć imię albo zacznij je inaczej.";
  }
  return null;
}

function readSeat(seat, earlier) {
  const { was, boss, ...typed } = typedAt(seat);
  const name = heard(typed.name) ? lookOf(typed.name) : field(seat, "name").placeholder;
  const fault = nameFault(name, earlier);
  if (fault) markError(field(seat, "name"), fault);
  const holder = boss && earlier.find((other) => other.boss === boss);
  if (holder) markError(field(seat, "boss"), `Tego bossa ma już ${holder.name}. Wybierz innego.`);
  const xp = typed.xp.trim() ? readNumber(field(seat, "xp"), limits.xp) : null;
  return { was, name, boss, xp: xp === bossAt(seat)?.xp ? null : xp };
}

function readForm() {
  const entries = [];
  for (const seat of seats.children) entries.push(readSeat(seat, entries));
  return { edition: byId("edition").value, entries };
}

function fill({ edition, entries, ...draft }) {
  ({ purpose, basis } = draft);
  seats.replaceChildren();
  entries.forEach(addSeat);
  byId("edition").value = edition;
  byId("start").textContent = purpose === "edit" ? "Zapisz" : "Zaczynamy";
  tell(byId("seats-error"), null);
  numberSeats();
}

function close() {
  purpose = null;
  remember("seats", null);
}

export function openSetup(newPurpose) {
  const seating = seatingOf(session.game);
  // Bosses are dealt anew, and last game's XP must not decide this one.
  const entries = newPurpose === "new" ? seating.entries.map(({ name }) => ({ name })) : seating.entries;
  fill({ ...seating, entries, purpose: newPurpose, basis: seating });
  keepDraft();
  refresh();
  scrollTo(0, 0);
}

/** Show the form if it was asked for or there is no game, and say whether it is shown. */
export function renderSetup() {
  if (!session.game && !purpose) {
    const players = Array.from({ length: limits.fewestPlayers }, blankPlayer);
    fill({ ...seatingOf({ ...blankGame(), players }), purpose: "first", basis: null });
  }
  // Another tab has begun a game. It takes the form's place only if nothing was typed here.
  if (session.game && purpose === "first" && !recall("seats")) close();
  form.hidden = !purpose;
  byId("cancel-setup").hidden = !session.game;
  return Boolean(purpose);
}

function startGame(seating, done) {
  // A rematch takes the place of one's own game. Any other game stays saved beside the new one.
  const isRematch = purpose === "new" && session.game && !session.from;
  const game = seated(blankGame(), seating);
  close();
  if (isRematch) replaceGame("Nowa gra", game);
  else begin(game);
  done();
}

/** If another tab has changed the seats, show them afresh rather than write over them. */
function isOutdated() {
  catchUp();
  if (isSame(basis, seatingOf(session.game))) return false;
  openSetup("edit");
  tell(byId("seats-error"), "W innej karcie zmieniono graczy. Oto ich nowa lista: wprowadź zmiany jeszcze raz.");
  return true;
}

function reseat(seating, done) {
  if (isOutdated()) return;
  const save = () => {
    if (isOutdated()) return;
    close();
    change("Zmieniono graczy", (game) => Object.assign(game, seated(game, seating)));
    done();
  };
  const text = consequences(session.game, seating).join(" ");
  if (text) confirmFirst({ title: "Zmienić graczy w trakcie gry?", text, yes: "Zmień" }, save);
  else save();
}

export function onSeated(listener) {
  form.onsubmit = (event) => {
    event.preventDefault();
    clearErrors(form);
    const seating = readForm();
    if (hasErrors(form)) return;
    if (purpose === "edit") reseat(seating, listener);
    else startGame(seating, listener);
  };
}

onOpen(() => {
  const draft = recall("seats");
  purpose = null;
  if (draft) fill(session.game ? draft : { ...draft, purpose: "first" });
});

form.oninput = keepDraft;

byId("add-seat").onclick = () => resize(seats.children.length < limits.mostPlayers, () => addSeat({}));

byId("cancel-setup").onclick = () => {
  close();
  refresh();
};

// Enter moves on to the next name; a game begun by accident would have to be edited.
seats.onkeydown = (event) => {
  if (event.key !== "Enter" || event.target.name !== "name") return;
  event.preventDefault();
  const next = event.target.closest(".seat").nextElementSibling;
  (next ? field(next, "name") : byId("start")).focus();
};
