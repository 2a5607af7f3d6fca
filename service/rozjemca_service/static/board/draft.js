// What a link leaves out, kept for a reload of this tab: the undo history, the armies picked,
// and edits that the server has not turned into an address yet.

const KEY = "rozjemca.board";
const VERSION = 1;
const KEPT_STEPS = 50;

// The last link that the page itself put in the address. Any other has come from outside.
let ownLink = "";

export const currentLink = () => location.hash.slice(1);

export function saveDraft({ past, state, future }, mode) {
  const draft = {
    version: VERSION,
    link: ownLink,
    mode,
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
    if (draft.version !== VERSION || !isWhole) return null;
    ownLink = draft.link;
    return draft;
  } catch {
    return null;
  }
}

export function showInAddress(link) {
  try {
    history.replaceState(null, "", link ? `#${link}` : location.pathname);
    ownLink = currentLink();
  } catch {
    // Safari allows only so many changes in a row. The draft covers a reload until the next one.
  }
}
