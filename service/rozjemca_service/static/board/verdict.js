// "Werdykt": one action's summary, the decision that it waits for and its steps, then the list of actions.

import { button, byId, el, fill } from "../dom.js";
import { choiceControls, litCells, optionsAt } from "./choice.js";
import * as edits from "./edits.js";
import { showPanelTop } from "./layout.js";
import { notify } from "./notices.js";
import { removeAction } from "./play.js";
import { Player } from "./player.js";
import { ruleLink } from "./rule_dialog.js";
import { explain, viewOf } from "./server.js";
import * as surface from "./surface.js";

const HEADINGS = { resolved: "Werdykt", needs_choice: "Potrzebna decyzja", illegal: "Tak nie wolno" };

const lastReached = (view) => view.summaries.length - 1;

export class Verdict {
  #player = new Player(() => this.#light(), (by) => this.#turnTo(lastReached(this.#shown) + by, by > 0));
  /** The session's view, or that of its scenario cut short after an earlier action. */
  #shown = null;
  /** The action to open on when the view comes, if not the last. */
  #wanted;
  /** Counts what was asked for, so that a late answer does not cover a newer one. */
  #asked = 0;
  /** The open choice's options, narrowed by the hexes tapped so far. */
  #offered = [];

  constructor(session, go) {
    Object.assign(this, { session, go });
  }

  enter(action) {
    this.onEdit();
    this.#wanted = action;
    if (this.session.view) this.onView(this.session.view);
  }

  leave() {
    this.#asked++;
    this.#player.pause();
  }

  onEdit() {
    this.leave();
    this.#shown = this.#wanted = undefined;
    surface.mark();
    delete byId("verdict").dataset.status;
    fill(byId("summary"), el("p", { class: "muted" }, "Rozstrzygam…"));
    for (const id of ["choice", "steps", "history"]) fill(byId(id));
    byId("player").hidden = true;
  }

  onView(view) {
    if (this.#wanted < lastReached(view)) this.#turnTo(this.#wanted);
    else this.#show(view);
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
    if (!by || surface.cellOf(target) || !this.#shown?.steps.length) return false;
    this.#player.step(by);
    return true;
  }

  /** Show the action of that index, and say whether there is one. */
  #turnTo(action, isFromStart = false) {
    const { view, scenario } = this.session;
    if (action < 0 || action > lastReached(view)) return false;
    const asked = ++this.#asked;
    const failed = (error) => {
      notify(explain(error));
      return this.#shown ?? view;
    };
    const coming = action === lastReached(view) ? view : viewOf(edits.firstActions(scenario, action + 1)).catch(failed);
    Promise.resolve(coming).then((found) => {
      if (asked !== this.#asked) return;
      this.#show(found, isFromStart);
      showPanelTop();
    });
    return true;
  }

  #show(view, isFromStart) {
    this.#shown = view;
    this.#player.load(view, isFromStart);
    byId("player").hidden = !view.steps.length;
    byId("verdict").dataset.status = view.status;
    byId("summary").classList.toggle("incomplete", view.incomplete);
    fill(byId("summary"), this.#summary(view));
    fill(byId("history"), this.session.view.summaries.length > 1 && this.#history(this.session.view));
    this.#offer(view.choice?.options ?? []);
  }

  #openChoice() {
    return this.#shown?.choice && this.#player.isAtEnding && this.#shown.choice;
  }

  #light() {
    const choice = this.#openChoice();
    surface.mark(choice ? { lit: litCells(this.#offered), selected: choice.cells } : {});
  }

  #answer(value) {
    const { choice, stopped_at: action } = this.#shown;
    this.session.edit(edits.choose, choice.id, value);
    this.go("verdict", action);
  }

  #offer(options) {
    const view = this.#shown;
    const [answer, widen] = [(value) => this.#answer(value), () => this.#offer(view.choice.options)];
    this.#offered = options;
    this.#light();
    fill(byId("choice"), view.choice && choiceControls(view, options, answer, widen));
  }

  #summary(view) {
    const { actions } = this.session.view;
    const index = lastReached(view);
    const isIllegal = view.status === "illegal";
    const forbidding = isIllegal ? view.steps.at(-1).rules : [];
    const heading = view.due_battle || isIllegal ? HEADINGS[view.status] : "Koniec gry";
    const doubt = view.incomplete && [" ", el("span", { class: "badge badge-unconfirmed" }, "wynik niepełny")];
    const place = actions.length > 1 && `Zagranie ${index + 1} z ${actions.length} · `;
    const isBlocking = isIllegal && (index < actions.length - 1 || !view.due_battle);
    return [
      el("div", { class: "row spread" }, el("h2", { class: "eyebrow" }, heading, doubt), this.#onward(view)),
      el("p", { class: "about muted small" }, place, actions[index]),
      el("p", { class: "verdict-text" }, view.summary),
      forbidding.length > 0 && el("p", { class: "cites" }, forbidding.map((id) => ruleLink(id, view.rules[id].title))),
      isBlocking && el("p", {}, button("Usuń to zagranie", () => removeAction(this.session, index), { class: "button small" })),
      view.caveats.map((caveat) => el("p", { class: "muted small" }, caveat)),
      view.warnings.map((warning) => el("p", { class: "notice warning small" }, warning)),
    ];
  }

  #onward(view) {
    const onward = (label, run) => button(label, run, { class: "button small quiet" });
    if (view !== this.session.view) return onward("Do ostatniego", () => this.go("verdict"));
    if (view.choice || !view.due_battle) return null;
    return onward(view.status === "illegal" ? "Zagraj inaczej" : "Graj dalej", () => this.go("play"));
  }

  #history({ actions, summaries }) {
    const item = (summary, index) =>
      el(
        "li",
        {},
        button([el("b", {}, `${index + 1}. ${actions[index]}`), el("span", { class: "muted" }, summary)], () => this.#turnTo(index), {
          class: null,
          "aria-current": index === lastReached(this.#shown) ? "true" : null,
          "data-key": `action-${index}`,
        }),
      );
    return [
      el("h2", { class: "eyebrow" }, "Zagrania, od ostatniego"),
      el("ol", { class: "plain-list", reversed: true }, summaries.map(item).reverse()),
    ];
  }
}
