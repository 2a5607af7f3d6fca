// Runs the service's app in Pyodide, for one page or for all of the site's.

import { loadPyodide } from "./pyodide.mjs";

// This folder is app/VERSION/.
const ROOT = new URL("../..", import.meta.url).href;
const ASSETS = new URL(".", import.meta.url).href.slice(ROOT.length, -1);
const NEW_LINE = 10;
const IDLE_MS = 50;

async function fetchApp() {
  const reply = await fetch(new URL("app.pack", import.meta.url));
  return new Uint8Array(await reply.arrayBuffer());
}

/** Zstandard makes the app a sixth smaller than gzip, and only Python can read it everywhere. */
function decompress(python, bytes) {
  const packed = python.toPy(bytes);
  const unpacked = python.pyimport("compression.zstd").decompress(packed);
  const copy = unpacked.toJs();
  for (const proxy of [packed, unpacked]) proxy.destroy();
  return copy;
}

/** `pack` in python_files.py writes what this reads. */
function writeFiles(FS, bytes) {
  let at = bytes.indexOf(NEW_LINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `/app/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, (at += size)));
  }
}

async function start() {
  const [python, app] = await Promise.all([loadPyodide(), fetchApp()]);
  writeFiles(python.FS, decompress(python, app));
  python.runPython("import sys; sys.path.insert(0, '/app')");
  const referee = python.pyimport("standalone.runtime.referee").Referee(ROOT, ASSETS);
  limberUp(referee, referee.exercises().toJs());
  return referee;
}

function answer(referee, method, address, body) {
  const result = referee.answer(method, address, body);
  const [status, type, text] = result.toJs();
  result.destroy();
  return { status, type, text };
}

/** One exercise at a time, so that a player's request gets in between. */
function limberUp(referee, [next, ...rest]) {
  if (!next) return;
  setTimeout(() => {
    answer(referee, ...next);
    limberUp(referee, rest);
  }, IDLE_MS);
}

/** The app answers its own errors, so this one is Pyodide's. The page will start a new worker. */
function giveUp(port, error) {
  console.error(error);
  port.postMessage({ error: String(error) });
  setTimeout(close);
}

const started = start();

async function serve(port) {
  try {
    const referee = await started;
    port.onmessage = ({ data: { method, address, body }, ports: [reply] }) => {
      try {
        reply.postMessage(answer(referee, method, address, body));
      } catch (error) {
        giveUp(reply, error);
      }
    };
    port.postMessage({});
  } catch (error) {
    giveUp(port, error);
  }
}

if ("onconnect" in self) self.onconnect = ({ ports: [port] }) => serve(port);
else serve(self);
