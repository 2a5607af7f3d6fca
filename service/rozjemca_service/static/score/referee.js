// Asks the API. Every verdict and every place comes from there.

import { facts } from "./facts.js";
import { inPlay } from "./game.js";
import { refresh } from "./session.js";

const TIMEOUT_MS = 6000;
const RETRY_MS = 3000;

/** `offline`: the last request got no answer. `refusal`: why the server would not take it. */
export const connection = { offline: false, refusal: null };

const asPlayer = ({ treasure, ...player }) => player;

export const scoreRequest = (game) => ({
  players: game.players.map(asPlayer),
  heroes_exhausted: game.exhausted,
  edition: game.edition,
});

export function baitRequest({ players, town }) {
  const names = inPlay({ players }).map((player) => player.name);
  const gifts = town.map(({ to }, index) => [index, to]).filter(([, to]) => names.includes(to));
  return { players, town: town.map(({ hero }) => hero), given: Object.fromEntries(gifts) };
}

/** Goes up when the server is due another try, so that every view asks again. */
let attempt = 0;
let retryTimer;

function note(offline, refusal = null) {
  Object.assign(connection, { offline, refusal });
  if (!offline) return;
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => {
    attempt += 1;
    refresh();
  }, RETRY_MS);
}

/** The answer of the "score" or "bait" route, or null, with the reason in `connection`. */
export async function ask(route, request) {
  try {
    const response = await fetch(facts.urls[route], {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await response.json();
    const refusal = response.status === 422 ? answer.errors[0].detail : null;
    note(!response.ok && !refusal, refusal);
    return response.ok ? answer : null;
  } catch {
    note(true);
    return null;
  }
}

/**
 * A function that a view calls as it renders. It gives the answer to that very request, or null
 * while there is none, and refreshes the page when one comes.
 */
export function liveAnswer(route) {
  let latest = {};
  return (request) => {
    const key = JSON.stringify(request);
    if (key === latest.key && attempt === latest.attempt) return latest.answer;
    const mine = { key, attempt, answer: key === latest.key ? latest.answer : null };
    latest = mine;
    ask(route, request).then((answer) => {
      mine.answer = answer ?? mine.answer;
      refresh();
    });
    return mine.answer;
  };
}
