// The dialog that hands a scenario over as a link.

import { byId } from "./dom.js";
import { notify } from "./notices.js";

/** A page served over plain HTTP on a club's network has no clipboard API. */
export async function copy(field, status) {
  field.select();
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(field.value).then(() => true, () => false)
    : document.execCommand("copy");
  status.textContent = isCopied ? "Skopiowano." : "Tekst jest zaznaczony. Skopiuj go samodzielnie.";
}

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
  byId("share-copy").addEventListener("click", () => copy(address, status));
  byId("share-send").hidden = !navigator.share;
  // Closing the system's share sheet rejects the promise, and is no error.
  byId("share-send").addEventListener("click", () => navigator.share({ url: address.value }).catch(() => {}));
}
