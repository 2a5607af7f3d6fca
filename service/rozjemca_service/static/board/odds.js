// A face-down trap has fired: one card for each kind that it could be.

import { drawing, el, fill } from "../dom.js";
import { config, named } from "./config.js";
import { choose } from "./edits.js";
import { explain, outcomesOf, viewOf } from "./server.js";

const percent = new Intl.NumberFormat("pl", { style: "percent", maximumFractionDigits: 1 });

export function trapCards(view, answer) {
  const { scenario, choice } = view;
  const followed = outcomesOf(scenario);
  const card = ({ value, probability }) => {
    const { name, face } = named(config.traps, value);
    const follows = el("span", { class: "follows muted" }, "Sprawdzam, co się stanie…");
    followed
      .then(({ outcomes }) => whatFollows(view, value, outcomes))
      .catch(explain)
      .then((text) => fill(follows, text));
    return el(
      "button",
      { type: "button", class: "button odds", "data-kind": value, onclick: () => answer(value) },
      drawing(face),
      el("span", { class: "kind" }, name),
      el("span", { class: "chance" }, percent.format(probability)),
      follows,
    );
  };
  return el("div", { class: "stack" }, choice.options.map(card));
}

async function whatFollows({ scenario, choice, stopped_at: action }, kind, outcomes) {
  const endings = outcomes.filter(({ choices }) => choices[choice.id] === kind);
  const summaries = [...new Set(endings.map(({ ruling }) => ruling.summary))];
  if (summaries.length === 1) return summaries[0];
  // If the trap leaves someone a decision, that says more than any one of its endings.
  const next = await viewOf(choose(scenario, choice.id, kind));
  if (next.choice && next.stopped_at === action) return next.choice.prompt;
  if (!summaries.length) return "Możliwości jest za dużo, żeby je tu wypisać. Wybierz kartę, żeby to rozegrać.";
  return `Zależy od dalszych decyzji. Na przykład: ${summaries.at(-1)}`;
}
