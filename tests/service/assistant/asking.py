from rozjemca_service.assistant.reading import question
from rozjemca_service.library import get_library


def read_situation(text):
    return question.read_situation(get_library().read(text))
