// What the server knows: limits, bosses, heroes, what a tap is worth, and where the API is.

import { byId } from "../dom.js";

export const facts = JSON.parse(byId("facts").textContent);
