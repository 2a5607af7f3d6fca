"""Reads the examples out of the README and the pages in docs/."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def examples(name):
    """Each JSON block that is followed by a quoted summary, with that summary."""
    found = re.findall(r"```json\n([^`]*)```\n\n> (.*?)\n", page(name))
    return [(json.loads(request), summary) for request, summary in found]
