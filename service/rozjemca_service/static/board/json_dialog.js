// The scenario as JSON, to copy out or to paste in.

import { button, byId, el, fill } from "../dom.js";
import { copy } from "../handing.js";
import { firstActions } from "./edits.js";
import { explain, viewOfText } from "./server.js";

/** One line for each unit, trap or action. */
function layOut(scenario) {
  const value = (part) =>
    Array.isArray(part) && part[0] instanceof Object
      ? `[\n${part.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`
      : JSON.stringify(part);
  const lines = Object.entries(scenario).map(([key, part]) => `  ${JSON.stringify(key)}: ${value(part)}`);
  return lines.length ? `{\n${lines.join(",\n")}\n}` : "{}";
}

/** Past an illegal action the page keeps choices that the API would refuse as never on offer. */
function portable({ scenario, view }) {
  if (view?.status !== "illegal" || !scenario.choices) return scenario;
  return { ...scenario, choices: firstActions(scenario, view.stopped_at + 1).choices ?? {} };
}

/** `unsent.text` holds what was typed and not loaded yet, and `unsent.keep(text)` sets it. */
export function installJsonDialog(session, open, unsent) {
  const [dialog, text, status] = ["json-dialog", "json-text", "json-status"].map(byId);

  const showFaults = (faults) => {
    text.setAttribute("aria-invalid", faults.length > 0);
    const line = ({ pointer, detail }) =>
      el("p", { class: "field-error" }, pointer && [el("code", {}, pointer), ": "], detail);
    fill(status, faults.map(line));
  };

  const showScenario = () => {
    unsent.keep(null);
    text.value = layOut(portable(session));
    showFaults([]);
  };
  const showUnsent = () => {
    text.value = unsent.text;
    const discard = button("Pokaż obecną sytuację", showScenario, { class: "button small" });
    fill(status, el("p", {}, "Ten tekst nie został jeszcze wczytany. ", discard));
  };

  byId("json").addEventListener("click", () => {
    if (unsent.text) showUnsent();
    else showScenario();
    dialog.showModal();
  });
  text.addEventListener("input", () => unsent.keep(text.value));
  byId("json-copy").addEventListener("click", async () => fill(status, await copy(text)));
  byId("json-load").addEventListener("click", () =>
    viewOfText(text.value).then(
      (view) => {
        unsent.keep(null);
        dialog.close();
        open(view);
      },
      (error) => showFaults(error.faults ?? [{ detail: explain(error) }]),
    ),
  );
}
