// Keeps the site for offline use. The build puts VERSION, the list of its files, above this.
//
// Files are stored by the hash of their content. So a new version disturbs nothing while it
// downloads, takes over only when whole, and fetches only what is new or was left unfinished.

const SCOPE = new URL(registration.scope);
// Sites under one host share their storage.
const STORE = `rozjemca ${SCOPE.pathname}`;
const AT_ONCE = 4;
const STALLED_MS = 30000;

const files = Object.entries(VERSION.files).map(([path, file]) => ({ path, ...file }));
const news = new BroadcastChannel(STORE);

const keyOf = ({ hash }) => new URL(`stored/${hash}`, SCOPE).href;
const stored = (file) => caches.match(keyOf(file), { cacheName: STORE });
const gunzipped = (body) => new Response(body.pipeThrough(new DecompressionStream("gzip")));
const sizeOf = (some) => some.reduce((sum, { size }) => sum + size, 0);

async function download(file, signal, onBytes) {
  const reply = await fetch(new URL(file.source, SCOPE), { cache: "no-store", signal });
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(reply.body.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== file.hash) throw new Error(`${file.source} is not this version's`);
  const content =
    file.source === file.path ? bytes : await gunzipped(new Response(bytes).body).arrayBuffer();
  return new Response(content, { headers: { "Content-Type": file.type } });
}

async function storeAll(missing, store, tell) {
  const queue = missing.slice().sort((a, b) => b.size - a.size);
  const failure = new AbortController();
  const total = sizeOf(files);
  let done = total - sizeOf(missing);
  let stalled;
  const count = (bytes) => {
    clearTimeout(stalled);
    stalled = setTimeout(() => failure.abort(), STALLED_MS);
    if (!failure.signal.aborted) tell("downloading", (done += bytes) / total);
  };
  count(0);
  const work = async () => {
    for (let file; (file = queue.shift()); ) {
      await store.put(keyOf(file), await download(file, failure.signal, count));
    }
  };
  const workers = Array.from({ length: AT_ONCE }, () => work().catch((why) => failure.abort(why)));
  await Promise.all(workers);
  clearTimeout(stalled);
  failure.signal.throwIfAborted();
}

/** Resolves to the number of files that were missing. */
async function complete(isUpdate) {
  const tell = (state, share) => news.postMessage({ state, share, isUpdate });
  let store;
  let missing = [];
  try {
    store = await caches.open(STORE);
    const present = new Set((await store.keys()).map(({ url }) => url));
    missing = files.filter((file) => !present.has(keyOf(file)));
    if (missing.length) await storeAll(missing, store, tell);
    return missing.length;
  } catch (error) {
    const isFull = error.name === "QuotaExceededError";
    // What little room there is belongs to the player.
    if (isFull) await Promise.all(missing.map((file) => store.delete(keyOf(file))));
    tell(isFull ? "full" : "cut");
    throw error;
  }
}

async function dropOtherVersions() {
  // A still newer version may be filling the store.
  if (registration.installing) return;
  const store = await caches.open(STORE);
  const ours = new Set(files.map(keyOf));
  const others = (await store.keys()).filter(({ url }) => !ours.has(url));
  await Promise.all(others.map((key) => store.delete(key)));
}

async function drawnPage(path, status = 200) {
  const [, name] = VERSION.packs.filter(([first]) => first <= path).at(-1);
  const pack = await stored(VERSION.files[name]);
  const [parts, pages] = pack ? await gunzipped(pack.body).json() : [[], {}];
  if (!Object.hasOwn(pages, path)) return null;
  const drawn = pages[path].map((number) => parts[number]).join("");
  const page = drawn.replaceAll(`${VERSION.root}/`, () => SCOPE.pathname);
  return new Response(page, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function answer(request, path) {
  if (Object.hasOwn(VERSION.files, path)) return (await stored(VERSION.files[path])) ?? fetch(request);
  if (request.mode !== "navigate") return fetch(request);
  const page = await drawnPage(path.replace(/\/?(index\.html)?$/, ""));
  if (page) return page;
  // Another site may live below this one.
  const other = await fetch(request).catch(() => Response.error());
  if (other.type !== "error" && other.status !== 404) return other;
  return (await drawnPage(VERSION.notFound, 404)) ?? other;
}

async function takeCharge() {
  await dropOtherVersions();
  await clients.claim();
  news.postMessage({ state: "ready" });
}

/** The browser, or another site on the host, may have emptied the store. */
async function check() {
  if (await complete(false)) news.postMessage({ state: "ready" });
}

let checking;

addEventListener("install", (event) => event.waitUntil(complete(Boolean(registration.active))));
addEventListener("activate", (event) => event.waitUntil(takeCharge()));

addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(skipWaiting());
  checking ??= check().catch(console.warn).finally(() => (checking = null));
  event.waitUntil(checking);
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== SCOPE.origin || !pathname.startsWith(SCOPE.pathname)) return;
  event.respondWith(answer(event.request, pathname.slice(SCOPE.pathname.length)));
});
