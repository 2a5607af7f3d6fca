// Shows what the API answered: the summary, the warnings and the cited steps.

import { el } from "../dom.js";
import { facts } from "./facts.js";
import { connection } from "./referee.js";
import { rebuild } from "./view.js";

const BASES = { interpretation: "nasza interpretacja", unconfirmed: "niepotwierdzone" };

export function cites(rules, basis) {
  const links = rules.map((id) =>
    el("a", { href: facts.rules[id].url }, facts.rules[id].title),
  );
  const badge = basis && el("span", { class: `badge badge-${basis}` }, BASES[basis]);
  return el("span", { class: "cites" }, ...links, badge);
}

/** Keep a sum, and "nr" or a one-letter word with what follows it, on one line. */
const unbroken = (text) =>
  text
    .replace(/ ([−=]) /g, "\u00a0$1\u00a0")
    .replace(/(\d) (dusz|ran)/g, "$1\u00a0$2")
    .replace(/(^| )(nr|[aiowz]) /gi, "$1$2\u00a0");

export const summary = (answer) =>
  el("p", { class: "verdict-text" }, unbroken(answer.summary));

export const warnings = (texts) =>
  texts.map((text) => el("p", { class: "notice warning small" }, text));

export function reasons(steps, open = false) {
  const items = steps.map(({ text, rules, basis }) =>
    el("li", {}, unbroken(text), cites(rules, basis)),
  );
  const list = el("ol", { class: "steps" }, ...items);
  return el("details", { open }, el("summary", {}, "Dlaczego?"), list);
}

export function hint(container, text) {
  container.classList.remove("stale");
  rebuild(container, text, () => [el("p", { class: "muted" }, text)]);
}

/** Fill `container` by `build`. Until the answer comes, the last one fades but keeps its place. */
export function showAnswer(container, answer, build) {
  if (answer) {
    container.classList.remove("stale");
    rebuild(container, answer, build);
  } else if (connection.offline || connection.refusal) {
    hint(container, "Na werdykt trzeba poczekać, aż serwer odpowie.");
  } else {
    container.classList.add("stale");
  }
}
