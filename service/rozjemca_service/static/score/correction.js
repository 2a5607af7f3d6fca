// The dialog that sets one player's counts by hand.

import { byId } from "../dom.js";
import { facts } from "./facts.js";
import { markError, openDialog, readNumber } from "./forms.js";
import { COUNTS, inPlay, isLarge, playerNamed } from "./game.js";
import { ask, scoreRequest } from "./referee.js";
import { amend, catchUp, change, session } from "./session.js";

const HIGHEST = facts.limits.count;
const dialog = byId("correction");
const fields = dialog.querySelector("form").elements;

/** Only what differs from `shown` is saved, so that another tab's changes to the rest stand. */
function readChanges(shown) {
  catchUp();
  const player = playerNamed(session.game, shown.name);
  if (!player) return markError(fields.souls, "W innej karcie zmieniono graczy. Zamknij to okno.");
  const changes = {};
  for (const count of COUNTS) {
    const typed = readNumber(fields[count], HIGHEST);
    if (typed === null || typed === shown[count]) continue;
    changes[count] = typed;
    if (player[count] === shown[count]) continue;
    shown[count] = player[count];
    markError(fields[count], `W innej karcie zmieniono tę liczbę na ${player[count]}. Sprawdź i zapisz jeszcze raz.`);
  }
  const eliminated = fields.eliminated.checked && !isLarge(session.game.players);
  if (eliminated !== shown.eliminated) changes.eliminated = eliminated;
  if (changes.eliminated && inPlay(session.game).every((other) => other === player)) {
    markError(fields.eliminated, "Ktoś musi zostać w grze.");
  }
  return changes;
}

/** A player whose wounds were lowered is back at once. The API says if too many are left. */
async function checkReturn(name) {
  const { key, game } = session;
  const answer = await ask("score", scoreRequest(game));
  const standing = answer?.ranking.find((each) => each.name === name);
  if (!standing?.out || session.key !== key) return;
  amend(`${name} nadal ma za dużo ran`, (now) => {
    const player = playerNamed(now, name);
    if (player?.wounds === standing.wounds && inPlay(now).length > 1) player.eliminated = true;
  });
}

function save(name, changes) {
  const returns = changes.eliminated === false;
  change(returns ? `${name} wraca do gry` : `${name}: poprawka`, (game) => {
    if (!Object.keys(changes).length) return;
    Object.assign(playerNamed(game, name), changes);
    game.ended = false;
  });
  if (returns && "wounds" in changes) checkReturn(name);
}

export function correct(name) {
  const shown = { ...playerNamed(session.game, name) };
  byId("correction-title").textContent = name;
  for (const count of COUNTS) fields[count].value = shown[count];
  fields.eliminated.checked = shown.eliminated;
  byId("eliminated-field").hidden = isLarge(session.game.players);
  fields.wounds.oninput = () => {
    if (shown.eliminated) fields.eliminated.checked = Number(fields.wounds.value) >= shown.wounds;
  };
  openDialog(
    dialog,
    () => readChanges(shown),
    (changes) => save(name, changes),
  );
}

for (const button of dialog.querySelectorAll("[data-step]")) {
  button.onclick = () => {
    const field = fields[button.dataset.count];
    const stepped = (parseInt(field.value, 10) || 0) + Number(button.dataset.step);
    field.value = Math.min(Math.max(stepped, 0), HIGHEST);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
}
