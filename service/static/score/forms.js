// Reading numbers from fields, errors at the field, and the dialogs' common behaviour.

import { byId, el } from "../dom.js";

let errorsMade = 0;

export function clearErrors(form) {
  for (const message of form.querySelectorAll(".at-field")) message.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

export function markError(field, text) {
  const id = `field-error-${++errorsMade}`;
  const message = el("p", { id, class: "field-error at-field" }, text);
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
