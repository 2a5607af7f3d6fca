// The scenario being edited, its undo history, and the server's view of it.

import { withoutEdit } from "./rebasing.js";
import { Refusal, viewOf } from "./server.js";

const LONGEST_HISTORY = 200;
const RETRY_MS = 3000;

/** The index of the last state that the server does not refuse, its answer, and its refusal of the next. */
async function latestSound(states) {
  let refusal = null;
  for (let sound = states.length - 1; ; sound--) {
    const answer = await viewOf(states[sound].scenario).catch((error) => error);
    if (!(answer instanceof Refusal) || sound === 0) return { answer, refusal, sound };
    refusal = answer;
  }
}

/**
 * Events: "edit" as soon as the state changes, "view" once the server has ruled on it and drawn it,
 * "refused" with the reasons why the server turned edits down, which were taken back,
 * and "unreachable" with the error of each failed request. The session then tries again by itself.
 */
export class Session extends EventTarget {
  past = [];
  future = [];
  state = { scenario: {}, armies: [] };
  /** Null while the view of the present scenario is on its way. */
  view = null;
  /** The view of the latest scenario that has one. */
  lastView = null;
  #asking = false;
  #retry = null;
  /** Told after the next view, so that no later step of the recovery hides them. */
  #refusals = [];

  get scenario() {
    return this.state.scenario;
  }

  /** The two that are picked, then any others in the scenario. */
  get armies() {
    return [...new Set([...this.state.armies, ...(this.lastView?.armies ?? [])])];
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
    // An empty board is always possible, so a refusal of that too is the server's fault and no edit's.
    const states = [{ ...(this.past[0] ?? asked), scenario: {} }, ...this.past, asked];
    const { answer, refusal, sound } = await latestSound(states);
    this.#asking = false;
    if (this.view) return;
    if (asked !== this.state) this.refresh();
    else if (answer instanceof Error) this.#tryLater(answer);
    else if (refusal) this.#takeBack(states, sound, refusal);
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
    this.view = this.lastView = view;
    this.#emit("view", view);
    if (this.#refusals.length) this.#emit("refused", this.#refusals.splice(0));
  }

  #tryLater(error) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
    this.#emit("unreachable", error);
  }

  /** Take the edit that followed `states[sound]` out of the history, and keep those after it. */
  #takeBack(states, sound, refusal) {
    const [before, refused, ...later] = states.slice(sound);
    const rebase = (state) => ({ ...state, scenario: withoutEdit(state.scenario, before.scenario, refused.scenario) });
    this.past = [...states.slice(1, sound), before, ...later.map(rebase)];
    this.#refusals.push(refusal);
    this.#become(this.past.pop());
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
