import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.manual import ROOT, blocks, page

PAGES = ["README.md", *sorted(f"docs/{file.name}" for file in (ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("example", blocks("README.md", "console"))
def test_a_pasted_command_prints_what_is_shown(example):
    command, _, shown = example.removeprefix("$ ").partition("\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    printed = subprocess.check_output(command, shell=True, env={**os.environ, "PATH": path})
    assert printed.decode().startswith(shown.removesuffix("…\n"))


def test_the_python_example():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), False, encoding="utf-8")
    assert (failed, tried) == (0, 3)


def test_every_page_of_the_manual_is_listed():
    assert [name for name in PAGES[1:] if f"]({name})" not in page("README.md")] == []


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_a_page_and_a_heading(name):
    for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page(name)):
        text = ((ROOT / name).parent / target if target else ROOT / name).read_text("utf-8")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert anchor in ["", *(re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings)]
