// Every action of the contract, as the questions that build it.

import { config } from "./config.js";
import * as surface from "./surface.js";

const TWO_HEXES = Symbol("two hexes");
const around = (cell) => Object.values(config.cells[cell].neighbours);

export async function place(ask) {
  const card = await ask.tile("Który żeton?");
  const at = await ask.cell(`${card.name}: na które pole?`);
  ask.preview("units", { tile: card.tile, at });
  const facing = await ask.facing("Jak jest obrócony?", card.face);
  ask.preview("units", { tile: card.tile, at, facing });
  const marked = (card.arms[facing] ?? []).map((way) => config.cells[at].neighbours[way]).filter(Boolean);
  const arm = await armWhilePlacing(ask, marked);
  return { do: "place", tile: card.tile, at, facing, ...(Object.keys(arm).length && { arm }) };
}

async function armWhilePlacing(ask, marked) {
  const arm = {};
  for (let lit = marked; lit.length; lit = marked.filter((cell) => !arm[cell])) {
    const done = Object.keys(arm).length ? "To wszystkie pułapki" : "Bez pułapek";
    const at = await ask.cell("Gdzie uzbraja pułapkę?", { lit, others: { [done]: null } });
    if (!at) break;
    arm[at] = await ask.kind(`Jaka pułapka na ${at}?`);
    ask.preview("traps", { at, kind: arm[at] });
  }
  return arm;
}

export const move = (by) => async (ask) => {
  const from = await ask.cell("Która jednostka?");
  const unit = surface.pieceAt("units", from);
  if (!unit) return { do: "move", from, by };
  const path = await route(ask, from);
  return { do: "move", from, ...path, facing: await ask.facing("Jak jest obrócona po ruchu?", unit), by };
};

async function route(ask, from) {
  const to = await ask.cell("Dokąd?", { others: { "Tylko obrót": from, "O dwa pola": TWO_HEXES } });
  if (to === from) return {};
  if (to === TWO_HEXES) return { via: await ask.cell("Przez które pole?"), to: await ask.cell("Dokąd?") };
  const between = around(from).filter((cell) => around(to).includes(cell));
  if (around(from).includes(to) || !between.length) return { to };
  return { via: await ask.cell("Przez które pole?", { lit: between }), to };
}

async function push(ask) {
  const from = await ask.cell("Kto odpycha?");
  const target = await ask.cell("Kogo?");
  const to = await ask.cell("Dokąd?", { others: { "Pokaż, dokąd można": null } });
  return { do: "push", from, target, ...(to && { to }) };
}

const arm = (by) => async (ask) => {
  const at = await ask.cell("Na którym polu?", { others: { "Na polu wodnym": config.water } });
  return { do: "arm", at, trap: await ask.kind("Jaka pułapka?"), by };
};

async function implant(ask) {
  const at = await ask.cell("Gdzie stoi Zarządca Bunkra?");
  const headquarters = surface.headquartersOf(surface.pieceAt("units", at)?.dataset.army ?? "");
  return { do: "implant", at, facing: (await ask.facing("Jak obraca się Sztab?", headquarters)) ?? "N" };
}

async function withdraw(ask) {
  return { do: "withdraw", target: await ask.cell("Którą jednostkę wycofać?") };
}

const aimed = (name, key, prompt) => async (ask) => ({
  do: name,
  army: await ask.army("Kto zagrywa?"),
  [key]: await ask.cell(prompt),
});

async function smallBomb(ask) {
  const army = await ask.army("Kto zagrywa?");
  const cells = [];
  while (cells.length < 3) {
    const cell = await ask.cell(`Wskaż ${["pierwsze", "drugie", "trzecie"][cells.length]} z trzech pól.`);
    if (!cells.includes(cell)) cells.push(cell);
  }
  return { do: "small-bomb", army, cells };
}

async function foundation(ask) {
  const army = await ask.army("Kto zagrywa?");
  const kind = await ask.kind("Jakie Podłoże?", config.foundations);
  return { do: "foundation", army, kind, at: await ask.cell("Na które pole?") };
}

async function shift(ask) {
  return { do: "shift", from: await ask.cell("Gdzie leżą Ruchome piaski?"), to: await ask.cell("Dokąd?") };
}

async function sandstorm(ask) {
  return { do: "battle", sandstorm: await ask.cell("Które pole zakrywa Burza Piaskowa?") };
}

export const LAST_TILE = { do: "last-tile" };

const plain = (action) => async () => action;

/** Heading, then button label, then the function that asks for the action. */
export const ACTIONS = {
  Jednostki: {
    "Wystaw żeton": place,
    Ruch: move("tile"),
    "Mobilność lub obrót": move("ability"),
    Odepchnięcie: push,
  },
  Partyzanci: {
    Wycofanie: withdraw,
    "Pułapka z Taktyki": arm("tactics"),
    "Pułapka z Wyrzutni": arm("launcher"),
    "Zarządca Bunkra": implant,
  },
  "Żetony natychmiastowe": {
    Snajper: aimed("sniper", "target", "W kogo?"),
    Granat: aimed("grenade", "target", "W kogo?"),
    Bomba: aimed("bomb", "at", "Gdzie jest środek wybuchu?"),
    "Mała bomba": smallBomb,
  },
  "Koniec tury i Bitwy": {
    "Koniec tury": plain({ do: "end-turn" }),
    "Dobrano ostatni żeton": plain(LAST_TILE),
    "Żeton Bitwy": plain({ do: "battle" }),
    "Ostatnia Bitwa": plain({ do: "battle", final: true }),
    Dogrywka: plain({ do: "battle", tiebreak: true }),
    "Burza Piaskowa": sandstorm,
  },
  Podłoża: {
    "Połóż Podłoże": foundation,
    "Przesuń Ruchome piaski": shift,
  },
};
