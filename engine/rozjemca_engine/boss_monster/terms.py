"""The game's numbers and closed sets of names."""

from typing import Literal

from rozjemca_engine.names import Vocabulary

Treasure = Literal["cleric", "mage", "fighter", "thief", "explorer"]
Edition = Literal["classic", "early", "anniversary"]

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
LARGE_TABLE = 5
"""From this many players on, the 5–6 player rules hold."""

WINNING_SOULS = 10
FATAL_WOUNDS = 5
HERO_WORTH = {"ordinary": 1, "epic": 2}
"""The souls that a hero gives when killed, and the wounds when he survives."""

DEEDS = {
    "healed": {"souls": 1, "wounds": -1},
    "killed": {"souls": 1, "wounds": 0},
    "survived": {"souls": 0, "wounds": 1},
}
"""What each thing that can befall a hero adds to his player's counts, times his worth."""

OTHER = "other"
"""A hero whose destination the table settles."""

_TREASURE_SPELLINGS = {
    "cleric": ["kapłan", "kleryk", "holy symbol", "święty symbol"],
    "mage": ["mag", "tome", "księga"],
    "fighter": ["wojownik", "sword", "miecz"],
    "thief": ["złodziej", "money bag", "sakiewka"],
    "explorer": ["odkrywca", "alien artifact", "artefakt", "artefakt obcych", "artefakty obcych"],
}

TREASURES = Vocabulary("Nieznany skarb", _TREASURE_SPELLINGS)
HEROES = Vocabulary(
    "Nieznany bohater",
    {
        **_TREASURE_SPELLINGS,
        "fool": ["the fool", "głupiec", "błazen"],
        "brothers": ["the brothers", "bracia"],
        "demigod": ["the demigod", "półbóg"],
        "prince": ["the prince", "książę"],
        OTHER: ["inny", "king", "the king", "król", "princess", "the princess", "księżniczka"],
    },
)
EDITIONS = Vocabulary(
    "Nieznane wydanie",
    {
        "classic": ["klasyczne", "klasyczna"],
        "early": ["wczesne", "wczesna"],
        "anniversary": ["jubileuszowe", "jubileuszowa"],
    },
)
