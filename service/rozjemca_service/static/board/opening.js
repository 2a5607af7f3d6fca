// Where the page starts from: the link in the address, or what this tab showed last.

import { config, named } from "./config.js";
import { currentLink, gameOfEntry, loadDraft, showInAddress } from "./draft.js";
import { isBlank } from "./edits.js";
import { makingRoom, openGame, switchGame } from "./games.js";
import { notify, offerUndo } from "./notices.js";
import { Refusal, explain, viewOfLink } from "./server.js";

/** The scenario's own armies first, then the ones that were on show. */
function sides(view, shown) {
  const known = [...new Set([...view.armies, ...shown])].filter((army) => named(config.armies, army)).slice(0, 2);
  const order = config.armies.map(({ id }) => id);
  return known.sort((a, b) => order.indexOf(a) - order.indexOf(b));
}

const differs = (scenario, view) => JSON.stringify(scenario) !== JSON.stringify(view.scenario);

function openView(session, go, view, beside = {}) {
  session.change({ ...beside, scenario: view.scenario, armies: sides(view, session.state.armies) }, view);
  go("verdict");
}

export function openJson(session, go, view) {
  const old = session.scenario;
  openView(session, go, view);
  if (!isBlank(old) && differs(old, view)) offerUndo(session, "Wczytany JSON zastąpił poprzednią sytuację.");
}

async function openLink(session, go, link) {
  try {
    const view = await viewOfLink(link);
    const { state } = session;
    const earlier = state.own ? state : state.linked;
    const isOpenAlready = !differs(state.scenario, view);
    openView(session, go, view, isOpenAlready ? {} : makingRoom(state));
    if (!isOpenAlready && earlier && differs(earlier.scenario, view)) {
      offerUndo(session, "Ten link zastąpił grę z poprzedniego linku.");
    }
  } catch (error) {
    if (error instanceof Refusal) {
      notify(error.message);
      session.refresh();
    } else {
      const remedies = { "Spróbuj ponownie": () => openLink(session, go, link) };
      notify(`${explain(error)} Link się nie otworzył.`, { remedies });
    }
  }
}

/** The address has changed. One that the page wrote itself is a game's past, and must not replace it. */
export function followAddress(session, go) {
  const game = gameOfEntry();
  if (!game) openLink(session, go, currentLink());
  else if (session.state[game]) switchGame(session, go);
  else showInAddress(session.view?.links.link, openGame(session.state));
}

export function start(session, go) {
  const link = currentLink();
  const draft = loadDraft();
  const isNewLink = link && !(draft && (link === draft.link || gameOfEntry()));
  const armies = config.armies.slice(0, 2).map(({ id }) => id);
  session.restore(draft ?? { state: { scenario: {}, armies } });
  go(draft && !isNewLink ? draft.mode : "setup");
  if (isNewLink) openLink(session, go, link);
  else session.refresh();
}
