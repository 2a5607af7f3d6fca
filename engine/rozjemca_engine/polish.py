"""The Polish grammar that messages need: plurals, lists and declined names."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Gender = Literal["m", "f", "n"]


@dataclass(frozen=True, slots=True)
class Noun:
    """A name in the six cases that sentences use."""

    nom: str
    gen: str
    dat: str
    acc: str
    ins: str
    loc: str
    gender: Gender = "m"

    @property
    def cases(self) -> tuple[str, ...]:
        return self.nom, self.gen, self.dat, self.acc, self.ins, self.loc

    def __format__(self, forms: str) -> str:
        """The one of three words that agrees with it."""
        return forms.split("|")["mfn".index(self.gender)]


def plural(count: int, one: str, few: str, many: str) -> str:
    """The form that follows a number: 1 rana, 2 rany, 5 ran, 22 rany."""
    count = abs(count)
    if count == 1:
        return one
    return few if count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14) else many


def listed(items: Sequence[str], conjunction: str = "i") -> str:
    """Join as a sentence would: "a, b i c"."""
    if len(items) <= 2:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
