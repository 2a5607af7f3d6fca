// The scenario as JSON, to copy out or to paste in.

import { byId, el, fill } from "../dom.js";
import { copy } from "../handing.js";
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

export function installJsonDialog(session, open) {
  const [dialog, text, status] = ["json-dialog", "json-text", "json-status"].map(byId);

  const showFaults = (faults) => {
    text.setAttribute("aria-invalid", faults.length > 0);
    const line = ({ pointer, detail }) =>
      el("p", { class: "field-error" }, pointer && [el("code", {}, pointer), ": "], detail);
    fill(status, faults.map(line));
  };

  byId("json").addEventListener("click", () => {
    text.value = layOut(session.scenario);
    showFaults([]);
    dialog.showModal();
  });
  byId("json-copy").addEventListener("click", async () => fill(status, await copy(text)));
  byId("json-load").addEventListener("click", () =>
    viewOfText(text.value).then(
      (view) => {
        dialog.close();
        open(view);
      },
      (error) => showFaults(error.faults ?? [{ detail: explain(error) }]),
    ),
  );
}
