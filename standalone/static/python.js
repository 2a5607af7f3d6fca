// The page's line to the Python worker.

import { root } from "./addresses.js";
import { isShown, onButton, show } from "./notices.js";

const PATIENCE_MS = 60000;
const RETRY_MS = 5000;
const NOTICE_MS = 200;

let mayStart;
let connection;

function open() {
  const address = new URL("worker.js", import.meta.url);
  // A shared worker outlives the page, so the next one finds Python running.
  const worker = window.SharedWorker
    ? new SharedWorker(address, { type: "module", extendedLifetime: true })
    : new Worker(address, { type: "module" });
  const port = worker.port ?? worker;
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new TypeError("The worker did not load"));
    port.onmessage = ({ data }) => (data.error ? reject(new TypeError(data.error)) : resolve(port));
  });
}

function connect() {
  const port = mayStart.then(open);
  port.then(
    () => show("python"),
    () => {
      show("python", "stopped");
      setTimeout(() => (connection = null), RETRY_MS);
    },
  );
  return port;
}

/** Starts it in the background, once `promise` resolves. */
export function startPython(promise) {
  mayStart = promise;
  connection = connect();
  onButton("restart", () => {
    show("python", "starting");
    connection = connect();
  });
  // A shared worker may have gone while the page was put away.
  const renew = () => window.SharedWorker && !document.hidden && (connection = connect());
  document.addEventListener("visibilitychange", renew);
}

async function running() {
  if (!mayStart) throw new TypeError("This browser cannot run Python");
  const notice = setTimeout(() => isShown("python", "stopped") || show("python", "starting"), NOTICE_MS);
  try {
    return await (connection ??= connect());
  } finally {
    clearTimeout(notice);
  }
}

function send(port, message) {
  const { port1: reply, port2 } = new MessageChannel();
  port.postMessage(message, [port2]);
  return new Promise((resolve, reject) => {
    const fail = (why) => {
      connection = null;
      reject(new TypeError(why));
    };
    const deadline = setTimeout(fail, PATIENCE_MS, "Python does not answer");
    reply.onmessage = ({ data }) => {
      clearTimeout(deadline);
      reply.close();
      if (data.error) fail(data.error);
      else resolve(data);
    };
  });
}

/** Like `fetch`. A page's own time limit is meant for a network, and a start may outlast it. */
export async function askPython(request) {
  const { method, signal } = request;
  const dropIfWithdrawn = () => signal.reason?.name !== "TimeoutError" && signal.throwIfAborted();
  const { pathname, search } = new URL(request.url);
  const address = `/${pathname.slice(root.pathname.length)}${search}`;
  const body = await request.text();
  const port = await running();
  dropIfWithdrawn();
  const { status, type, text } = await send(port, { method, address, body });
  dropIfWithdrawn();
  return new Response(text, { status, headers: { "Content-Type": type } });
}
