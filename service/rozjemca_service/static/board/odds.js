// A face-down trap has fired: one card for each kind that it could be.

import { drawing, el } from "../dom.js";
import { config, named } from "./config.js";

const percent = new Intl.NumberFormat("pl", { style: "percent", maximumFractionDigits: 1 });

export function trapCards({ choice, trap_outcomes: outcomes }, answer) {
  const card = ({ value, probability }) => {
    const { name, face } = named(config.traps, value);
    return el(
      "button",
      { type: "button", class: "button odds", "data-kind": value, onclick: () => answer(value) },
      drawing(face),
      el("span", { class: "kind" }, name),
      el("span", { class: "chance" }, percent.format(probability)),
      el("span", { class: "follows muted" }, outcomes[value]),
    );
  };
  return el("div", { class: "stack" }, choice.options.map(card));
}
