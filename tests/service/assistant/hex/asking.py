from rozjemca_service.assistant import hex
from rozjemca_service.library import get_library


def understand(text, previous=""):
    read = get_library().read
    return hex.understand(read(text), read(previous) if previous else None)
