"""Builds the static site: the service's own Python, run in the browser by Pyodide."""
