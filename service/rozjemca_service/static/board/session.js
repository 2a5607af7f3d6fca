// The scenario being edited, its undo history, and the server's view of it.

import { isBlank } from "./edits.js";
import { withoutEdit } from "./rebasing.js";
import { Refusal, viewOf } from "./server.js";

const LONGEST_HISTORY = 200;
const RETRY_MS = 3000;

const ask = ({ scenario }) => viewOf(scenario).catch((error) => error);

/**
 * Events: "edit" as soon as the state changes, "view" once the server has ruled on it and drawn it,
 * "refused" with the reasons why the server turned edits down, which were taken back,
 * and "unreachable" at each failed request. The session then tries again by itself.
 */
export class Session extends EventTarget {
  past = [];
  future = [];
  state = { scenario: {}, armies: [] };
  /** Null while the view of the present scenario is on its way. */
  view = null;
  #asking = false;
  #retry = null;
  /** Told after the next view, so that no later step of the recovery hides them. */
  #refusals = [];

  get scenario() {
    return this.state.scenario;
  }

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail));
  }

  restore({ past = [], state, future = [] }) {
    Object.assign(this, { past, state, future, view: null });
  }

  /** One undoable change of some keys of the state. Pass its view if that is known. */
  change(changes, view) {
    const state = { ...this.state, ...changes };
    if (!view && JSON.stringify(state) === JSON.stringify(this.state)) {
      this.#emit("edit");
      return;
    }
    this.past = [...this.past, this.state].slice(-LONGEST_HISTORY);
    this.future = [];
    this.#become(state, view);
  }

  /** Change the scenario by one of the functions of edits.js. */
  edit(edit, ...parameters) {
    this.change({ scenario: edit(this.scenario, ...parameters) });
  }

  undo() {
    if (!this.past.length) return;
    this.future.push(this.state);
    this.#become(this.past.pop());
  }

  redo() {
    if (!this.future.length) return;
    this.past.push(this.state);
    this.#become(this.future.pop());
  }

  /** One request at a time; edits made meanwhile are covered by the next one. */
  async refresh() {
    if (this.#asking || this.view) return;
    const asked = this.state;
    this.#asking = true;
    const { answer, refusal, sound } = await this.#latestSound([...this.past, asked]);
    this.#asking = false;
    if (this.view) return;
    if (asked !== this.state) this.refresh();
    else if (answer instanceof Error) this.#tryLater();
    else if (refusal) this.#takeBack(sound + 1, refusal);
    else this.#accept(answer);
  }

  /** Resolves to the view of the present scenario, or to null if the server cannot give it. */
  settled() {
    if (this.view) return Promise.resolve(this.view);
    this.refresh();
    return new Promise((resolve) => {
      for (const type of ["view", "unreachable"]) {
        this.addEventListener(type, () => resolve(this.view), { once: true });
      }
    });
  }

  #become(state, view) {
    this.state = state;
    this.view = null;
    this.#emit("edit");
    if (view) this.#accept(view);
    else this.refresh();
  }

  #accept(view) {
    this.state = { ...this.state, scenario: view.scenario };
    this.view = view;
    this.#emit("view", view);
    if (this.#refusals.length) this.#emit("refused", this.#refusals.splice(0));
  }

  /** The index of the last state that the server does not refuse, and its refusal of the next. */
  async #latestSound(states) {
    let refusal = null;
    for (let sound = states.length - 1; sound >= 0; sound--) {
      const answer = await ask(states[sound]);
      if (!(answer instanceof Refusal)) return { answer, refusal, sound };
      refusal = answer;
    }
    return { refusal, sound: -1 };
  }

  #tryLater() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
    this.#emit("unreachable");
  }

  /** Take the edit that led to the state at `index` out of the history, and keep those after it. */
  #takeBack(index, refusal) {
    const states = [...this.past, this.state];
    if (isBlank(this.scenario)) return this.#tryLater();
    const [refused, ...later] = states.splice(index);
    if (!states.length) states.push({ ...refused, scenario: {} });
    const before = states.at(-1).scenario;
    states.push(...later.map((state) => ({ ...state, scenario: withoutEdit(state.scenario, before, refused.scenario) })));
    this.#refusals.push(refusal);
    this.past = states.slice(0, -1);
    this.#become(states.at(-1));
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
