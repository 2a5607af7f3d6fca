// Building elements. Strings always become text; only the server's drawings are parsed as markup.

export const byId = (id) => document.getElementById(id);

/** `onclick` and the like become listeners; a false or null attribute or child is left out. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, String(value));
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export function button(content, onclick, attributes = {}) {
  return el("button", { type: "button", class: "button", onclick, ...attributes }, content);
}

export function select(options, chosen, onchoose, attributes) {
  const onchange = (event) => onchoose(event.target.value);
  const items = options.map(({ id, name }) => el("option", { value: id, selected: id === chosen }, name));
  return el("select", { onchange, ...attributes }, items);
}

/** Replace the children, and keep the keyboard's focus on the control with the same `data-key`. */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement.dataset.key;
  container.replaceChildren(...present(children));
  if (focused) {
    container.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }
}

const parser = document.createElement("template");

/** A drawing from the server: a whole <svg>, or a part of one. */
export function drawing(markup) {
  parser.innerHTML = `<svg>${markup}</svg>`;
  return document.importNode(parser.content.firstChild.firstChild, true);
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== false && child != null && child !== "");
}
