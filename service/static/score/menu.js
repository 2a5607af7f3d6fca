// The "Gra" view: the link, the screen lock, the seats and a new game.

import { byId, tell } from "./dom.js";
import { confirmFirst } from "./forms.js";
import { linkTo } from "./link.js";
import { openSetup } from "./setup.js";

const link = byId("link");

export function renderMenu(game) {
  const address = linkTo(game);
  if (link.value === address) return;
  link.value = address;
  tell(byId("link-status"), null);
}

link.onfocus = () => link.select();

byId("copy-link").onclick = async () => {
  link.select();
  // A club's laptop serves plain HTTP, where only the old way to copy exists.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(link.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  tell(
    byId("link-status"),
    copied ? "Link skopiowany." : "Link jest zaznaczony: skopiuj go ręcznie.",
  );
};

byId("share-link").hidden = !navigator.share;
// Closing the share sheet rejects, and is no error.
byId("share-link").onclick = () => navigator.share({ url: link.value }).catch(() => {});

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
