// A cited rule opens over the board, so that the player keeps their place in the ruling.

import { byId, el, fill } from "../dom.js";
import { config } from "./config.js";
import { explain, ruleText } from "./server.js";

const SOURCES = {
  rulebook: "instrukcja",
  base: "zasady podstawowe",
  interpretation: "nasza interpretacja",
  unconfirmed: "niepotwierdzone",
};

const pageOf = (id) => `${config.urls.rule_pages}/${encodeURIComponent(id)}`;

export function ruleLink(id, label, attributes = {}) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(id);
  };
  return el("a", { href: pageOf(id), onclick, ...attributes }, label);
}

export function badges({ source, unconfirmed }) {
  const badge = (kind) => el("span", { class: `badge badge-${kind}` }, SOURCES[kind]);
  return [source && badge(source), unconfirmed && badge("unconfirmed")];
}

async function open(id) {
  const missing = (error) => ({ title: "Nie udało się wczytać zasady", text: explain(error) });
  const rule = await ruleText(id).catch(missing);
  byId("rule-title").textContent = rule.title;
  byId("rule-page").href = pageOf(id);
  fill(
    byId("rule-text"),
    el("p", { class: "row" }, badges(rule)),
    rule.text.split("\n").map((paragraph) => el("p", {}, paragraph)),
    rule.where && el("p", { class: "muted small" }, `Źródło: ${rule.where}`),
  );
  if (!byId("rule-dialog").open) byId("rule-dialog").showModal();
}
