// Copies of the server's tile drawings, turned to a facing. Nothing is drawn here.

import { button, drawing, el } from "../dom.js";
import { config } from "./config.js";

export function turn(node, facing = "N") {
  const degrees = 60 * config.facings.findIndex(({ id }) => id === facing);
  node.querySelector(".edges")?.setAttribute("transform", `rotate(${degrees})`);
  return node;
}

/** The tile in a drawing, in a small picture of its own. */
export function picture(source, facing) {
  const frame = drawing(config.frame);
  frame.append(turn(source.querySelector(".face").cloneNode(true), facing));
  return frame;
}

/** One button for each facing: a player picks the picture that looks like the tile on the table. */
export function facingButtons(source, current, onpick, { offered = () => true, verb = "Obróć" } = {}) {
  const one = ({ id, name }) =>
    button(picture(source, id), () => onpick(id), {
      class: "facing",
      disabled: !offered(id),
      "aria-label": `${verb} ${name}`,
      "aria-pressed": id === current,
      "data-key": `facing-${id}`,
      "data-facing": id,
    });
  return el("div", { class: "facings", role: "group", "aria-label": "Obrót żetonu" }, config.facings.map(one));
}
