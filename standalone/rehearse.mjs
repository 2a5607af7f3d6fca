// node rehearse.mjs PYODIDE APP STDLIB: runs runtime/rehearsal.py on the app's folder.

import { pathToFileURL } from "node:url";

const [pyodideFolder, app, stdlib] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
// The columns for tracebacks would add a fifth to the bytecode.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/app", app);
python.mountNodeFS("/stdlib", stdlib);
try {
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/app')");
  const rehearsal = python.pyimport("standalone.runtime.rehearsal");
  rehearsal.rehearse();
  rehearsal.compile_modules("/app", "/stdlib");
} catch (error) {
  // Node would print the whole of Pyodide's one-line script with it.
  console.error(error.message);
  process.exitCode = 1;
}
