// A unit that was put on a trap in "Ustaw", turned into the action that takes it there.

import { baseOffer } from "./actions.js";
import { entryAt, firstActions } from "./edits.js";
import { notify } from "./notices.js";
import { cardOf } from "./tiles.js";

export async function playOntoTrap(session, play, go, { tile }, from, to) {
  const view = await session.settled();
  if (!view) return;
  // "Ustaw" shows the board before the actions, and they may have cleared the trap or moved the unit.
  const isStillThere = entryAt(view.position, "traps", to);
  const canGoOn = !from || JSON.stringify(entryAt(view.position, "units", from)?.tile) === JSON.stringify(tile);
  if (isStillThere && canGoOn && view.due_battle) {
    go("play");
    if (from) play.begin(baseOffer("move"), { known: [from, to] });
    else play.begin(baseOffer("place"), { known: [cardOf(tile), to] });
    return;
  }
  const startOver = () => {
    session.edit(firstActions, 0);
    playOntoTrap(session, play, go, { tile }, from, to);
  };
  notify("Po dotychczasowych zagraniach nie da się już tak zagrać.", {
    tone: "warning",
    remedies: { "Zagraj zamiast nich": startOver },
  });
}
