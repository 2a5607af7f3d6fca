// Which heroes leave town when the turn ends.
//
// Some heroes go by souls or wounds, which the adventure has changed by then. So the bait phase
// is judged by the counts with which the players last saw it.

import { recall, remember } from "./drafts.js";
import { heroName } from "./facts.js";
import { isSame } from "./game.js";
import { ask, baitRequest } from "./referee.js";

const phaseOf = ({ turn, town, players }) => [turn, town, players.map(({ name }) => name)];

export function noteBaitSeen(game) {
  const counts = game.players.map(({ souls, wounds }) => ({ souls, wounds }));
  remember("bait", { phase: phaseOf(game), counts });
}

/** The API's answer on this turn's bait phase, or null if none comes. */
export function askWhoWasLured(game) {
  const seen = recall("bait");
  const counts = isSame(seen?.phase, phaseOf(game)) ? seen.counts : [];
  const players = game.players.map((player, seat) => ({ ...player, ...counts[seat] }));
  return ask("bait", baitRequest({ players, town: game.town }));
}

export const takerOf = (answer, index) =>
  Object.keys(answer.lured).find((name) => answer.lured[name].includes(index));

export const staying = (town, answer) => answer.stay.map((index) => town[index]);

/** "Mag → Ania" for each hero who is lured. */
export const departures = (town, answer) =>
  town.flatMap(({ hero }, index) =>
    answer.stay.includes(index) ? [] : `${heroName(hero)} → ${takerOf(answer, index)}`,
  );
