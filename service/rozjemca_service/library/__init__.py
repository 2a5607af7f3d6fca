"""Every rule that a player can read: ours, the tiles' entries and the imported passages."""

from rozjemca_service.library.answers import Hit, Results, Verdict
from rozjemca_service.library.library import Library, get_library
from rozjemca_service.library.passages import ImportedRule

__all__ = ["Hit", "ImportedRule", "Library", "Results", "Verdict", "get_library"]
