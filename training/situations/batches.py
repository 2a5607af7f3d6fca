"""Examples as tensors, in batches of like size, with cues hidden at random."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor

from rozjemca_service.assistant.hex.cues import Text, Token, bearings
from rozjemca_service.assistant.hex.decisions import OUTPUTS, Decided, Decision, address, decisions
from training.situations.network import Batch

T = TypeVar("T")

BATCH = 48
FEWEST_USES = 4
_MOST_CUES = 24
_MOST_OPTIONS = 16
# How often a word is hidden, one of its cues is, and a whole example loses its punctuation.
_WORD_HIDDEN, _CUE_HIDDEN, _UNPUNCTUATED = 0.06, 0.15, 0.15
_PUNCTUATION = ("opens clause", "opens sentence", "asks", "capital", "-ą", "-ę")
_LETTERS, _MARK, _TRAIT = 1, 2, 3


class Example(NamedTuple):
    cues: Tensor
    weights: Tensor
    kinds: Tensor
    mentions: Tensor
    bearings: Tensor
    options: Tensor
    """By decision and option, the right one first: its level, the two names and the place."""


def common_cues(texts: Sequence[Text]) -> list[str]:
    uses = Counter(
        cue for text in texts for cue in {c for t in text.tokens for c in (*t.spelling, *t.cues)}
    )
    # A stem is worth keeping sooner than a few of its letters are.
    return sorted(
        cue for cue, count in uses.items() if count >= (2 if cue.endswith("*") else FEWEST_USES)
    )


def example(text: Text, right: Decided, places: dict[str, int]) -> Example:
    rows = (_filled([*_cues(token, places)], (0, 0, 0), _MOST_CUES) for token in text.tokens)
    cues, weights, kinds = torch.tensor([*rows]).unbind(-1)
    options, every = [], decisions(text.named)
    # Whether it is a situation at all bears on every answer, so that counts twice.
    for decision, chosen in (*right.items(), (Decision("kind"), right[Decision("kind")])):
        others = (option for option in every[decision] if option != chosen)
        found = (address(decision, option) for option in (chosen, *others))
        row = [
            (len(whose), *_filled([*map(text.named.index, whose)], 0, 2), at) for whose, at in found
        ]
        options.append(_filled(row, (-1, 0, 0, 0), _MOST_OPTIONS))
    mentions = [[token.named is named for token in text.tokens] for named in text.named]
    where = [bearings(text, named) for named in text.named]
    tensors = (*map(torch.tensor, (mentions, where)), torch.tensor(options, dtype=torch.int16))
    return Example(cues.long(), weights, kinds, *tensors)


def _cues(token: Token, places: dict[str, int]) -> Iterator[tuple[int, float, int]]:
    for cue in (each for each in token.cues if each in places):
        is_trait = cue.startswith(("can ", "of "))
        yield places[cue], 1, _MARK if cue in _PUNCTUATION else _TRAIT if is_trait else 0
    for cue in (each for each in token.spelling if each in places):
        yield places[cue], token.spelling_weight, _LETTERS


def _filled(row: list[T], blank: T, length: int) -> list[T]:
    return [*row, *[blank] * length][:length]


def batches(
    examples: Sequence[Example], chance: random.Random | None
) -> Iterator[tuple[Batch, Tensor]]:
    """Each with its decisions, as places in the flattened scores; -1 where there is no option.

    With no `chance`, nothing is shuffled or hidden.
    """

    def size(each: Example) -> float:
        return len(each.cues) + 3 * len(each.mentions) + (chance.uniform(0, 8) if chance else 0)

    ordered = sorted(examples, key=size)
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    for group in chance.sample(groups, len(groups)) if chance else groups:
        cues, weights, kinds, mentions, where = map(_padded, [*zip(*group, strict=True)][:-1])
        weights = weights * ~_hidden(kinds) if chance else weights
        lengths = torch.tensor([len(each.cues) for each in group])
        yield Batch(cues, weights, lengths, mentions, where), _places(group, mentions.shape[1])


def _hidden(kinds: Tensor) -> Tensor:
    is_letters = kinds == _LETTERS
    hidden = is_letters & (torch.rand(*kinds.shape[:2], 1) < _WORD_HIDDEN)
    hidden |= (is_letters | (kinds == _TRAIT)) & (torch.rand(kinds.shape) < _CUE_HIDDEN)
    return hidden | (kinds == _MARK) & (torch.rand(len(kinds), 1, 1) < _UNPUNCTUATED)


def _padded(tensors: Sequence[Tensor]) -> Tensor:
    shape = map(max, zip(*(each.shape for each in tensors), strict=True))
    padded = tensors[0].new_zeros(len(tensors), *shape)
    for row, each in zip(padded, tensors, strict=True):
        row[: each.shape[0], : each.shape[1]] = each
    return padded


def _places(group: Sequence[Example], names: int) -> Tensor:
    level, a, b, place = torch.cat([each.options for each in group]).long().unbind(-1)
    text, unit, pair = map(len, OUTPUTS)
    counts = torch.tensor([len(each.options) for each in group])
    start = torch.arange(len(group)).repeat_interleave(counts)[:, None] * (
        text + names * (unit + names * pair)
    )
    place = (
        place
        + (level == 1) * (text + a * unit)
        + (level == 2) * (text + names * unit + (a * names + b) * pair)
    )
    return torch.where(level < 0, -1, start + place)
