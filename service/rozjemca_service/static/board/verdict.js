// "Werdykt": the summary, the decision that is waited for, and the steps.

import { button, byId, el, fill } from "../dom.js";
import { choiceControls, litCells, optionsAt } from "./choice.js";
import * as edits from "./edits.js";
import { Player } from "./player.js";
import { ruleLink } from "./rule_dialog.js";
import * as surface from "./surface.js";

const HEADINGS = { resolved: "Werdykt", needs_choice: "Potrzebna decyzja", illegal: "Tak nie wolno" };

export class Verdict {
  #player = new Player(() => this.#light());
  /** The open choice's options, narrowed by the hexes tapped so far. */
  #offered = [];

  constructor(session, go) {
    Object.assign(this, { session, go });
  }

  enter() {
    if (this.session.view) this.onView(this.session.view);
    else this.onEdit();
  }

  leave() {
    this.#player.pause();
  }

  onEdit() {
    if (this.session.view) return;
    this.#player.pause();
    surface.mark();
    delete byId("verdict").dataset.status;
    fill(byId("summary"), el("p", { class: "muted" }, "Rozstrzygam…"));
    for (const id of ["choice", "steps"]) fill(byId(id));
    byId("player").hidden = true;
  }

  onView(view) {
    this.#player.load(view);
    byId("player").hidden = !view.steps.length;
    byId("verdict").dataset.status = view.status;
    fill(byId("summary"), this.#summary(view));
    this.#offer(view.choice?.options ?? []);
  }

  tap(cell) {
    const options = this.#openChoice() ? optionsAt(this.#offered, cell) : [];
    if (options.length === 1) this.#answer(options[0].value);
    else if (options.length) this.#offer(options);
  }

  cancel() {
    this.enter();
  }

  key({ key, target }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || surface.cellOf(target) || !this.session.view?.steps.length) return false;
    this.#player.step(by);
    return true;
  }

  #openChoice() {
    return this.#player.isAtEnding && this.session.view?.choice;
  }

  #light() {
    const choice = this.#openChoice();
    surface.mark(choice ? { lit: litCells(this.#offered), selected: choice.cells } : {});
  }

  #answer(value) {
    this.session.edit(edits.choose, this.session.view.choice.id, value);
    this.go("verdict");
  }

  #offer(options) {
    const { view } = this.session;
    const [answer, widen] = [(value) => this.#answer(value), () => this.#offer(view.choice.options)];
    this.#offered = options;
    this.#light();
    fill(byId("choice"), view.choice && choiceControls(view, options, answer, widen));
  }

  #summary(view) {
    const forbidding = view.status === "illegal" ? view.steps.at(-1).rules : [];
    const onward = forbidding.length ? "Zagraj inaczej" : "Graj dalej";
    return [
      el(
        "div",
        { class: "row spread" },
        el("h2", { class: "eyebrow" }, HEADINGS[view.status]),
        !view.choice && button(onward, () => this.go("play"), { class: "button small quiet" }),
      ),
      el("p", { class: "verdict-text" }, view.choice?.prompt ?? view.summary),
      forbidding.length > 0 && el("p", { class: "cites" }, forbidding.map((id) => ruleLink(id, view.rules[id].title))),
      view.caveats.map((caveat) => el("p", { class: "muted small" }, caveat)),
      view.warnings.map((warning) => el("p", { class: "notice warning small" }, warning)),
    ];
  }
}
