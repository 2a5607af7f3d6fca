// The page's requests. Every ruling and every drawing comes from here.

import { config } from "./config.js";

const PATIENCE_MS = 15000;

/** The server read the request and said no. Any other error means that it was not reached. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.detail);
    this.faults = problem.errors;
  }
}

/** The server is up, but its queue of rulings is full. */
class Busy extends Error {}

async function request(url, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const response = await fetch(url, { signal, ...(body === undefined ? {} : post) });
  const answer = await response.json();
  if (response.ok) return answer;
  if (response.status === 503) throw new Busy(answer.detail);
  throw response.status < 500 ? new Refusal(answer) : new Error(answer.detail);
}

export const isBusy = (error) => error instanceof Busy;

export function explain(error) {
  if (error instanceof Refusal) return error.message;
  return isBusy(error) ? "Serwer ma teraz za dużo pracy." : "Serwer nie odpowiada.";
}

export const viewOfText = (json) => request(config.urls.view, json);
export const viewOf = (scenario) => viewOfText(JSON.stringify(scenario));
export const viewOfLink = (link) => request(config.urls.open, JSON.stringify({ link }));
export const armyTiles = (army) => request(`${config.urls.armies}/${encodeURIComponent(army)}`);
export const ruleText = (id) => request(`${config.urls.rules}/${encodeURIComponent(id)}`);
