"""The publisher's notices. They have no heading, so they trail whatever rule comes last."""

import re

from rozjemca_corpus.search.words import fold

_NOTICE = re.compile(r"©|\bisbn\b|newsletter|all rights reserved|prawa zastrzezone")
_ADDRESS = re.compile(r"https?://|www\.|\w@\w")
_SERVICE = re.compile(r"reklamac|obslug\w+ klienta|customer (?:service|support)|przepraszamy")
_LONGEST = 500


def is_imprint(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    words = fold(text)
    return bool(_NOTICE.search(words) or (_ADDRESS.search(words) and _SERVICE.search(words)))
