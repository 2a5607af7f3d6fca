// Says which of the saved games is open, and lists the others.

import { button, byId, el } from "../dom.js";
import { confirmFirst } from "./forms.js";
import { listed } from "./polish.js";
import { discard, session, switchTo } from "./session.js";
import { rebuild, setText } from "./view.js";

const DATE = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };

const dateOf = (time) => new Date(time).toLocaleString("pl", DATE).replaceAll(" ", "\u00a0");
const kindOf = ({ from }) => (from ? `gra z linku (${dateOf(from.time)})` : "własna gra");

function describe(saved) {
  const { players, turn, ended } = saved.game;
  const names = listed(players.map(({ name }) => name));
  return `${names}: ${kindOf(saved)}, ${ended ? "zakończona" : `tura ${turn}`}`;
}

function row(saved) {
  const text = describe(saved);
  const question = { title: "Usunąć tę grę?", text: `${text}. Tego nie da się cofnąć.`, yes: "Usuń" };
  return el(
    "li",
    {},
    el("span", {}, text),
    button("Otwórz", () => switchTo(saved.key), { "aria-label": `Otwórz: ${text}` }),
    button("Usuń", () => confirmFirst(question, () => discard(saved)), {
      class: "button quiet",
      "aria-label": `Usuń: ${text}`,
    }),
  );
}

export function renderShelf() {
  const others = session.others.filter(({ game }) => game);
  // A game that only the address holds comes back as a link on each reload, whoever began it.
  byId("open-game").hidden = !others.length && (!session.from || session.writeFailed);
  setText(byId("open-game-kind"), `Otwarta: ${kindOf(session)}`);
  byId("show-shelf").hidden = byId("shelf").hidden = !others.length;
  setText(byId("show-shelf"), `Inne gry (${others.length})`);
  rebuild(
    byId("saved-games"),
    others.map(({ key, raw }) => [key, raw]),
    () => others.map(row),
  );
}
