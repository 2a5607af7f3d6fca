// Where the site stands, and the service's form of an address: /score, not /score/index.html.

const written = document.getElementById("site-notices").dataset.root;

export const root = new URL(written, document.baseURI);

/** A page from the host has relative addresses, which a change to its own would break. */
function makeAbsolute() {
  const absolute = (address) => root.pathname + address.slice(written.length);
  for (const name of ["href", "action"]) {
    for (const element of document.querySelectorAll(`[${name}^="${written}"]:not([rel=stylesheet])`)) {
      element.setAttribute(name, absolute(element.getAttribute(name)));
    }
  }
  for (const data of document.querySelectorAll('script[type="application/json"]')) {
    data.textContent = data.textContent.replaceAll(`"${written}`, () => `"${root.pathname}`);
  }
  document.querySelector("base")?.remove();
}

export function tidyAddresses() {
  if (written.startsWith(".")) makeAbsolute();
  const path = location.pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");
  const tidy = root.pathname + path;
  if (tidy !== location.pathname) history.replaceState(history.state, "", tidy + location.search + location.hash);
}
