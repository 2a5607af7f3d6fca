// Answers as the player types. The server draws the answer; without this script the form asks for it.

const PAUSE_MS = 180;

const form = document.querySelector("#ask");
const box = document.querySelector("#question");
const answer = document.querySelector("#answer");
const status = document.querySelector("#ask-status");
const offline = document.querySelector("#ask-offline");

let timer;
let request;

function address() {
  const url = new URL(form.action);
  for (const [name, value] of new FormData(form)) {
    if (value.trim()) url.searchParams.set(name, value);
  }
  return url;
}

async function refresh() {
  const { signal } = (request = new AbortController());
  const url = address();
  try {
    const reply = await fetch(url, { signal });
    if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
    show(new DOMParser().parseFromString(await reply.text(), "text/html"));
    history.replaceState(null, "", url);
  } catch {
    if (signal.aborted) return;
    offline.hidden = false;
  }
  answer.removeAttribute("aria-busy");
}

function show(page) {
  answer.replaceChildren(...page.querySelector("#answer").childNodes);
  document.title = page.title;
  status.textContent = answer.querySelector("[data-headline]")?.textContent ?? "";
  offline.hidden = true;
}

function askAfter(delay) {
  clearTimeout(timer);
  // An answer to half of the question must not arrive after the whole one.
  request?.abort();
  answer.setAttribute("aria-busy", "true");
  timer = setTimeout(refresh, delay);
}

box.addEventListener("input", () => askAfter(PAUSE_MS));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  askAfter(0);
  // On a phone, the keyboard covers the answer.
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});

if (!box.value && matchMedia("(pointer: fine)").matches) box.focus();
