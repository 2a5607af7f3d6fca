"""The one formatter, for both games. A catalogue is TOML files of str.format templates.

{unit.acc}                  a name in a case: nom, gen, dat, acc, ins or loc
{unit:wolny|wolna|wolne}    the word that agrees with a name's gender
{n} {n:rana|rany|ran}       a number, and the word that agrees with it
{items} {items.gen}         a list, as in "a, b i c"; {items:;} joins it with that mark instead
{items:ginie|giną}          the word that agrees with a list's length

A message's key is "section.name". An entry that is a list is a noun: six cases and a gender.
"""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from importlib.resources import files
from operator import attrgetter
from string import Formatter as Syntax
from sys import intern
from typing import Any

from rozjemca_engine.phrases import Phrase
from rozjemca_engine.polish import Noun, listed, plural

Converter = Callable[[Any], Any]
# A blank in a template: its value's name, the converter that the name calls for, the case, the
# forms to pick from, and the text that follows it.
_Blank = tuple[str, Converter | None, str, str, str]


class Formatter:
    """Words phrases from each package's pl.toml, which is read only once a key is missed."""

    def __init__(
        self,
        packages: Iterable[str],
        by_type: Mapping[type, Converter] = {},
        by_name: Mapping[str, Converter] = {},
    ) -> None:
        """The converters turn a value into what a template takes. Its name outranks its type."""
        self._packages = tuple(packages)
        self._read: set[str] = set()
        self._messages: dict[str, Any] = {}
        self._parsed: dict[str, tuple[str, list[_Blank]]] = {}
        self._by_name = by_name
        self._by_type: dict[type, Converter] = {Phrase: self.word, **by_type}

    def find(self, key: str) -> Any:
        """The template or noun, or None."""
        for package in self._packages:
            if key in self._messages:
                break
            if package not in self._read:
                self._messages |= _read(package)
                self._read.add(package)
        return self._messages.get(key)

    def everything(self) -> list[tuple[str, Any]]:
        return [entry for package in self._packages for entry in _read(package).items()]

    def fill(self, key: str, values: Mapping[str, Any]) -> Any:
        """Text; or a Noun, if the catalogue has one at `key`."""
        if not values:
            return self._messages.get(key) or self._template(key)
        text, blanks = self._parsed.get(key) or self._parse(key)
        for name, convert, case, forms, tail in blanks:
            value = values[name]
            if type(value) is int and not convert:
                text = f"{text}{_number(value, forms) if forms or value < 0 else value}{tail}"
            elif type(value) is list:
                text = f"{text}{self._several(value, case, forms)}{tail}"
            else:
                if convert := convert or self._by_type.get(type(value)):
                    value = convert(value)
                text = f"{text}{getattr(value, case) if case else format(value, forms)}{tail}"
        return text

    def word(self, phrase: Phrase) -> Any:
        return self.fill(phrase.key, phrase.values)

    def say(self, key: str, /, **values: object) -> str:
        return str(self.fill(key, values))

    def _template(self, key: str) -> Any:
        if (template := self.find(key)) is None:
            raise KeyError(key)
        return template

    def _parse(self, key: str) -> tuple[str, list[_Blank]]:
        """The text before the first blank, and the blanks. Parsing costs more than filling."""
        texts, blanks = [""], []
        for literal, field, forms, _ in Syntax().parse(self._template(key)):
            texts[-1] += literal
            if field:
                name, _, case = map(intern, field.partition("."))
                blanks.append((name, self._by_name.get(name), case, forms or ""))
                texts.append("")
        head, *tails = texts
        self._parsed[key] = head, [(*each, tail) for each, tail in zip(blanks, tails, strict=True)]
        return self._parsed[key]

    def _several(self, items: list[Any], case: str, forms: str) -> str:
        """The case `gen_denied` follows a negation, where "i" becomes "ani"."""
        if "|" in forms:
            return forms.split("|")[len(items) > 1]
        convert = self._by_type.get(type(items[0])) if items else None
        if convert and case == "nom" and len(items) == 1:
            return str(convert(items[0]).nom)
        if convert:
            items = [*map(convert, items)]
        if case == "gen_denied":
            return listed([item.gen for item in items], "ani")
        if case:
            return listed([*map(attrgetter(case), items)])
        words = [_number(item, "") if type(item) is int else format(item) for item in items]
        return f"{forms} ".join(words) if forms else listed(words)


@lru_cache(maxsize=1024)
def _number(number: int, forms: str) -> str:
    return plural(number, *forms.split("|")) if forms else str(number).replace("-", "−")


def _read(package: str) -> dict[str, Any]:
    sections = tomllib.loads((files(package) / "pl.toml").read_text(encoding="utf-8"))
    return {
        f"{section}.{name}": Noun(*entry) if isinstance(entry, list) else entry
        for section, entries in sections.items()
        for name, entry in entries.items()
    }
