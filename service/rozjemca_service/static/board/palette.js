// The things to put on the board, as grids of buttons.

import { button, drawing, el, fill } from "../dom.js";
import { config } from "./config.js";
import { loadArmy } from "./tiles.js";

export function pick({ name, face }, onclick, attributes) {
  const picture = typeof face === "string" ? drawing(face) : face.cloneNode(true);
  return button([picture, el("span", {}, name)], onclick, { class: "pick", ...attributes });
}

/** Fill `box` with what `render` makes of an army's cards, once they have loaded. */
export function whenLoaded(box, army, render) {
  const load = () =>
    loadArmy(army).then(
      (cards) => fill(box, render(cards)),
      () => fill(box, button("Armia się nie wczytała. Spróbuj ponownie", load, { class: "button whole-row" })),
    );
  load();
  return box;
}

export const tileGrid = (army, render) => whenLoaded(el("div", { class: "picks tiles" }), army, render);

export const trapKinds = () => [config.unknown_trap, ...config.traps];
