// The "Gra" view: the link, the screen lock, the seats and a new game.

import { byId } from "../dom.js";
import { copy, offerShareSheet } from "../handing.js";
import { offerWakeLock } from "./awake.js";
import { confirmFirst } from "./forms.js";
import { linkTo } from "./link.js";
import { openSetup } from "./setup.js";
import { tell } from "./view.js";

const link = byId("link");
const report = (text) => tell(byId("link-status"), text);

export function renderMenu(game) {
  const address = linkTo(game);
  if (link.value === address) return;
  link.value = address;
  report(null);
}

link.onfocus = () => link.select();

byId("copy-link").onclick = async () => report(await copy(link));
offerShareSheet(byId("share-link"), link, report);
offerWakeLock();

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
