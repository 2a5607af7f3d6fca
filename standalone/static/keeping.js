// The page's side of the service worker: the download, its failures, and a new version.

import { root } from "./addresses.js";
import { isShown, onButton, show, showProgress } from "./notices.js";

const workers = navigator.serviceWorker;

function report({ state, share, isUpdate }) {
  if (isUpdate) {
    if (state === "cut" || state === "full") show("offline", `update-${state}`);
    return;
  }
  show("offline", state);
  if (state === "downloading") showProgress(share);
}

/** Resolves to the first of `states` that the worker is in. */
function reaching(worker, ...states) {
  return new Promise((resolve) => {
    const look = () => states.includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", look);
    look();
  });
}

function offerUpdates(registration) {
  const offer = async () => {
    const worker = registration.installing ?? registration.waiting;
    if (worker && (await reaching(worker, "installed", "redundant")) === "installed") show("offline", "update");
  };
  registration.addEventListener("updatefound", offer);
  offer();
  onButton("update", () => registration.waiting?.postMessage("take over"));
}

/** The old version's files are gone then, in every tab. */
function reloadOnNewVersion() {
  let isControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });
}

async function install() {
  const registration = await workers.register(new URL("sw.js", root));
  if (workers.controller || registration.active?.state === "activated") {
    registration.active.postMessage("check");
  } else {
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if (!worker || (await reaching(worker, "activated", "redundant")) === "redundant") {
      if (!isShown("offline", "full")) show("offline", "cut");
      return;
    }
    show("offline", "ready");
  }
  offerUpdates(registration);
}

/** Resolves when Python may load its files without downloading them a second time. */
export async function keepOffline() {
  if (!workers) return show("offline", "online-only");
  new BroadcastChannel(`rozjemca ${root.pathname}`).onmessage = ({ data }) => report(data);
  reloadOnNewVersion();
  // A TypeError is the network's; any other, the browser's refusal.
  const attempt = () => install().catch(({ name }) => show("offline", name === "TypeError" ? "cut" : "online-only"));
  addEventListener("online", () => isShown("offline", "cut") && attempt());
  onButton("resume", attempt);
  const installed = attempt();
  if (!workers.controller) await installed;
}
