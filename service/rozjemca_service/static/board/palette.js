// The things to put on the board, as grids of buttons.

import { button, drawing, el, fill } from "../dom.js";
import { config } from "./config.js";
import { cardsOfArmy } from "./tiles.js";

export function pick({ name, face }, onclick, attributes) {
  const picture = typeof face === "string" ? drawing(face) : face.cloneNode(true);
  return button([picture, el("span", {}, name)], onclick, { class: "pick", ...attributes });
}

/** A grid that fills with an army's tiles when they have loaded. `toButton` gets each tile's card. */
export function tileGrid(army, toButton) {
  const grid = el("div", { class: "picks tiles" });
  const load = () =>
    cardsOfArmy(army).then(
      (cards) => fill(grid, cards.map(toButton)),
      () => fill(grid, button("Żetony się nie wczytały. Spróbuj ponownie", load, { class: "button whole-row" })),
    );
  load();
  return grid;
}

export const trapKinds = () => [config.unknown_trap, ...config.traps];
