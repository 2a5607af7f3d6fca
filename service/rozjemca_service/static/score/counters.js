// Each player's souls and wounds, the taps that change them, and the live places.

import { byId } from "../dom.js";
import { correct } from "./correction.js";
import { facts } from "./facts.js";
import { COUNTS, isLarge, playerNamed } from "./game.js";
import { counted, nounFor, signed } from "./polish.js";
import { connection } from "./referee.js";
import { change } from "./session.js";
import { fromTemplate, rebuild, setText } from "./view.js";

/** A longer name is set smaller, so that as much of it shows as setup.js counts on. */
const LETTERS_AT_FULL_SIZE = 9;
const DEEDS = { healed: "leczenie", killed: "zabity", survived: "przeżył" };
const HEROES = { ordinary: "typowy bohater", epic: "legendarny bohater" };
const list = byId("players");

const fits = (count) => count >= 0 && count <= facts.limits.count;
const canDo = (player, deed) =>
  !player.eliminated && COUNTS.every((count) => fits(player[count] + deed[count]));

function effectOf(deed) {
  const changes = COUNTS.filter((count) => deed[count]).map(
    (count) => `${deed[count] > 0 ? "+" : ""}${counted(deed[count], count)}`,
  );
  return changes.join(", ");
}

function record(name, deed) {
  change(`${name} ${effectOf(deed)}`, (game) => {
    const player = playerNamed(game, name);
    if (game.ended || !player || !canDo(player, deed)) return;
    for (const count of COUNTS) player[count] += deed[count];
  });
}

function buildRow({ name }) {
  const row = fromTemplate("player-template");
  row.querySelector(".name").textContent = name;
  row.querySelector(".name").classList.toggle("long", name.length > LETTERS_AT_FULL_SIZE);
  row.querySelector(".who").onclick = () => correct(name);
  for (const button of row.querySelectorAll(".deed")) {
    const deed = facts.deeds[button.dataset.deed];
    button.setAttribute("aria-label", `${name}: ${DEEDS[deed.deed]}, ${HEROES[deed.hero]}`);
    button.onclick = () => record(name, deed);
  }
  return row;
}

function showCounts(row, player, ended) {
  for (const count of COUNTS) {
    setText(row.querySelector(`.${count} b`), String(player[count]));
    setText(row.querySelector(`.${count} span`), nounFor(player[count], count));
  }
  for (const button of row.querySelectorAll(".deed")) {
    button.disabled = ended || !canDo(player, facts.deeds[button.dataset.deed]);
  }
  row.classList.toggle("out", player.eliminated);
}

function showStanding(row, player, ranking) {
  const standing = ranking.find(({ name }) => name === player.name);
  const balance = standing ? `bilans ${signed(standing.score)}` : "";
  setText(row.querySelector(".place"), standing ? `${standing.place}.` : "–");
  setText(row.querySelector(".balance"), player.eliminated ? "poza grą" : balance);
  row.classList.toggle("leader", standing?.place === 1 && ranking.at(-1).place > 1);
}

/** `standings` is the API's answer for the game as it is, or null while there is none. */
export function renderCounters(game, standings) {
  rebuild(
    list,
    game.players.map(({ name }) => name),
    () => game.players.map(buildRow),
  );
  list.classList.toggle("crowded", isLarge(game.players));
  list.classList.toggle("awaiting", !standings && !connection.offline);
  game.players.forEach((player, index) => {
    showCounts(list.children[index], player, game.ended);
    if (standings || connection.offline) {
      showStanding(list.children[index], player, standings?.ranking ?? []);
    }
  });
  Object.assign(byId("exhausted"), { checked: game.exhausted, disabled: game.ended });
  const exhausted = isLarge(game.players)
    ? "Obie talie bohaterów są puste"
    : "Talie są puste i nie ma kogo zwabić";
  setText(byId("exhausted-label"), exhausted);
}

byId("exhausted").onchange = ({ target: { checked } }) =>
  change(checked ? "Talie są puste" : "Talie nie są puste", (game) => {
    game.exhausted = checked;
  });
