// The button on the board that calls a Battle. Which Battle is due is the server's to say.

import { byId } from "../dom.js";
import { clearNotice, notify } from "./notices.js";

const LONGEST_SHORT_LABEL = 6;

export class BattleButton {
  #mode = "setup";
  /** It was pressed before the server had ruled on the present scenario. */
  #isCalled = false;

  constructor(session, play, go) {
    Object.assign(this, { session, play, go });
    session.on("unreachable", () => this.#isCalled && this.#tellOfWait());
  }

  show(mode) {
    const { view } = this.session;
    this.#mode = mode;
    if (!view) return;
    const label = view.actions[this.#fought()] ?? view.due_battle?.label ?? "";
    Object.assign(byId("battle"), { hidden: !label, textContent: label });
    byId("battle").classList.toggle("long", label.length > LONGEST_SHORT_LABEL);
  }

  press() {
    this.#isCalled = true;
    if (this.session.view) this.onView();
    else this.session.refresh();
  }

  callOff() {
    this.#isCalled = false;
    clearNotice("battle");
  }

  onView() {
    if (!this.#isCalled) return;
    const { choice, due_battle: due } = this.session.view;
    if (this.#fought() >= 0) this.go("verdict", this.#fought());
    else if (choice || !due) this.go("verdict");
    else this.play.commit(due.action);
  }

  /** In "Ustaw" the position is being corrected, so the last Battle is wanted again and not another. */
  #fought() {
    const { actions = [] } = this.session.scenario;
    return this.#mode === "setup" ? actions.map((action) => action.do).lastIndexOf("battle") : -1;
  }

  #tellOfWait() {
    const remedies = { Odwołaj: () => this.callOff() };
    notify("Bitwa czeka na serwer.", { tone: "info", topic: "battle", remedies });
  }
}
