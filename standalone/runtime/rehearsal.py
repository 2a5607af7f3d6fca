"""The build's step in Pyodide: only that Python can write its own bytecode."""

import marshal
import sys
import warnings
from fnmatch import fnmatch
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

from standalone.runtime.referee import Referee

# A flag for "never compare with the source", and room for the source's hash (PEP 552).
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_READING_THEIR_DOCSTRINGS = ("rozjemca_", "pyodide", "_pyodide")
# Left out unless the rehearsal loaded them. Any other module may yet be imported on a rare path.
_SPARE = """
    _pydatetime.py _pyio.py _pyrepl/* argparse.py asyncio/* bdb.py concurrent/* configparser.py
    ctypes/* dbm/* doctest.py email/* ftplib.py imaplib.py logging/* mailbox.py multiprocessing/*
    optparse.py pdb.py pickletools.py plistlib.py poplib.py profile.py pstats.py pydoc* smtplib.py
    sqlite3/* statistics.py tarfile.py trace.py unittest/* webbrowser.py wsgiref/* xml/* xmlrpc/*
    click/* platformdirs/* pydantic/v1/* pydantic/mypy.py pydantic/networks.py werkzeug/debug/*
    werkzeug/middleware/* whoosh/lang/* whoosh/qparser/* whoosh/support/*
    rozjemca_corpus/imports/* rozjemca_service/commands/* rozjemca_service/hosting/*
"""


def rehearse() -> None:
    """Fill the prepared data by using the app, and stop the build if it does not work here."""
    referee = Referee("http://localhost/", "assets")
    for method, address, body in referee.exercises():
        if (status := referee.answer(method, address, body)[0]) != 200:
            raise RuntimeError(f"{method} {address} answers {status} in Pyodide")
    for name in referee.app.jinja_env.list_templates():
        referee.app.jinja_env.get_template(name)


def compile_modules(app: str, standard_library: str) -> None:
    """Put bytecode in the place of the source. The standard library is copied out first."""
    # Whoosh has old-style escapes in its strings.
    warnings.simplefilter("ignore", SyntaxWarning)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    archive = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(archive) as sources:
        sources.extractall(standard_library)
    for folder, origin in ((app, app), (standard_library, archive)):
        for source in list(Path(folder).rglob("*.py")):
            name = source.relative_to(folder).as_posix()
            is_spare = any(fnmatch(name, pattern) for pattern in _SPARE.split())
            if f"{origin}/{name}" in loaded or not is_spare:
                source.with_suffix(".pyc").write_bytes(_bytecode(source.read_bytes(), name))
            source.unlink()


def _bytecode(source: bytes, name: str) -> bytes:
    level = 0 if name.startswith(_READING_THEIR_DOCSTRINGS) else 2
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))
