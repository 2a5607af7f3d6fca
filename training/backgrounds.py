"""Ask questions again amid chatter, so that no greeting, game or opponent passes for the matter."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random

from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.search.names import Thing
from rozjemca_corpus.search.question import Analyser
from training.examples import Example

SHARE = 0.2

_ANY_GAME = (
    "Cześć wszystkim, mam pytanie. {}",
    "Witam! Kupiłem niedawno grę i nie jestem pewien jednej rzeczy. {}",
    "Na turnieju wyszedł nam spór. {}",
    "Gramy od tygodnia, dostałam to w prezencie. {} Z góry dzięki!",
    "{} Kolega twierdzi inaczej, a w instrukcji nie mogę znaleźć.",
    "hej szybkie pytanie {}",
)
_BY_GAME: dict[Game, tuple[str, ...]] = {
    "neuroshima-hex": (
        "{} w Neuroshimie Hex",
        "neuroshima {}",
        "W Hexie: {}",
        "Gram przeciwko {army}. {}",
        "{} Przeciwnik gra {army}.",
    ),
    "boss-monster": ("{} w Boss Monsterze", "boss monster {}", "Gramy w Boss Monstera. {}"),
}


def amid_chatter(
    examples: Iterable[Example],
    rules: Mapping[str, Rule],
    things: Collection[Thing],
    analyser: Analyser,
) -> Iterator[Example]:
    random = Random(0)
    armies = [name for thing in things if thing.kind == "army" for name in thing.spellings]
    for example in examples:
        if example.is_covered and random.random() < SHARE:
            frame = random.choice(_ANY_GAME + _BY_GAME[rules[example.labels[0]].game] * 2)
            text = frame.format(example.question.text, army=random.choice(armies))
            yield replace(example, question=analyser.read(text))
