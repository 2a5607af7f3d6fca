// The scenario being edited, its undo history, and the server's view of it.

import { Refusal, viewOf } from "./server.js";

const LONGEST_HISTORY = 200;
const RETRY_MS = 3000;

/**
 * Events: "edit" as soon as the state changes, "view" once the server has ruled on it and drawn it,
 * "refused" when the server turned an edit down and it was taken back, and "unreachable" at
 * each failed request. The session then tries again by itself.
 */
export class Session extends EventTarget {
  past = [];
  future = [];
  state = { scenario: {}, armies: [] };
  /** Null while the view of the present scenario is on its way. */
  view = null;
  #asking = false;
  #retry = null;

  get scenario() {
    return this.state.scenario;
  }

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail));
  }

  restore({ past = [], state, future = [] }) {
    Object.assign(this, { past, state, future });
  }

  /** One undoable change of `scenario`, `armies` or both. Pass its view if that is known. */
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
    const asked = this.scenario;
    this.#asking = true;
    const answer = await viewOf(asked).catch((error) => error);
    this.#asking = false;
    if (this.view) return;
    if (asked !== this.scenario) this.refresh();
    else if (answer instanceof Refusal) this.#takeBack(answer);
    else if (answer instanceof Error) this.#tryLater();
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
  }

  #tryLater() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
    this.#emit("unreachable");
  }

  #takeBack(refusal) {
    const isEmpty = !Object.keys(this.scenario).length;
    if (this.past.length) this.#become(this.past.pop());
    else if (!isEmpty) this.#become({ ...this.state, scenario: {} });
    this.#emit("refused", refusal);
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
