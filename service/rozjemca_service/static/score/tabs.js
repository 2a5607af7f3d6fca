// A group of buttons that switch between the sections that their data-shows name.

import { byId } from "../dom.js";
import { recall, remember } from "./drafts.js";
import { onOpen, refresh } from "./session.js";

/** Gives a function that switches to a section. */
export function tabs(group) {
  const buttons = [...group.querySelectorAll("[data-shows]")];
  // A game opens on the first section, unless the players are back from reading a cited rule.
  let isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";

  function reveal(id) {
    for (const button of buttons) {
      button.setAttribute("aria-pressed", button.dataset.shows === id);
      byId(button.dataset.shows).hidden = button.dataset.shows !== id;
    }
    remember(group.id, id);
  }

  function show(id) {
    reveal(id);
    refresh();
  }

  onOpen(() => {
    reveal((isBack && recall(group.id)) || buttons[0].dataset.shows);
    isBack = false;
  });
  for (const button of buttons) button.onclick = () => show(button.dataset.shows);
  return show;
}
