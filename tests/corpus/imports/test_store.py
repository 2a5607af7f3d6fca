import errno
import itertools
import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.imports.removal import remove_import
from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.imports.store import Store
from tests.corpus.imports.rulebooks import CHAPTERS, TILES, imported, plain

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1"
REVISED = plain({**CHAPTERS, "WIELORYB": ["Połyka łódź razem z załogą."]})
DISK_EVENTS = ("open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.chmod")

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork and POSIX signals.")


@pytest.fixture
def earlier(data_folder):
    imported()
    imported(plain(TILES), name="zetony.txt")
    return Shelf().passages()


def start(work):
    """Run `work` in a copy of this process, which has the word lists loaded."""
    if child := os.fork():
        return child
    status = 1
    try:
        work()
        status = 0
    except RulebookError:
        status = 2
    finally:
        os._exit(status)


def finish(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def import_with_fault(step, fault):
    """Import the revised book, with a fault before the import's nth call to the disk."""
    calls = itertools.count()

    def watch(event, _arguments):
        if event in DISK_EVENTS and next(calls) == step:
            fault()

    def work():
        sys.addaudithook(watch)
        imported(REVISED)
        # Says that the fault's turn never came.
        if next(calls) <= step:
            os._exit(3)

    return finish(start(work))


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_the_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def stored_files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_version_1_store_opens_and_is_searched(tmp_path):
    shelf = Shelf(shutil.copytree(VERSION_1, tmp_path / "data"))
    [hit] = shelf.search("chorągiewka")
    passage = hit.passage
    assert passage.id == "import.zeglarze-937c5f.porywy-wiatru"
    assert (passage.file, passage.game, passage.page) == ("Żeglarze.pdf", "neuroshima-hex", 2)
    assert (passage.title, passage.section) == ("PORYWY WIATRU", "Zasady")
    assert (passage.text[:11], passage.original[:11]) == ("Na początku", "Na poczatku")
    assert shelf.passages()[0].original == shelf.passages()[0].text


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda text: text[:99], "uszkodzony"),
        (lambda text: "[]", "uszkodzony"),
        (lambda text: json.dumps({**json.loads(text), "version": 2}), "nowszej wersji"),
    ],
)
def test_an_unreadable_book_is_reported_and_spares_the_others(earlier, data_folder, spoil, fault):
    [file] = data_folder.glob("imports/zeglarze-*.json")
    file.write_text(spoil(file.read_text("utf-8")), "utf-8")
    assert {passage.file for passage in Shelf().passages()} == {"zetony.txt"}
    assert fault in Store().contents()[1][file.stem]
    imported("Inna instrukcja.", name="inna.txt")
    assert file.exists()
    assert remove_import(file.stem) == file.stem
    assert Store().contents()[1] == {}


@forks
@pytest.mark.parametrize("fault", [kill, fill_the_disk])
def test_a_fault_at_any_step_leaves_the_old_book_or_the_new(earlier, data_folder, fault):
    clean = len(stored_files(data_folder))
    for step in itertools.count():
        status = import_with_fault(step, fault)
        if status == 3:
            break
        shelf = Shelf()
        replaced = shelf.knows("wieloryb")
        assert [p for p in shelf.passages() if p.title != "WIELORYB"] == earlier
        assert shelf.search("kotwica")
        if fault is fill_the_disk:
            assert status == (0 if replaced else 2)
        # The next import finds no lock held, and sweeps up.
        imported()
        assert len(stored_files(data_folder)) == clean
    assert step > 5
    assert Shelf().knows("wieloryb")


@forks
@pytest.mark.parametrize("room", [0, 600, 20_000])
def test_a_write_that_stops_halfway_changes_nothing(earlier, data_folder, room):
    import resource

    def work():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        imported(plain({"RUCH": ["Łódź płynie z wiatrem. " * 2_000]}), name="nowa.txt")

    before = stored_files(data_folder)
    assert finish(start(work)) == 2
    assert stored_files(data_folder) == before


@forks
def test_imports_side_by_side_all_land(earlier):
    names = [f"{number}.txt" for number in range(4)]
    works = [lambda name=name: imported(name=name) for name in names]
    works += [lambda: imported(REVISED)] * 3
    assert [finish(child) for child in list(map(start, works))] == [0] * len(works)
    assert [book.file for book in Store().contents()[0]] == [*names, "zeglarze.txt", "zetony.txt"]
    assert len(Shelf().search("chorągiewka")) == 5
    assert Shelf().search("wieloryb")[0].passage.file == "zeglarze.txt"


def test_a_removal_leaves_no_trace_of_the_text(earlier, data_folder):
    remove_import("zeglarze.txt")
    remove_import("zetony.txt")
    assert [path.name for path in stored_files(data_folder)] == ["lock"]
