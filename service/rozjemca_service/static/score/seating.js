// Seating the players of a form at a game, and what doing so in mid-game would cost.
//
// An entry is `{ was, name, boss, xp }`; `was` is the name under which its player sat before.

import { facts } from "./facts.js";
import { blankPlayer, inPlay, isLarge, isSame, playerNamed } from "./game.js";
import { counted, listed } from "./polish.js";

const SWITCHES = {
  toLarge:
    "Od teraz obowiązują zasady dla 5–6 graczy: nikt nie odpada przez rany, a przy remisie o skarb " +
    "gracze dzielą się bohaterami.",
  toSmall:
    "Od teraz obowiązują zasady dla 2–4 graczy: pięć ran eliminuje (w wydaniu jubileuszowym kończy " +
    "grę), a przy remisie o skarb bohaterowie zostają w mieście.",
};

/** All that the form shows of a game. */
export const seatingOf = ({ edition, players }) => ({
  edition,
  entries: players.map(({ name, boss, xp }) => ({ was: name, name, boss, xp })),
});

/** A player who was removed from the form and typed in again is still the same player. */
function playerOf(game, { was, name }, entries) {
  const isFree = entries.every((entry) => entry.was !== name);
  return playerNamed(game, was || (isFree && name));
}

/** The icon counts with the old boss's icon swapped for the new one's. */
function withBossIcon({ treasure, boss: oldBoss }, boss) {
  const counts = { ...treasure };
  const [lost, gained] = [oldBoss, boss].map((id) => facts.bosses[id]?.treasure);
  if (counts[lost]) counts[lost] -= 1;
  // With no boss named, the players were counting its icon themselves.
  if (gained && (lost || !counts[gained])) {
    counts[gained] = Math.min((counts[gained] ?? 0) + 1, facts.limits.count);
  }
  return counts;
}

/** All that a verdict rests on, which the names and the order of the seats are not. */
const judged = ({ edition, players }) => [
  edition,
  players.map(({ name, treasure, ...rest }) => JSON.stringify(rest)).sort(),
];

/** A copy of `game` with the form's players and edition. */
export function seated(game, { edition, entries }) {
  const renamed = new Map();
  const players = entries.map((entry) => {
    const { name, boss, xp } = entry;
    const player = playerOf(game, entry, entries) ?? blankPlayer();
    renamed.set(player.name, name);
    const treasure = boss === player.boss ? player.treasure : withBossIcon(player, boss);
    return { ...player, name, boss, xp, treasure };
  });
  if (isLarge(players) || !inPlay({ players }).length) {
    for (const player of players) player.eliminated = false;
  }
  const town = game.town.map((visitor) => ({ ...visitor, to: renamed.get(visitor.to) ?? null }));
  const ended = game.ended && isSame(judged(game), judged({ edition, players }));
  return { ...game, edition, players, town, ended };
}

/** What the players should agree to before `seating` is saved, a sentence for each thing. */
export function consequences(game, seating) {
  const { entries } = seating;
  const after = seated(game, seating);
  const before = entries.map((entry) => playerOf(game, entry, entries));
  const gone = game.players.filter((player) => !before.includes(player));
  const back = after.players.filter((player, seat) => before[seat]?.eliminated && !player.eliminated);
  const large = isLarge(entries);
  return [
    large !== isLarge(game.players) && (large ? SWITCHES.toLarge : SWITCHES.toSmall),
    ...gone.map(
      ({ name, souls, wounds }) =>
        `${name} znika z gry razem z licznikami (${counted(souls, "souls")}, ${counted(wounds, "wounds")}).`,
    ),
    back.length > 0 &&
      `${listed(back.map(({ name }) => name))} ${back.length > 1 ? "wracają" : "wraca"} do gry.`,
    game.ended && !after.ended && "Werdykt przestanie obowiązywać: zakończcie turę jeszcze raz.",
  ].filter(Boolean);
}
