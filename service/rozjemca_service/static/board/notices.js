// The messages that the page shows over everything else, one for each topic.

import { button, byId, el } from "../dom.js";

const box = byId("notice");

/** `remedies` are buttons, as `{label: run}`. */
export function notify(text, { tone = "error", remedies = {}, topic = "edit" } = {}) {
  const close = () => clearNotice(topic);
  const remedy = ([label, run]) => {
    const mend = () => {
      close();
      run();
    };
    return button(label, mend, { class: "button small" });
  };
  close();
  box.append(
    el(
      "div",
      { class: `notice ${tone}`, "data-topic": topic },
      el("div", { class: "row" }, el("p", {}, text), Object.entries(remedies).map(remedy)),
      button("×", close, { class: "button quiet", "aria-label": "Zamknij komunikat" }),
    ),
  );
}

/** Say what the edit just made has destroyed. The next edit clears this, so "Cofnij" undoes no other. */
export function offerUndo(session, text, topic) {
  notify(text, { tone: "warning", topic, remedies: { Cofnij: () => session.undo() } });
}

/** With no topic, all of them. */
export function clearNotice(topic) {
  for (const notice of [...box.children]) if (!topic || notice.dataset.topic === topic) notice.remove();
}
