// "Zagraj": the board after the actions so far, their list, and the next action.

import { button, byId, el, fill } from "../dom.js";
import { ACTIONS } from "./actions.js";
import * as edits from "./edits.js";
import { clearNotice, notify } from "./notices.js";
import { Questions } from "./questions.js";
import * as surface from "./surface.js";
import { trapStrip } from "./table.js";

export class Play {
  #questions = null;

  constructor(session, go) {
    Object.assign(this, { session, go });
    const group = ([heading, actions]) => [
      el("h2", { class: "eyebrow" }, heading),
      el(
        "div",
        { class: "actions" },
        Object.entries(actions).map(([label, build]) => button(label, () => this.#begin(label, build))),
      ),
    ];
    fill(byId("actions"), Object.entries(ACTIONS).map(group));
  }

  enter() {
    this.#show();
  }

  leave() {
    this.#questions = null;
  }

  onEdit() {
    this.#show();
  }

  onView() {
    this.#show();
  }

  cancel() {
    this.#show();
  }

  tap(cell) {
    if (this.#questions) this.#questions.ontap?.(cell);
    else notify("Najpierw wybierz zagranie z listy. Żetony przestawisz w zakładce „Ustaw”.", { tone: "info" });
  }

  /** An action takes the place of one that was illegal or is waiting for a choice. */
  commit(action) {
    this.session.edit(edits.play, action, this.session.view.stopped_at);
    this.go("verdict");
  }

  async #begin(label, build) {
    const armies = [...new Set([...this.session.state.armies, ...this.session.view.armies])];
    this.#questions = new Questions(byId("question"), label, armies, () => this.#show());
    byId("play-menu").hidden = true;
    clearNotice();
    this.commit(await build(this.#questions));
  }

  #show() {
    const { view } = this.session;
    this.#questions = null;
    fill(byId("question"));
    byId("play-menu").hidden = false;
    byId("actions").disabled = !view;
    surface.mark();
    if (!view) return;
    surface.showFrame(view, view.after);
    fill(byId("stopped"), this.#stopped(view));
    fill(byId("played"), view.actions.length > 0 && this.#played(view));
    fill(byId("traps-now"), trapStrip(null, view.pool));
  }

  #stopped({ stopped_at: index, actions, choice }) {
    if (index === null) return null;
    const why = choice ? "czeka na decyzję" : "jest niedozwolone";
    return el(
      "p",
      { class: "notice warning small" },
      `Zagranie „${actions[index]}” ${why}. Następne je zastąpi. `,
      button("Pokaż", () => this.go("verdict"), { class: "button small" }),
    );
  }

  #played({ actions, stopped_at: stoppedAt }) {
    const item = (label, index) =>
      el(
        "li",
        { class: stoppedAt !== null && index >= stoppedAt && "muted" },
        el("span", { class: "grow" }, `${index + 1}. ${label}`),
        button("×", () => this.session.edit(edits.removeAction, index), {
          class: "button quiet",
          "aria-label": `Usuń zagranie ${index + 1}`,
        }),
      );
    return [
      el("h2", { class: "eyebrow" }, "Zagrano"),
      el("ol", { class: "played plain-list" }, actions.map(item)),
      button("Usuń wszystkie zagrania", () => this.session.edit(edits.clearActions), { class: "button small danger" }),
    ];
  }
}
