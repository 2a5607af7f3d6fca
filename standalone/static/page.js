// Runs before each page's own scripts, and stands in for the server that they expect.

import { root, tidyAddresses } from "./addresses.js";
import { keepOffline } from "./keeping.js";
import { show } from "./notices.js";
import { askPython, startPython } from "./python.js";

/** The page was drawn with no query, so Python draws it again for this one. */
async function answerQuery() {
  const field = document.querySelector("main [name=q]");
  if (!location.search || field?.form.action !== location.origin + location.pathname) return;
  const main = document.querySelector("main");
  field.value = new URLSearchParams(location.search).get("q") ?? "";
  main.inert = true;
  try {
    const reply = await fetch(location.href);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    document.title = page.title;
    main.replaceChildren(...page.querySelector("main").childNodes);
    // A module runs once for each address, and the page's own hold the elements just replaced.
    const own = page.querySelectorAll(`script[src="${new URL(import.meta.url).pathname}"] ~ script`);
    await Promise.all(Array.from(own, (script) => import(`${script.getAttribute("src")}?again`)));
  } catch (error) {
    // A notice has already said why.
    console.warn(error);
  }
  main.inert = false;
}

tidyAddresses();

const fromNetwork = window.fetch;
window.fetch = (address, options) => {
  const request = new Request(address, options);
  return request.url.startsWith(root.href) ? askPython(request) : fromNetwork(request);
};

if (window.WebAssembly && window.DecompressionStream) startPython(keepOffline());
else show("python", "no-wasm");

answerQuery();
