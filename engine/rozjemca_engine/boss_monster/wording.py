"""Fills a message of the catalogue with numbers and names.

`{souls:dusza|dusze|dusz}` gives a number with its noun. A list gives "a, b i c", and
`{names:ma|mają}` the form that agrees with its length; `{items:;}` joins with semicolons.
"""

import re
from string import Formatter
from typing import Any

from rozjemca_engine.polish import listed, plural

# Control characters, and the marks that would turn the rest of a sentence right to left.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def shown(name: str) -> str:
    """A player's name, fit to stand in a sentence or on a terminal."""
    return _UNSHOWABLE.sub("\ufffd", " ".join(name.split()))


class Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        forms = format_spec.split("|")
        if isinstance(value, int):
            number = str(value).replace("-", "−")
            return f"{number} {plural(value, *forms)}" if format_spec else number
        if not isinstance(value, list):
            return str(value)
        if len(forms) == 2:
            return forms[len(value) > 1]
        items = [str(item) for item in value]
        return f"{format_spec} ".join(items) if format_spec else listed(items)
