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
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

from rozjemca_engine.phrases import Phrase
from rozjemca_engine.polish import Noun, listed, plural

Converter = Callable[[Any], Any]


class Count(dict[str, str]):
    """A number that can pick the word that agrees with it, and remembers each pick."""

    __format__ = dict.__getitem__

    def __init__(self, number: int) -> None:
        self._number = number
        self[""] = str(number).replace("-", "−")

    def __missing__(self, forms: str) -> str:
        self[forms] = plural(self._number, *forms.split("|"))
        return self[forms]


@dataclass(slots=True)
class Several:
    items: list[Any]

    @property
    def nom(self) -> str:
        return listed([item.nom for item in self.items])

    def __getattr__(self, case: str) -> str:
        """The case `gen_denied` follows a negation, where "i" becomes "ani"."""
        case, _, denied = case.partition("_")
        return listed([getattr(item, case) for item in self.items], "ani" if denied else "i")

    def __format__(self, forms: str) -> str:
        if "|" in forms:
            return forms.split("|")[len(self.items) > 1]
        items = [format(item) for item in self.items]
        return f"{forms} ".join(items) if forms else listed(items)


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
        self._by_name = by_name
        self._by_type: dict[type, Converter] = {
            int: lru_cache(maxsize=256)(Count),
            list: self._several,
            Phrase: self.word,
            **by_type,
        }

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
        if (template := self._messages.get(key) or self.find(key)) is None:
            raise KeyError(key)
        if not values:
            return template
        filling, by_name, by_type = {}, self._by_name, self._by_type
        for name, value in values.items():
            convert = by_name.get(name) or by_type.get(type(value))
            filling[name] = convert(value) if convert else value
        return template.format_map(filling)

    def word(self, phrase: Phrase) -> Any:
        return self.fill(phrase.key, phrase.values)

    def say(self, key: str, /, **values: object) -> str:
        return str(self.fill(key, values))

    def _several(self, items: list[Any]) -> Several:
        convert = self._by_type.get(type(items[0])) if items else None
        return Several([*map(convert, items)] if convert else items)


def _read(package: str) -> dict[str, Any]:
    sections = tomllib.loads((files(package) / "pl.toml").read_text(encoding="utf-8"))
    return {
        f"{section}.{name}": Noun(*entry) if isinstance(entry, list) else entry
        for section, entries in sections.items()
        for name, entry in entries.items()
    }
