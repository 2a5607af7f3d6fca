// Where the page starts from: the link in the address, or what this tab showed last.

import { config, named } from "./config.js";
import { currentLink, loadDraft } from "./draft.js";
import { notify } from "./notices.js";
import { Refusal, viewOfLink } from "./server.js";

/** The scenario's own armies first, then the ones that were on show. */
function sides(view, shown) {
  const known = [...new Set([...view.armies, ...shown])].filter((army) => named(config.armies, army)).slice(0, 2);
  const order = config.armies.map(({ id }) => id);
  return known.sort((a, b) => order.indexOf(a) - order.indexOf(b));
}

/** Open a scenario that came as a link or as JSON. Undo brings back what was there. */
export function openView(session, go, view) {
  session.change({ scenario: view.scenario, armies: sides(view, session.state.armies) }, view);
  go(view.actions.length ? "verdict" : "setup");
}

export async function openLink(session, go, link) {
  try {
    openView(session, go, await viewOfLink(link));
  } catch (error) {
    if (error instanceof Refusal) {
      notify(error.message);
      session.refresh();
    } else {
      const remedy = { label: "Spróbuj ponownie", run: () => openLink(session, go, link) };
      notify("Serwer nie odpowiada, więc link się nie otworzył.", { remedy });
    }
  }
}

export function start(session, go) {
  const link = currentLink();
  const draft = loadDraft();
  const isNewLink = link && link !== draft?.link;
  const armies = config.armies.slice(0, 2).map(({ id }) => id);
  session.restore(draft ?? { state: { scenario: {}, armies } });
  go(draft && !isNewLink ? draft.mode : "setup");
  if (isNewLink) openLink(session, go, link);
  else session.refresh();
}
