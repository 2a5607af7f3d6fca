// An edit shows at once: pieces are kept, turned or copied from the palette until the server draws.

import { drawing } from "../dom.js";
import { config, named } from "./config.js";
import { turn } from "./faces.js";
import * as surface from "./surface.js";
import { cardOf } from "./tiles.js";

const KINDS = { foundations: config.foundations, traps: [config.unknown_trap, ...config.traps] };

/** The name and the drawing of an entry of `units`, `traps` or `foundations`. */
export function look(list, entry) {
  if (list === "units") return cardOf(entry.tile);
  const { name, face } = named(KINDS[list], entry.kind);
  return { name, face: drawing(face) };
}

export function standIn(list, entry) {
  const { name, face } = look(list, entry);
  const { x, y } = config.cells[entry.at];
  const piece = drawing("<g/>");
  piece.setAttribute("transform", `translate(${x} ${y})`);
  Object.assign(piece.dataset, { list, at: entry.at, label: name, name });
  piece.append(turn(face.querySelector(".face").cloneNode(true), entry.facing));
  return piece;
}

/** With `keep`, what is drawn already is taken to be this position before its last edit. */
export function showPosition(scenario, keep) {
  const piece = (list, entry) => {
    const known = look(list, entry);
    const drawn = keep && surface.pieceAt(list, entry.at);
    if (!known) return null;
    const isSame = drawn?.dataset?.name === known.name && (list !== "units" || drawn.dataset.army === known.army);
    return isSame ? turn(drawn, entry.facing) : standIn(list, entry);
  };
  const lists = ["foundations", "traps", "units"];
  const pieces = lists.flatMap((list) => (scenario[list] ?? []).map((entry) => piece(list, entry)));
  surface.showStandIns(pieces.filter(Boolean));
}
