// A face-down trap has fired: one card for each kind that it could be.

import { drawing, el, fill } from "../dom.js";
import { config, named } from "./config.js";
import { explain, outcomesOf } from "./server.js";

const percent = new Intl.NumberFormat("pl", { style: "percent", maximumFractionDigits: 1 });

export function trapCards(scenario, choice, answer) {
  const followed = outcomesOf(scenario);
  const card = ({ value, probability }) => {
    const { name, face } = named(config.traps, value);
    const follows = el("span", { class: "follows muted" }, "Sprawdzam, co się stanie…");
    followed.then(
      ({ outcomes }) => fill(follows, endings(outcomes.filter(({ choices }) => choices[choice.id] === value))),
      (error) => fill(follows, explain(error)),
    );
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

function endings(outcomes) {
  const summaries = [...new Set(outcomes.map(({ ruling }) => ruling.summary))];
  if (!summaries.length) return "Możliwości jest za dużo, żeby je tu wypisać. Wybierz kartę, żeby to rozegrać.";
  if (summaries.length === 1) return summaries[0];
  return `Zależy od dalszych decyzji. Na przykład: ${summaries.at(-1)}`;
}
