// The board on the screen: the pieces that it shows, its lit hexes, and the hexes as buttons.

import { byId, drawing } from "../dom.js";
import { config } from "./config.js";

const board = byId("board");
const layer = board.querySelector(".pieces");
const tags = board.querySelector(".tags");
const hexes = new Map([...board.querySelectorAll("[data-cell]")].map((hex) => [hex.dataset.cell, hex]));
const ARROW_KEYS = {
  ArrowUp: ["N"],
  ArrowDown: ["S"],
  // From the long middle column a step sideways goes up, and from a short one down: rows stay level.
  ArrowLeft: ["NW", "SW"],
  ArrowRight: ["NE", "SE"],
};
let shown = new Map();

export const element = board;

export const isShown = (cell) => hexes.has(cell) && (board.classList.contains("wet") || !config.water.includes(cell));

export function showWater(isWet) {
  const [x, y] = config.halves[isWet ? "wet" : "dry"];
  board.classList.toggle("wet", Boolean(isWet));
  board.setAttribute("viewBox", `${-x} ${-y} ${2 * x} ${2 * y}`);
  // The one hex that Tab reaches must not be a hidden one.
  if (!isShown(cellOf(board.querySelector('[tabindex="0"]')))) makeTabStop(hexes.values().next().value);
}

/** Show one of a view's frames. Pieces that were there already stay, so only the new ones fade in. */
export function showFrame(view, frame) {
  const pieces = frame.map((index) => view.pieces[index]);
  shown = new Map(pieces.map((markup) => [markup, shown.get(markup) ?? drawing(markup)]));
  arrange([...shown.values()]);
}

/** Show pieces that stand in for the server's drawing until it comes. */
export function showStandIns(nodes) {
  shown.clear();
  arrange(nodes);
}

function arrange(all) {
  // A hex's name goes over the outline of a lit hex, and all else under it.
  tags.replaceChildren(...all.filter(({ dataset }) => dataset.tag));
  const nodes = all.filter(({ dataset }) => !dataset.tag);
  for (const old of [...layer.children]) if (!nodes.includes(old)) old.remove();
  nodes.forEach((node, index) => {
    if (layer.children[index] !== node) layer.insertBefore(node, layer.children[index] ?? null);
  });
  describe();
}

export const pieces = () => [...layer.children];

export const pieceAt = (list, cell) => layer.querySelector(`[data-list="${list}"][data-at="${cell}"]`);

export const headquartersOf = (army) => layer.querySelector(`[data-hq="${CSS.escape(army)}"]`);

/** `lit` hexes are on offer; `selected` ones are picked already. */
export function mark({ lit = [], selected = [] } = {}) {
  for (const [cell, hex] of hexes) {
    hex.classList.toggle("lit", lit.includes(cell));
    hex.classList.toggle("selected", selected.includes(cell));
  }
  describe();
}

function describe() {
  for (const [cell, hex] of hexes) {
    const held = [...layer.querySelectorAll(`[data-at="${cell}"]`)].map((piece) => piece.dataset.label);
    const offer = hex.classList.contains("lit") ? " (do wyboru)" : "";
    hex.classList.toggle("taken", held.length > 0);
    hex.setAttribute("aria-label", `${cell}: ${held.join("; ") || "puste"}${offer}`);
    hex.setAttribute("aria-pressed", hex.classList.contains("selected"));
  }
}

export const cellOf = (node) => node?.closest("[data-cell]")?.dataset.cell;

export function onTap(listener) {
  board.addEventListener("click", ({ target }) => {
    if (cellOf(target)) listener(cellOf(target));
  });
  board.addEventListener("keydown", (event) => {
    const cell = cellOf(event.target);
    if (!cell || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    listener(cell);
  });
}

export function focus(cell) {
  const hex = cell ? hexes.get(cell) : board.querySelector('[tabindex="0"]');
  hex.focus({ preventScroll: true });
}

function makeTabStop(stop) {
  for (const hex of hexes.values()) hex.setAttribute("tabindex", hex === stop ? 0 : -1);
}

board.addEventListener("focusin", ({ target }) => cellOf(target) && makeTabStop(target));

board.addEventListener("keydown", (event) => {
  const cell = cellOf(event.target);
  const ways = ARROW_KEYS[event.key];
  if (!cell || !ways || event.altKey) return;
  event.preventDefault();
  const { neighbours } = config.cells[cell];
  const ordered = "ace".includes(cell[0]) ? ways : [...ways].reverse();
  const next = ordered.map((way) => neighbours[way]).find(isShown);
  if (next) focus(next);
});
