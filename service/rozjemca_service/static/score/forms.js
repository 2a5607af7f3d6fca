// Reading numbers from fields, errors at the field, and the dialogs' common behaviour.

import { byId, el } from "../dom.js";
import { onOpen } from "./session.js";

let errorsMade = 0;

export function clearError(field) {
  if (!field.hasAttribute("aria-invalid")) return;
  byId(field.getAttribute("aria-describedby")).remove();
  field.removeAttribute("aria-invalid");
  field.removeAttribute("aria-describedby");
}

export const clearErrors = (form) => form.querySelectorAll("[aria-invalid]").forEach(clearError);

// An error is about what the field held. It goes on input, not on blur: by then a finger is on
// its way to a button, which would move.
addEventListener("input", ({ target }) => clearError(target));

// A link or Back may bring another game, and an open dialog asks about this one.
onOpen(() => document.querySelector("dialog[open]")?.close());

export function markError(field, text) {
  const id = `field-error-${++errorsMade}`;
  const message = el("p", { id, class: "field-error" }, text);
  field.closest(".field, .seat").append(message);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", id);
}

/** Whether a field of the form is marked; if so, the first such gets the focus. */
export function hasErrors(form) {
  const first = form.querySelector("[aria-invalid]");
  first?.focus();
  return Boolean(first);
}

/** The whole number in a field. Anything else marks the field and gives null. */
export function readNumber(field, highest) {
  const text = field.value.trim();
  if (/^\d+$/.test(text) && Number(text) <= highest) return Number(text);
  markError(field, `Wpisz liczbę całkowitą od 0 do ${highest}.`);
  return null;
}

/** Open a dialog. `read` may mark errors; only without any does `done` get what it returned. */
export function openDialog(dialog, read, done) {
  const form = dialog.querySelector("form");
  clearErrors(form);
  form.querySelector("[data-closes]").onclick = () => dialog.close();
  form.onsubmit = (event) => {
    event.preventDefault();
    clearErrors(form);
    const values = read();
    if (hasErrors(form)) return;
    dialog.close();
    done(values);
  };
  dialog.showModal();
}

export function confirmFirst({ title, text, yes }, done) {
  byId("confirmation-title").textContent = title;
  byId("confirmation-text").textContent = text;
  byId("confirm").textContent = yes;
  openDialog(byId("confirmation"), () => null, done);
}
