// The full way to bait: each dungeon's icons, the heroes in town, and where each one goes.

import { button, byId, el } from "../dom.js";
import { hint, reasons, showAnswer, summary, warnings } from "./answers.js";
import { facts, heroName } from "./facts.js";
import { inPlay, isSame, playerNamed } from "./game.js";
import { listed } from "./polish.js";
import { baitRequest, connection, liveAnswer } from "./referee.js";
import { change, session } from "./session.js";
import { noteBaitSeen, staying, takerOf } from "./town.js";
import { rebuild, setText, tell } from "./view.js";
import { xpButton } from "./xp.js";

/** More than five rooms and a boss show in practice; a link that holds more still opens. */
const ICONS_OFFERED = 20;
const answerTo = liveAnswer("bait");

function iconCell({ name, boss }, treasure) {
  const onchange = ({ target: { value } }) =>
    change(`${name}: ${facts.heroes[treasure]} ${value}`, (game) => {
      const player = playerNamed(game, name);
      if (player) player.treasure[treasure] = Number(value);
    });
  const isBosses = facts.bosses[boss]?.treasure === treasure;
  const label = `${name}: ${facts.heroes[treasure]}${isBosses ? ", z symbolem bossa" : ""}`;
  const options = Array.from({ length: ICONS_OFFERED + 1 }, (_, count) => new Option(count));
  const select = el("select", { onchange, "aria-label": label }, ...options);
  return el("td", { class: isBosses ? "with-boss" : "" }, select);
}

function dungeonRow(player) {
  const head = el("th", { scope: "row" }, el("bdi", {}, player.name));
  return el("tr", {}, head, ...facts.treasures.map((treasure) => iconCell(player, treasure)));
}

function bossIconNote(players) {
  const unknown = players.filter(({ boss }) => !boss).map(({ name }) => name);
  const counted = "Złota kropka: symbol bossa jest już wliczony.";
  if (!unknown.length) return counted;
  if (unknown.length === players.length) return "Symbole bossów nie są wliczone: dodajcie je sami.";
  return `${counted} Kto nie wybrał bossa (${listed(unknown)}), dolicza jego symbol ręcznie.`;
}

function renderDungeons(players) {
  const rows = byId("dungeons");
  rebuild(
    rows,
    players.map(({ name, boss }) => [name, boss]),
    () => players.map(dungeonRow),
  );
  players.forEach((player, row) => {
    rows.children[row].querySelectorAll("select").forEach((select, column) => {
      const count = String(player.treasure[facts.treasures[column]] ?? 0);
      if (select.value !== count) select.value = count;
      if (select.value !== count) select.add(new Option(count, count, true, true));
      select.classList.toggle("none", count === "0");
    });
  });
  setText(byId("boss-icons"), bossIconNote(players));
}

function recipientChoice(index, to, names) {
  const onchange = ({ target: { selectedIndex } }) =>
    change(`Przydzielono bohatera nr ${index + 1}`, (game) => {
      const visitor = game.town[index];
      if (visitor?.hero === "other") visitor.to = names[selectedIndex - 1] ?? null;
    });
  const options = names.map((name) => new Option(name, name, false, name === to));
  const label = `Dokąd idzie bohater nr ${index + 1}`;
  return el("select", { onchange, "aria-label": label }, new Option("komu?"), ...options);
}

function visitorRow({ hero, to }, index, names) {
  const onclick = () =>
    change(`Usunięto z miasta: ${heroName(hero)}`, ({ town }) => {
      if (isSame(town[index]?.hero, hero)) town.splice(index, 1);
    });
  const label = `Usuń bohatera nr ${index + 1}`;
  return el(
    "li",
    {},
    el("span", {}, `${index + 1}. ${heroName(hero)}`),
    hero === "other" ? recipientChoice(index, to, names) : el("span", { class: "fate" }),
    button("×", onclick, { class: "button quiet", "aria-label": label }),
  );
}

function showFates(answer) {
  [...byId("town").children].forEach((row, index) => {
    const fate = row.querySelector(".fate");
    if (!fate) return;
    const taker = answer && takerOf(answer, index);
    const waits = !answer || answer.undecided.includes(index) ? "?" : "zostaje";
    setText(fate, taker ? `→ ${taker}` : waits);
    fate.classList.toggle("lured", Boolean(taker));
  });
}

function sendHeroes(answer, judged) {
  change(answer.summary, (game) => {
    if (session.game === judged) game.town = staying(game.town, answer);
  });
}

export function renderFullBait(game) {
  const players = inPlay(game);
  const names = players.map(({ name }) => name);
  renderDungeons(players);
  rebuild(byId("town"), [game.town, names], () =>
    game.town.map((each, i) => visitorRow(each, i, names)),
  );

  noteBaitSeen(game);
  const answer = game.town.length ? answerTo(baitRequest(game)) : null;
  byId("town").classList.toggle("awaiting", !answer && !connection.offline);
  if (answer || connection.offline) showFates(answer);
  const send = byId("send-heroes");
  send.hidden = !game.town.length;
  send.disabled = answer?.status !== "resolved" || answer.stay.length === game.town.length;
  send.onclick = () => sendHeroes(answer, game);
  if (!game.town.length) {
    hint(byId("full-answer"), "Miasto jest puste.");
    return;
  }
  showAnswer(byId("full-answer"), answer, () => [
    summary(answer),
    xpButton(answer),
    ...warnings(answer.warnings),
    reasons(answer.steps),
  ]);
}

for (const adder of byId("full-bait").querySelectorAll("[data-hero]")) {
  const kinds = adder.dataset.hero.split(" ");
  const hero = kinds.length > 1 ? kinds : kinds[0];
  adder.onclick = () => {
    const isFull = session.game.town.length >= facts.limits.heroes;
    tell(byId("town-error"), isFull ? "W mieście nie zmieści się więcej bohaterów." : null);
    if (isFull) return;
    change(`Do miasta: ${heroName(hero)}`, (game) => game.town.push({ hero, to: null }));
  };
}
