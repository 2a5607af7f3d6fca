// "Ustaw": copying a position. A tile takes three taps: the tile, its hex, and how it is turned.

import { byId, el, fill, select } from "../dom.js";
import { positionKeys } from "./beside.js";
import { config } from "./config.js";
import { drag, holdsStillWhileDragging } from "./dragging.js";
import * as edits from "./edits.js";
import { facingButtons, picture } from "./faces.js";
import { inspector } from "./inspector.js";
import { showPanelTop } from "./layout.js";
import { notify, offerUndo } from "./notices.js";
import { pick, tileGrid, trapKinds } from "./palette.js";
import { look, showPosition } from "./stand_ins.js";
import * as surface from "./surface.js";
import { showTable } from "./table.js";

const TOP_DOWN = ["units", "traps", "foundations"];

export class Setup {
  /** What the next tap on a hex puts there: `{key, list, entry}`, with `from` if it is being moved. */
  #held = null;
  #cell = null;
  #inspecting = false;
  #armiesShown = "";
  #isOnBoard = false;

  /** `playOntoTrap` gets a unit's entry, the hex that it comes from, if any, and the trap's hex. */
  constructor(session, playOntoTrap) {
    Object.assign(this, { session, playOntoTrap });
    fill(
      byId("ground-picks"),
      trapKinds().map((trap) => this.#pick(trap, `trap-${trap.id}`, "traps", () => ({ kind: trap.id }))),
      config.foundations
        .filter((kind) => !kind.has_tile)
        .map((kind) => this.#pick(kind, kind.id, "foundations", () => ({ kind: kind.id, army: session.state.armies[1] }))),
    );
    holdsStillWhileDragging(surface.element);
    surface.element.addEventListener("pointerdown", (event) => this.#dragFromBoard(event));
  }

  enter() {
    this.#isOnBoard = false;
    this.#select(null);
  }

  leave() {
    this.#isOnBoard = false;
  }

  onEdit() {
    this.#show();
  }

  /** Only the board changes here: a button replaced under a finger would lose its tap. */
  onView(view) {
    surface.showFrame(view, view.setup);
  }

  cancel() {
    this.#select(null);
  }

  tap(cell) {
    if (this.#held) this.#drop(this.#held, cell);
    else if (cell === this.#cell && (this.#inspecting || !this.#topList(cell))) this.#select(null);
    else this.#select(cell, Boolean(this.#topList(cell)));
  }

  key({ key, shiftKey, target }) {
    const cell = surface.cellOf(target) ?? this.#cell;
    const list = this.#topList(cell);
    if (list && ["Delete", "Backspace"].includes(key)) this.#remove(list, cell);
    else if (list === "units" && key.toLowerCase() === "r") this.#turnBy(cell, shiftKey ? -1 : 1);
    else return false;
    return true;
  }

  #topList(cell) {
    return TOP_DOWN.find((list) => edits.entryAt(this.session.scenario, list, cell));
  }

  #select(cell, inspecting = false, held = null) {
    [this.#cell, this.#inspecting, this.#held] = [cell, inspecting, held];
    this.#show();
    if (inspecting) showPanelTop();
  }

  #drop(item, cell) {
    if (item.list === "units" && edits.entryAt(this.session.scenario, "traps", cell)) this.#offerToPlay(item, cell);
    else this.#put(item, cell);
  }

  #put({ list, entry, from }, cell) {
    const lost = cell === from ? [] : edits.displaced(this.session.scenario, list, cell);
    [this.#cell, this.#inspecting, this.#held] = [cell, false, null];
    if (from) this.session.edit(edits.move, list, from, cell);
    else this.session.edit(edits.put, list, { ...entry, at: cell });
    const names = lost.map((piece) => look(...piece).name).join(" i ");
    if (names) offerUndo(this.session, `Zastąpiono na ${cell}: ${names}.`);
  }

  #remove(list, cell) {
    const { name } = look(list, edits.entryAt(this.session.scenario, list, cell));
    this.session.edit(edits.remove, list, cell);
    offerUndo(this.session, `Usunięto z ${cell}: ${name}.`);
  }

  /** A unit and a trap cannot share a hex, and whoever tries is most likely asking what the trap does. */
  #offerToPlay(item, cell) {
    this.#select(null);
    notify(`Na ${cell} leży pułapka. Zagrać tam żeton ${look("units", item.entry).name} i sprawdzić, co się stanie?`, {
      tone: "info",
      remedies: {
        "Zagraj na pułapkę": () => this.playOntoTrap(item.entry, item.from, cell),
        "Zastąp pułapkę": () => this.#put(item, cell),
      },
    });
  }

  #turnTo(cell, facing) {
    this.session.edit(edits.update, "units", cell, "facing", facing);
  }

