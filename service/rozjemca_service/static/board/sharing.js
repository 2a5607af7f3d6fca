// The dialog that hands a scenario over as a link.

import { byId, fill } from "../dom.js";
import { copy, offerShareSheet } from "../handing.js";
import { notify } from "./notices.js";

export function installSharing(session) {
  const [address, reveal, status] = ["share-link", "share-reveal", "share-status"].map(byId);

  const showLink = () => {
    const { link, public_link: hidden, public_differs: differs } = session.view.links;
    const url = new URL(location.href);
    url.hash = reveal.checked ? link : hidden;
    address.value = url.href;
    byId("share-secrets").hidden = link === hidden;
    byId("share-differs").hidden = reveal.checked || !differs;
    status.textContent = "";
  };

  byId("share").addEventListener("click", async () => {
    if (!(await session.settled())) return;
    if (session.view.links.link === null) {
      notify("Ta sytuacja jest za duża, żeby zmieścić się w linku. Przekaż ją jako JSON.");
      return;
    }
    reveal.checked = false;
    showLink();
    byId("share-dialog").showModal();
  });
  reveal.addEventListener("change", showLink);
  byId("share-copy").addEventListener("click", async () => fill(status, await copy(address)));
  offerShareSheet(byId("share-send"), address, (text) => fill(status, text));
}
