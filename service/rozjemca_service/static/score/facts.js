// What the server knows: limits, bosses, heroes, what a tap is worth, and where the API is.

import { byId } from "../dom.js";

export const facts = JSON.parse(byId("facts").textContent);

/** A hero or a hybrid's pair. A name that we translated ourselves comes with the card's own. */
export const heroName = (hero) =>
  [hero]
    .flat()
    .map((kind) => facts.heroes[kind] + (kind in facts.cardNames ? ` (${facts.cardNames[kind]})` : ""))
    .join(" + ");
