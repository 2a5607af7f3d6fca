// The "Gra" view: the link, the screen lock, the seats and a new game.

import { byId } from "../dom.js";
import { copy, offerShareSheet } from "../handing.js";
import { confirmFirst } from "./forms.js";
import { linkTo } from "./link.js";
import { openSetup } from "./setup.js";
import { tell } from "./view.js";

const link = byId("link");

export function renderMenu(game) {
  const address = linkTo(game);
  if (link.value === address) return;
  link.value = address;
  tell(byId("link-status"), null);
}

link.onfocus = () => link.select();

byId("copy-link").onclick = async () => tell(byId("link-status"), await copy(link));
offerShareSheet(byId("share-link"), link);

let wakeLock = null;

async function holdScreen() {
  await wakeLock?.release();
  wakeLock = null;
  if (!byId("awake").checked || document.hidden) return;
  wakeLock = await navigator.wakeLock.request("screen").catch(() => null);
  byId("awake").checked = Boolean(wakeLock);
}

byId("awake-field").hidden = !navigator.wakeLock;
byId("awake").onchange = holdScreen;
document.addEventListener("visibilitychange", holdScreen);

byId("edit-seats").onclick = () => openSetup("edit");

byId("new-game").onclick = byId("play-again").onclick = () =>
  confirmFirst(
    {
      title: "Zacząć nową grę?",
      text: "Imiona zostaną, a liczniki, bossowie i miasto się wyzerują.",
      yes: "Nowa gra",
    },
    () => openSetup("new"),
  );
