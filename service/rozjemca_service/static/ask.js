// Answers as the player types. The server draws the answer; without this script the form asks for it.

const PAUSE_MS = 350;
const SLOW_MS = 1500;
const GIVE_UP_MS = 20000;

const form = document.querySelector("#ask");
const box = document.querySelector("#question");
const answer = document.querySelector("#answer");
const status = document.querySelector("#ask-status");
const offline = document.querySelector("#ask-offline");
const slow = document.querySelector("#ask-slow");
const previous = form.elements.previous;

// The last question answered, with those that it follows up: what a new one may follow up.
let thread = answer.dataset.thread;
previous.value = answer.dataset.earlier;

let timer;
let patience;
let request;

const lastLine = (text) => text.split("\n").at(-1);

function address() {
  const url = new URL(form.action);
  for (const [name, value] of new FormData(form)) {
    if (value.trim()) url.searchParams.set(name, value);
  }
  return url;
}

async function refresh() {
  const mine = (request = new AbortController());
  const { signal } = mine;
  const deadline = setTimeout(() => mine.abort(new DOMException("", "TimeoutError")), GIVE_UP_MS);
  patience ??= setTimeout(() => withdraw(slow), SLOW_MS);
  const url = address();
  try {
    const reply = await fetch(url, { signal });
    if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
    show(new DOMParser().parseFromString(await reply.text(), "text/html"));
    if (!answer.dataset.earlier) url.searchParams.delete("previous");
    history.replaceState(null, "", url);
  } catch {
    if (mine !== request) return;
    withdraw(offline);
  } finally {
    clearTimeout(deadline);
  }
  clearTimeout(patience);
  patience = null;
  answer.removeAttribute("aria-busy");
}

// The last question's verdict must not stand under a new question.
function withdraw(notice) {
  answer.replaceChildren();
  showNotice(notice);
}

function showNotice(notice) {
  for (const each of [offline, slow]) each.hidden = each !== notice;
}

function show(page) {
  const fresh = page.querySelector("#answer");
  answer.replaceChildren(...fresh.childNodes);
  answer.dataset.earlier = fresh.dataset.earlier;
  // A question that is being rubbed out is not a new one.
  if (!lastLine(thread).startsWith(lastLine(fresh.dataset.thread))) thread = fresh.dataset.thread;
  document.title = page.title;
  status.textContent = answer.querySelector("[data-headline]")?.textContent ?? "";
  showNotice(null);
}

function askAfter(delay) {
  clearTimeout(timer);
  // An answer to half of the question must not arrive after the whole one.
  request?.abort();
  request = null;
  answer.setAttribute("aria-busy", "true");
  timer = setTimeout(refresh, delay);
}

box.addEventListener("beforeinput", () => {
  const isReplaced = box.selectionEnd - box.selectionStart === box.value.length;
  if (isReplaced) previous.value = thread;
});

box.addEventListener("input", () => askAfter(PAUSE_MS));

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  askAfter(0);
  // On a phone, the keyboard covers the answer.
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});

if (!box.value && matchMedia("(pointer: fine)").matches) box.focus();
