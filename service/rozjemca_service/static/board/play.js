// "Zagraj": the board after the actions so far, their list, and the next action.

import { button, byId, el, fill } from "../dom.js";
import { build } from "./actions.js";
import { positionKeys } from "./beside.js";
import * as edits from "./edits.js";
import { showMenu } from "./menu.js";
import { clearNotice, notify, offerUndo } from "./notices.js";
import { Questions } from "./questions.js";
import * as surface from "./surface.js";
import { faceDownNote, hasTraps, trapStrip } from "./table.js";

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

  /** Ask the offer's questions, less the `known` first answers, and play its action. */
  async begin(offer, { army, known } = {}) {
    const armies = [...new Set([army, ...this.session.armies].filter(Boolean))];
    this.#questions = new Questions(byId("question"), offer.button, armies, () => this.#show(), known);
    byId("play-menu").hidden = true;
    clearNotice();
    this.commit(await build(offer, this.#questions, this.session.view.position));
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
    showMenu(byId("actions"), this.session.armies, view.tiles, (offer, army) => this.begin(offer, { army }));
    byId("actions").hidden = !view.due_battle;
    fill(byId("stopped"), view.due_battle ? this.#stopped(view) : this.#ended(view));
    fill(byId("played"), view.actions.length > 0 && this.#played(view));
    fill(byId("keys-now"), positionKeys(view.position, this.session.armies));
    byId("trap-markers-now").hidden = !hasTraps(this.session, view.position);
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
