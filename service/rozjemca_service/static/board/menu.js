// The buttons of "Zagraj": the base game's actions, each army's own, and those of nobody at the table.

import { button, el, fill } from "../dom.js";
import { armyName, config, named } from "./config.js";
import { whenLoaded } from "./palette.js";

const { units, turn, other } = config.actions;
const isBase = ({ id }) => named([...units, ...turn], id);

/** `cards` are the tiles in play; those written out bring their abilities themselves. */
export function showMenu(box, armies, cards, begin) {
  const ofWritten = cards.filter(({ tile }) => typeof tile !== "string").flatMap(({ actions }) => actions);
  const rest = [...new Map([...ofWritten, ...other].map((offer) => [offer.id, offer])).values()];
  const known = armies.filter((army) => named(config.armies, army));
  // A button replaced under a finger would lose its tap.
  const shown = [...known, ...rest.map(({ id }) => id)].join();
  if (box.dataset.shown === shown) return;
  box.dataset.shown = shown;

  const heading = (text) => el("h2", { class: "eyebrow" }, text);
  const buttons = (offers, army) => offers.map((offer) => button(offer.button, () => begin(offer, army), { "data-offer": offer.id }));
  const grid = (offers) => el("div", { class: "actions" }, buttons(offers));
  const ofArmy = (army) => {
    const render = ({ actions }) => {
      const own = actions.filter((offer) => !isBase(offer));
      return own.length ? buttons(own, army) : el("p", { class: "muted small whole-row" }, "Ta armia nie ma własnych zagrań.");
    };
    return [heading(armyName(army)), whenLoaded(el("div", { class: "actions", "data-army": army }), army, render)];
  };
  fill(
    box,
    heading("Jednostki"),
    grid(units),
    known.map(ofArmy),
    heading("Koniec tury i Bitwy"),
    grid(turn),
    el("details", {}, el("summary", {}, "Zagrania innych armii"), grid(rest)),
  );
}
