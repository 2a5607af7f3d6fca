// The ruling step by step. Stop 0 is the starting position, then come the steps, then the ending.

import { byId, el, fill } from "../dom.js";
import { badges, ruleLink } from "./rule_dialog.js";
import * as surface from "./surface.js";

const PAUSE_MS = 900;
const READING_MS_PER_SIGN = 25;

export class Player {
  #view = null;
  #stop = 0;
  #timer = null;

  constructor(onmove) {
    this.onmove = onmove;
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

  load(view) {
    this.pause();
    this.#view = view;
    const lists = view.actions.map(() => []);
    view.steps.forEach((step, index) => (lists[step.action ?? 0] ??= []).push(this.#item(step, index + 1)));
    const section = (items, action) => [
      el("h2", { class: "eyebrow" }, view.actions[action]),
      el("ol", { class: "told plain-list" }, items),
    ];
    const earlier = lists.map(section).filter((_, action) => lists[action].length);
    const latest = earlier.pop();
    const folded = el("details", {}, el("summary", {}, `Wcześniejsze zagrania (${earlier.length})`), earlier);
    fill(byId("steps"), earlier.length > 0 && folded, latest);
    this.#show(this.#last);
  }

  /** Forward from the ending starts the latest action over. */
  step(by) {
    this.goTo(by > 0 && this.isAtEnding ? this.#latestActionStart() : Math.max(0, this.#stop + by));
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
    this.step(1);
    if (this.isAtEnding) return;
    const text = this.#view.steps[this.#stop - 1].text;
    this.#timer = setTimeout(() => this.#play(), PAUSE_MS + READING_MS_PER_SIGN * text.length);
    byId("step-play").setAttribute("aria-pressed", true);
  }

  #latestActionStart() {
    const { steps } = this.#view;
    return steps.findIndex(({ action }) => action === steps.at(-1).action) + 1;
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
    surface.showFrame(view, step?.frame ?? (stop ? view.ending : view.setup));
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
    told.closest("details")?.setAttribute("open", "");
    told.scrollIntoView({ block: "nearest" });
  }
}
