from rozjemca_service.assistant import hex
from rozjemca_service.library import get_library


def understand(text, previous=""):
    library = get_library()
    question, earlier = library.read(text), [*map(library.read, previous.splitlines())]
    return hex.understand(question, earlier, library.consult(question))
