// The form that seats the players, for a new game or in the middle of one.

import { byId } from "../dom.js";
import { facts, heroName } from "./facts.js";
import { clearError, clearErrors, hasErrors, markError, readNumber } from "./forms.js";
import { blankGame, blankPlayer, inPlay, isLarge, isName, lookOf, playerNamed } from "./game.js";
import { change, refresh, replaceGame, session } from "./session.js";
import { fromTemplate, tell } from "./view.js";

const { limits } = facts;
const form = byId("setup");
const seats = byId("seats");
/** For each seat's element, the name under which its player sits in the running game. */
const seatedAs = new WeakMap();

/** Why the form is open: "first" (there is no game), "new" or "edit". null while it is closed. */
let purpose = null;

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

function addSeat({ name, boss, xp }) {
  const seat = fromTemplate("seat-template");
  seatedAs.set(seat, name);
  field(seat, "name").value = name;
  field(seat, "boss").value = boss ?? "";
  field(seat, "xp").value = xp ?? bossAt(seat)?.xp ?? "";
  field(seat, "boss").onchange = () => {
    field(seat, "xp").value = bossAt(seat)?.xp ?? "";
    clearError(field(seat, "xp"));
    describeBoss(seat);
  };
  field(seat, "remove").onclick = () =>
    resize(seats.children.length > limits.fewestPlayers, () => seat.remove());
  describeBoss(seat);
  seats.append(seat);
}

function resize(allowed, act) {
  if (allowed) act();
  numberSeats();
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

function readSeats() {
  const taken = new Set();
  return [...seats.children].map((seat) => {
    const nameField = field(seat, "name");
    const name = lookOf(nameField.value) || nameField.placeholder;
    if (!isName(name)) markError(nameField, `Imię może mieć najwyżej ${limits.name} znaków.`);
    else if (taken.has(name)) markError(nameField, "To imię już jest na liście. Wpisz inne.");
    taken.add(name);
    const xpField = field(seat, "xp");
    const xp = xpField.value.trim() ? readNumber(xpField, limits.xp) : null;
    const boss = field(seat, "boss").value || null;
    return { was: seatedAs.get(seat), name, boss, xp: xp === bossAt(seat)?.xp ? null : xp };
  });
}

/** The icon counts with the old boss's icon swapped for the new one's. */
function withBossIcon({ treasure, boss: oldBoss }, boss) {
  const counts = { ...treasure };
  const [lost, gained] = [oldBoss, boss].map((id) => facts.bosses[id]?.treasure);
  if (counts[lost]) counts[lost] -= 1;
  // With no boss named, the players were counting its icon themselves.
  if (gained && (lost || !counts[gained])) {
    counts[gained] = Math.min((counts[gained] ?? 0) + 1, limits.count);
  }
  return counts;
}

function seatAt(game, entries) {
  const renamed = new Map(entries.map(({ was, name }) => [was, name]));
  game.players = entries.map(({ was, name, boss, xp }) => {
    const player = playerNamed(game, was) ?? blankPlayer();
    const treasure = boss === player.boss ? player.treasure : withBossIcon(player, boss);
    return { ...player, name, boss, xp, treasure };
  });
  if (isLarge(game.players) || !inPlay(game).length) {
    for (const player of game.players) player.eliminated = false;
  }
  for (const visitor of game.town) visitor.to = renamed.get(visitor.to) ?? null;
  game.edition = byId("edition").value;
  game.ended = false;
  return game;
}

function fill(newPurpose) {
  purpose = newPurpose;
  const { game } = session;
  const players = game?.players ?? Array.from({ length: limits.fewestPlayers }, blankPlayer);
  seats.replaceChildren();
  // Bosses are dealt anew, and last game's XP must not decide this one.
  for (const player of players) addSeat(purpose === "new" ? { name: player.name } : player);
  byId("edition").value = (game ?? blankGame()).edition;
  byId("start").textContent = purpose === "edit" ? "Zapisz" : "Zaczynamy";
  tell(byId("seats-error"), null);
  numberSeats();
}

export function openSetup(newPurpose) {
  fill(newPurpose);
  refresh();
  scrollTo(0, 0);
}

/** Show the form if it was asked for or there is no game, and say whether it is shown. */
export function renderSetup() {
  if (!session.game && !purpose) fill("first");
  if (session.game && purpose === "first") purpose = null;
  form.hidden = !purpose;
  byId("cancel-setup").hidden = !session.game;
  return Boolean(purpose);
}

export function onSeated(listener) {
  form.onsubmit = (event) => {
    event.preventDefault();
    clearErrors(form);
    const entries = readSeats();
    if (hasErrors(form)) return;
    const isEdit = purpose === "edit" && session.game;
    purpose = null;
    if (isEdit) change("Zmieniono graczy", (game) => seatAt(game, entries));
    else replaceGame("Nowa gra", seatAt(blankGame(), entries));
    listener();
  };
}

byId("add-seat").onclick = () =>
  resize(seats.children.length < limits.mostPlayers, () => addSeat(blankPlayer()));

byId("cancel-setup").onclick = () => {
  purpose = null;
  refresh();
};

// Enter moves on to the next name; a game begun by accident would have to be edited.
seats.onkeydown = (event) => {
  if (event.key !== "Enter" || event.target.name !== "name") return;
  event.preventDefault();
  const next = event.target.closest(".seat").nextElementSibling;
  (next ? field(next, "name") : byId("start")).focus();
};
