// "Zagraj": the board after the actions so far, their list, and the next action.

import { button, byId, el, fill } from "../dom.js";
import { ACTIONS } from "./actions.js";
import * as edits from "./edits.js";
import { clearNotice, notify, offerUndo } from "./notices.js";
import { Questions } from "./questions.js";
import * as surface from "./surface.js";
import { faceDownNote, trapStrip } from "./table.js";

/** Until the server has answered an edit, the list on the screen is the old one and `index` is stale. */
export function removeAction(session, index) {
  const label = session.view?.actions[index];
  if (!label) return;
  session.edit(edits.spliceActions, index, 1);
  offerUndo(session, `Usunięto zagranie „${label}”.`);
}

export class Play {
  #questions = null;

  constructor(session, go) {
    Object.assign(this, { session, go });
    const group = ([heading, actions]) => [
      el("h2", { class: "eyebrow" }, heading),
      el(
        "div",
        { class: "actions" },
        Object.entries(actions).map(([label, build]) => button(label, () => this.begin(label, build))),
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
    else if (this.session.view?.due_battle) {
      notify("Najpierw wybierz zagranie z listy. Żetony przestawisz w zakładce „Ustaw”.", { tone: "info" });
    }
  }

  /** An action goes where play stands. It replaces a stopped action only if no other follows that one. */
  commit(action) {
    const { actions, stopped_at: stoppedAt } = this.session.view;
    const index = stoppedAt ?? actions.length;
    const isReplacing = index === actions.length - 1;
    this.session.edit(edits.spliceActions, index, Number(isReplacing), action);
    this.go("verdict", index);
    if (isReplacing) offerUndo(this.session, `Nowe zagranie zastąpiło „${actions[index]}”.`);
  }

  /** Ask what `build` needs to know, less the `known` first answers, and play its action. */
  async begin(label, build, known) {
    const armies = [...new Set([...this.session.state.armies, ...this.session.view.armies])];
    this.#questions = new Questions(byId("question"), label, armies, () => this.#show(), known);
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
    byId("actions").hidden = !view.due_battle;
    fill(byId("stopped"), view.due_battle ? this.#stopped(view) : this.#ended(view));
    fill(byId("played"), view.actions.length > 0 && this.#played(view));
    fill(byId("traps-now"), trapStrip(null, view.position), faceDownNote(view.position));
  }

  #stopped({ stopped_at: index, actions, choice }) {
    if (index === null) return null;
    const why = choice ? "czeka na decyzję" : "jest niedozwolone";
    const next = index === actions.length - 1 ? "Następne je zastąpi" : "Następne wejdzie przed nie";
    return el(
      "p",
      { class: "notice warning small" },
      `Zagranie „${actions[index]}” ${why}. ${next}. `,
      button("Pokaż", () => this.go("verdict"), { class: "button small" }),
    );
  }

  #ended({ summaries, stopped_at: stoppedAt, actions }) {
    return el("p", { class: "notice ok small" }, `Gra się skończyła. ${summaries[(stoppedAt ?? actions.length) - 1]}`);
  }

  #played({ actions, stopped_at: stoppedAt }) {
    const item = (label, index) =>
      el(
        "li",
        { class: stoppedAt !== null && index >= stoppedAt && "muted" },
        el("span", { class: "grow" }, `${index + 1}. ${label}`),
        button("×", () => removeAction(this.session, index), {
          class: "button quiet",
          "aria-label": `Usuń zagranie ${index + 1}`,
        }),
      );
    const clear = () => {
      this.session.edit(edits.firstActions, 0);
      offerUndo(this.session, "Usunięto wszystkie zagrania.");
    };
    return [
      el("h2", { class: "eyebrow" }, "Zagrano"),
      el("ol", { class: "played plain-list" }, actions.map(item)),
      button("Usuń wszystkie zagrania", clear, { class: "button small danger" }),
    ];
  }
}
