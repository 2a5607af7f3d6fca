// One action step by step. Stop 0 is the board before it, then come the steps, then the ending.

import { byId, el, fill } from "../dom.js";
import { badges, ruleLink } from "./rule_dialog.js";
import * as surface from "./surface.js";

const PAUSE_MS = 900;
const READING_MS_PER_SIGN = 25;

export class Player {
  #view = null;
  #stop = 0;
  #timer = null;

  /** `onpast` is called with -1 or 1 for a step off either end, and says whether it led anywhere. */
  constructor(onmove, onpast) {
    Object.assign(this, { onmove, onpast });
    const on = (id, listener) => byId(id).addEventListener("click", listener);
    on("step-first", () => this.goTo(0));
    on("step-back", () => this.step(-1));
    on("step-on", () => this.step(1));
    on("step-last", () => this.goTo(this.#last));
    on("step-play", () => (this.#timer ? this.pause() : this.#play()));
  }

  get #last() {
    return this.#view.steps.length + 1;
  }

  get isAtEnding() {
    return this.#stop === this.#last;
  }

  load(view, isFromStart) {
    this.pause();
    this.#view = view;
    fill(byId("steps"), view.steps.map((step, index) => this.#item(step, index + 1)));
    this.#show(isFromStart ? 0 : this.#last);
  }

  step(by) {
    const isOffEnd = by > 0 ? this.isAtEnding : this.#stop === 0;
    if (!isOffEnd || !this.onpast(by)) this.#advance(by);
  }

  /** Forward from the ending starts over. */
  #advance(by) {
    this.goTo(by > 0 && this.isAtEnding ? 1 : Math.max(0, this.#stop + by));
  }

  goTo(stop) {
    this.pause();
    this.#show(stop);
    this.#reveal();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    byId("step-play").setAttribute("aria-pressed", false);
  }

  #play() {
    this.#advance(1);
    if (this.isAtEnding) return;
    const text = this.#view.steps[this.#stop - 1].text;
    this.#timer = setTimeout(() => this.#play(), PAUSE_MS + READING_MS_PER_SIGN * text.length);
    byId("step-play").setAttribute("aria-pressed", true);
  }

  #item({ text, rules }, stop) {
    const cite = (id) => {
      const rule = this.#view.rules[id];
      const isOurs = rule.source === "interpretation";
      return [ruleLink(id, rule.title), badges({ source: isOurs && rule.source, unconfirmed: rule.unconfirmed })];
    };
    return el(
      "li",
      { "data-stop": stop },
      el("button", { type: "button", onclick: () => this.goTo(stop) }, el("b", {}, stop), el("span", {}, text)),
      el("div", { class: "cites" }, rules.map(cite)),
    );
  }

  #show(stop) {
    const view = this.#view;
    const step = view.steps[stop - 1];
    this.#stop = stop;
    surface.showFrame(view, step?.frame ?? (stop ? view.ending : view.before));
    byId("steps").querySelector("[aria-current]")?.removeAttribute("aria-current");
    byId("steps").querySelector(`[data-stop="${stop}"]`)?.setAttribute("aria-current", "step");
    const ending = view.choice ? "Decyzja" : "Wynik";
    fill(
      byId("step-count"),
      step ? `Krok ${stop} z ${view.steps.length}` : stop ? ending : "Początek",
      step && el("span", { class: "visually-hidden" }, `: ${step.text}`),
    );
    this.onmove();
  }

  #reveal() {
    const told = byId("steps").querySelector("[aria-current]") ?? byId("summary");
    told.scrollIntoView({ block: "nearest" });
  }
}
