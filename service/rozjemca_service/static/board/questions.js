// The questions that build an action: which hex, which tile, which way. Each returns a promise.
// Any hex may be picked, since whether the action is legal is the server's to say.

import { button, el, fill } from "../dom.js";
import { armyName, config, named } from "./config.js";
import { facingButtons } from "./faces.js";
import { showPanelTop } from "./layout.js";
import { pick, tileGrid } from "./palette.js";
import { standIn } from "./stand_ins.js";
import * as surface from "./surface.js";
import { cardOf } from "./tiles.js";

export class Questions {
  #picked = [];
  /** Set while a hex is being asked for. */
  ontap = null;

  /** `known` are the answers to the first questions, which are then not asked. */
  constructor(box, title, armies, oncancel, known = []) {
    Object.assign(this, { box, title, armies, oncancel, known: [...known] });
  }

  /** `others` are answers beside the board, as `{label: value}`; `lit` hexes are only a hint. */
  async cell(prompt, { lit = [], others = {} } = {}) {
    const cell = await this.#ask(prompt, (answer) => {
      this.ontap = answer;
      const buttons = Object.entries(others);
      const hint = `Wskaż pole na planszy${buttons.length ? " albo wybierz:" : "."}`;
      return [el("p", { class: "muted small" }, hint), this.#buttons(buttons, answer)];
    }, lit);
    this.#picked.push(cell);
    return cell;
  }

  /** `options` are `[label, value]` pairs. */
  one(prompt, options) {
    return this.#ask(prompt, (answer) => this.#buttons(options, answer));
  }

  /** With nothing in `among`, any tile of the armies at the table. */
  tile(prompt, others, among = []) {
    const listed = [...new Set(among.filter((tile) => typeof tile === "string").map(cardOf).filter(Boolean))];
    return this.#ask(prompt, (answer) => {
      const picks = (cards) => cards.map((card) => pick(card, () => answer(card), { "data-pick": card.tile }));
      const ofArmy = (army) => [el("h3", { class: "eyebrow" }, armyName(army)), tileGrid(army, ({ tiles }) => picks(tiles))];
      return [
        listed.length ? el("div", { class: "picks" }, picks(listed)) : this.armies.filter((army) => named(config.armies, army)).map(ofArmy),
        this.#buttons(Object.entries(others), answer),
      ];
    });
  }

  kind(prompt, kinds, others) {
    return this.#ask(prompt, (answer) => [
      el("div", { class: "picks" }, kinds.map((kind) => pick(kind, () => answer(kind.id)))),
      this.#buttons(Object.entries(others), answer),
    ]);
  }

  facing(prompt, drawn, { others = {}, verb } = {}) {
    return this.#ask(prompt, (answer) => [
      facingButtons(drawn, drawn.dataset.facing, answer, { verb }),
      this.#buttons(Object.entries(others), answer),
    ]);
  }

  /** Show a tile or a trap where it is about to be played. */
  preview(list, entry) {
    const others = surface.pieces().filter(({ dataset }) => !(dataset.preview && dataset.at === entry.at));
    const piece = standIn(list, entry);
    piece.dataset.preview = "true";
    surface.showStandIns([...others, piece]);
  }

  #buttons(options, answer) {
    return el("div", { class: "row" }, options.map(([label, value]) => button(label, () => answer(value))));
  }

  #ask(prompt, controls, lit = []) {
    if (this.known.length) return Promise.resolve(this.known.shift());
    return new Promise((resolve) => {
      this.ontap = null;
      const heading = el("p", { class: "prompt", tabindex: -1 }, el("span", { class: "eyebrow" }, this.title), prompt);
      const cancel = button("Anuluj", this.oncancel, { class: "button quiet" });
      fill(this.box, el("div", { class: "question" }, heading, cancel), controls(resolve));
      surface.mark({ lit, selected: this.#picked });
      if (this.ontap) surface.focus();
      else heading.focus({ preventScroll: true });
      showPanelTop();
    });
  }
}