  #turnBy(cell, steps) {
    const { facing = "N" } = edits.entryAt(this.session.scenario, "units", cell);
    const ids = config.facings.map(({ id }) => id);
    this.#turnTo(cell, ids.at((ids.indexOf(facing) + steps) % ids.length));
  }

  #pick(card, key, list, entryOf) {
    const item = () => ({ key, list, entry: entryOf() });
    const onclick = ({ detail }) => {
      if (this.#cell && !this.#topList(this.#cell)) this.#drop(item(), this.#cell);
      else this.#select(null, false, this.#held?.key === key ? null : item());
      const byKeyboard = detail === 0;
      if (byKeyboard) surface.focus();
    };
    // A finger that travels over the palette is scrolling it.
    const onpointerdown = (down) => {
      if (down.pointerType !== "mouse") return;
      drag(down, () => picture(look(list, entryOf()).face), (cell) => cell && this.#drop(item(), cell));
    };
    return pick(card, onclick, { onpointerdown, "data-pick": key, "aria-pressed": false });
  }

  #dragFromBoard(down) {
    const from = surface.cellOf(down.target);
    const list = this.#isOnBoard && !this.#held && this.#topList(from);
    if (!list) return;
    const entry = edits.entryAt(this.session.scenario, list, from);
    const drop = (cell) => {
      if (cell === from) this.tap(cell);
      else if (cell) this.#drop({ list, entry, from }, cell);
      else this.#remove(list, from);
    };
    drag(down, () => picture(look(list, entry).face, entry.facing), drop);
  }

  #show() {
    const { scenario, view } = this.session;
    if (view) surface.showFrame(view, view.setup);
    else showPosition(scenario, this.#isOnBoard);
    this.#isOnBoard = true;
    const floats = this.#held?.list === "units" && look("units", this.#held.entry)?.floats;
    surface.mark({ selected: [this.#cell], lit: floats ? config.water : [] });
    this.#showArmies();
    this.#showStrip();
    showTable(this.session);
    fill(byId("keys"), positionKeys(scenario, this.session.state.armies, (next) => this.session.change({ scenario: next })));
    for (const choice of byId("setup").querySelectorAll("[data-pick]")) {
      choice.setAttribute("aria-pressed", choice.dataset.pick === this.#held?.key);
    }
    const cell = this.#cell;
    const move = (list) => this.#select(cell, false, { list, from: cell, entry: edits.entryAt(scenario, list, cell) });
    const [remove, close] = [(list) => this.#remove(list, cell), () => this.#select(null)];
    const box = byId("inspector");
    const hadFocus = box.contains(document.activeElement);
    fill(box, this.#inspecting && inspector(this.session, cell, { move, remove, close }));
    if (hadFocus && !box.contains(document.activeElement)) surface.focus(cell);
  }

  #showStrip() {
    const unit = !this.#held && edits.entryAt(this.session.scenario, "units", this.#cell);
    const face = unit && look("units", unit)?.face;
    const turnTo = (facing) => this.#turnTo(this.#cell, facing);
    fill(byId("strip"), face ? facingButtons(face, unit.facing ?? "N", turnTo) : el("p", {}, this.#hint()));
  }

  #hint() {
    const { units, actions } = this.session.scenario;
    if (this.#held) return `${look(this.#held.list, this.#held.entry).name}: wskaż pole.`;
    if (this.#cell && !this.#topList(this.#cell)) return `Pole ${this.#cell}: wybierz żeton.`;
    if (actions?.length) return "To ustawienie sprzed zagrań. Zmień je, a werdykt policzy się od nowa.";
    if (units?.length) return "Dodaj następny żeton albo dotknij leżącego, żeby dać mu rany i znaczniki.";
    return "Przenieś tu sporny fragment planszy: wybierz żeton, pole i obrót.";
  }

  #showArmies() {
    const { armies } = this.session.state;
    if (this.#armiesShown === armies.join()) return;
    this.#armiesShown = armies.join();
    const side = (army, index) => {
      // Picking the other side's army swaps the two.
      const choose = (picked) =>
        this.session.change({ armies: armies.map((old, at) => (at === index ? picked : old === picked ? army : old)) });
      const label = index ? "Druga armia" : "Pierwsza armia";
      return [
        select(config.armies, army, choose, { class: "army", "aria-label": label, "data-key": `army-${index}` }),
        tileGrid(army, ({ tiles, foundations, lacks }) => [
          tiles.map((card) => this.#pick(card, card.tile, "units", () => ({ tile: card.tile }))),
          foundations.map((card) => this.#pick(card, `${army}/${card.kind}`, "foundations", () => ({ kind: card.kind, army }))),
          lacks.length > 0 &&
            el("details", { class: "whole-row small" }, el("summary", {}, "Armia niepełna"), el("p", {}, lacks.join(" "))),
        ]),
      ];
    };
    fill(byId("armies"), armies.map(side));
  }
}
