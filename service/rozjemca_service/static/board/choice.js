// A decision that the ruling waits for: lit hexes, turned tiles, or plain buttons.

import { button, el } from "../dom.js";
import { facingButtons } from "./faces.js";
import { trapCards } from "./odds.js";
import * as surface from "./surface.js";

export const optionsAt = (options, cell) => options.filter(({ cells }) => cells.includes(cell));

/** The hexes that tell the options apart. One that they all share decides nothing. */
export function litCells(options) {
  const named = new Set(options.flatMap(({ cells }) => cells));
  return [...named].filter((cell) => optionsAt(options, cell).length < options.length);
}

/** Call it while the board shows the moment of the choice. `offered` may be a part of its options. */
export function choiceControls(view, offered, answer, widen) {
  const { choice } = view;
  if (choice.army === null) return trapCards(view, answer);
  const facings = new Set(offered.map(({ facing }) => facing).filter(Boolean));
  const turned = facings.size === offered.length && surface.pieceAt("units", choice.cells[0]);
  const facing = (id) => offered.find((option) => option.facing === id);
  return [
    litCells(offered).length > 0 && el("p", { class: "muted small" }, "Dotknij podświetlonego pola albo wybierz tu:"),
    turned
      ? facingButtons(turned, turned.dataset.facing, (id) => answer(facing(id).value), { offered: facing })
      : el("div", { class: "row options" }, offered.map(({ label, value }) => button(label, () => answer(value)))),
    offered !== choice.options && button("Wszystkie możliwości", widen, { class: "button quiet" }),
  ];
}
