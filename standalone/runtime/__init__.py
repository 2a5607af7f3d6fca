"""The part of this package that ships with the site and runs in Pyodide."""
