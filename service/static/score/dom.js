// Small helpers over the DOM. Text only ever goes in as text, so a name cannot become markup.

export const byId = (id) => document.getElementById(id);

/** What the server knows: limits, bosses, heroes, what a tap is worth, and where the API is. */
export const facts = JSON.parse(byId("facts").textContent);

/** An element. Keys such as "aria-label" are attributes; the others are properties. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) made.setAttribute(key, value);
    else made[key] = value;
  }
  made.append(...children.filter(Boolean));
  return made;
}

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Show `text` in `target`, or hide it if there is none. */
export function tell(target, text) {
  setText(target, text ?? "");
  target.hidden = !text;
}

const builtFrom = new WeakMap();

/** Refill `container` only if `source` has changed: a control replaced mid-tap loses the tap. */
export function rebuild(container, source, build) {
  const key = JSON.stringify(source);
  if (builtFrom.get(container) === key) return;
  builtFrom.set(container, key);
  container.replaceChildren(...build().filter(Boolean));
}

/** Make a group of buttons switch between the sections that their data-shows name. */
export function tabs(group, onSwitch) {
  const buttons = [...group.querySelectorAll("[data-shows]")];
  const show = (id) => {
    for (const button of buttons) {
      button.setAttribute("aria-pressed", button.dataset.shows === id);
      byId(button.dataset.shows).hidden = button.dataset.shows !== id;
    }
    onSwitch();
  };
  for (const button of buttons) button.onclick = () => show(button.dataset.shows);
  return show;
}

const PLURAL = new Intl.PluralRules("pl");
export const plural = (count, one, few, many) => ({ one, few })[PLURAL.select(count)] ?? many;
export const listed = (items) => new Intl.ListFormat("pl").format(items);
export const signed = (number) => String(number).replace("-", "−");
