// What a link leaves out, kept for a reload of this tab: the undo history, the armies picked, the game
// kept beside the open one, JSON not loaded yet, and edits that the server has not turned into an address.

const KEY = "rozjemca.board";
// Version 2 only adds optional keys, so a draft of version 1 is read as it is.
const VERSION = 2;
const KEPT_STEPS = 50;

// The last link that the page itself put in the address. Any other has come from outside.
let ownLink = "";

export const currentLink = () => location.hash.slice(1);

export function saveDraft({ past, state, future }, mode, typed) {
  const draft = {
    version: VERSION,
    link: ownLink,
    mode,
    typed,
    past: past.slice(-KEPT_STEPS),
    state,
    future: future.slice(-KEPT_STEPS),
  };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Storage is full or forbidden. The address still holds the scenario.
  }
}

export function loadDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY));
    const isWhole = [...draft.past, draft.state, ...draft.future].every(
      ({ scenario, armies }) => scenario instanceof Object && Array.isArray(armies),
    );
    if (![1, VERSION].includes(draft.version) || !isWhole) return null;
    ownLink = draft.link;
    return draft;
  } catch {
    return null;
  }
}

/** Which game the page showed at this entry of the tab's history: "own", "linked", or none yet. */
export const gameOfEntry = () => history.state?.game;

export function showInAddress(link, game) {
  try {
    history.replaceState({ game }, "", link ? `#${link}` : location.pathname);
    ownLink = currentLink();
  } catch {
    // Safari allows only so many changes in a row. The draft covers a reload until the next one.
  }
}
