// Asks for the XP of the players whom an answer names, at the moment when it decides.

import { button, byId, el } from "../dom.js";
import { facts } from "./facts.js";
import { openDialog, readNumber } from "./forms.js";
import { change } from "./session.js";

export function askForXp(answer, then = () => {}) {
  const fields = answer.needs_xp.map((name, index) => {
    const input = el("input", {
      id: `xp-${index}`,
      inputmode: "numeric",
      autocomplete: "off",
    });
    const label = el("label", { for: input.id }, name);
    return { name, input, row: el("div", { class: "field" }, label, input) };
  });
  byId("xp-reason").textContent = answer.summary;
  byId("xp-fields").replaceChildren(...fields.map(({ row }) => row));
  openDialog(
    byId("xp-dialog"),
    () => new Map(fields.map(({ name, input }) => [name, readNumber(input, facts.limits.xp)])),
    (typed) => {
      change("Wpisano PeDeki", (game) => {
        for (const player of game.players) player.xp = typed.get(player.name) ?? player.xp;
      });
      then();
    },
  );
}

/** The button under a bait answer that waits for XP. */
export const xpButton = (answer) =>
  answer.status === "needs_xp" &&
  button("Podaj PeDeki", () => askForXp(answer), { class: "button primary" });
