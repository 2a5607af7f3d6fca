"""The usual form of an ability's action, and what many of them ask for."""

from rozjemca_engine.hex.state import Action, Need


def playing(id: str, *needs: Need) -> Action:
    """The `play` of an instant."""
    return Action(id, {"do": "play"}, needs)


def using(id: str, *needs: Need) -> Action:
    """The `use` of what is on the board, which names the ability as `id`."""
    return Action(id, {"do": "use", "ability": id}, needs)


def ask_at(prompt: str) -> Need:
    return Need("at", "hex", prompt)


def ask_target(prompt: str, is_optional: bool = False) -> Need:
    """The next hex of `targets`."""
    return Need("targets", "hex", prompt, is_optional)


FACING = Need("facing", "facing", "facing")
OPTIONAL_FACING = FACING._replace(is_optional=True)
OPTIONAL_TO = ask_target("to", is_optional=True)
