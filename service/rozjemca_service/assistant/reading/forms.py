"""The case forms of a folded Polish word. It makes too many, which does no harm in a look-up."""

_MASCULINE = ("a", "u", "owi", "em", "iem", "ie", "e", "ze", "y", "i", "ow", "om", "ami", "ach")
_FEMININE = ("y", "i", "e", "ie", "ze", "ej", "om", "ami", "ach")
_NEUTER = ("a", "u", "em", "iem", "ie", "e")
_ADJECTIVAL = ("ego", "emu", "a", "ej", "e")
_SOFTENED = {"t": "cie", "d": "dzie", "k": "ce", "g": "dze"}
# Świder, świdra; Mutek, Mutka; Szturmowiec, Szturmowca.
_FLEETING_VOWELS = {"der": "dr", "ek": "k", "iec": "c"}
_SHORTEST_DECLINED = 3


def oblique_forms(word: str) -> set[str]:
    """Every form but the dictionary one."""
    if len(word) < _SHORTEST_DECLINED:
        return set()
    stem, last = word[:-1], word[-1]
    if last == "a":
        forms = {stem + ending for ending in _FEMININE} | _softened(stem)
    elif last in "yi":
        root = word if last == "i" else stem
        forms = {root + ending for ending in _ADJECTIVAL} | {word + "m", word + "ch"}
    elif last in "eo":
        forms = {stem + ending for ending in _NEUTER} | {word + "go", word + "mu", stem + "m"}
    else:
        stems = {word, _without_fleeting_vowel(word)}
        forms = {stem + ending for stem in stems for ending in _MASCULINE} | _softened(word)
    return forms - {word}


def _softened(stem: str) -> set[str]:
    return {stem[:-1] + _SOFTENED[stem[-1]]} if stem[-1] in _SOFTENED else set()


def _without_fleeting_vowel(word: str) -> str:
    for ending, contracted in _FLEETING_VOWELS.items():
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word.removesuffix(ending) + contracted
    return word
