"""click's help and usage errors in Polish. It translates only through compiled catalogues."""

import click

from rozjemca_engine.names import nearest, quoted

_PHRASES = {
    "Usage:": "Użycie:",
    "Options:": "Opcje:",
    "Commands:": "Polecenia:",
    "[OPTIONS]": "[OPCJE]",
    "COMMAND [ARGS]...": "POLECENIE [ARGUMENTY]...",
    "Show this message and exit.": "Pokaż tę pomoc.",
    "<=x<=": "–",
    "[required]": "[wymagane]",
    "[default:": "[domyślnie:",
}


class _Formatter(click.HelpFormatter):
    def getvalue(self) -> str:
        text = super().getvalue()
        for english, polish in _PHRASES.items():
            text = text.replace(english, polish)
        return text


class PolishContext(click.Context):
    formatter_class = _Formatter


def unknown(what: str, name: str, known: list[str]) -> str:
    """`what` opens the message, as in "Nieznana opcja"."""
    likely = nearest(name, known)
    return f"{what}: {quoted(name)}." + (f" Czy chodziło o {quoted(likely)}?" if likely else "")


def usage_message(error: click.UsageError) -> str:
    command = error.ctx.command_path if error.ctx else "rozjemca"
    return f"{_cause(error)} Pomoc: {command} --help"


def _cause(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption):
        return unknown("Nieznana opcja", error.option_name, list(error.possibilities or ()))
    if isinstance(error, click.BadOptionUsage):
        takes_none = "does not take" in error.message
        return f"Opcja {error.option_name} {'nie przyjmuje' if takes_none else 'wymaga'} wartości."
    if isinstance(error, click.BadParameter) and (parameter := error.param):
        is_option = isinstance(parameter, click.Option)
        name = (
            f"opcji {parameter.opts[0]}"
            if is_option
            else f"argumentu {parameter.human_readable_name}"
        )
        is_missing = isinstance(error, click.MissingParameter)
        return f"{'Brakuje' if is_missing else 'Niepoprawna wartość'} {name}.{_allowed(parameter)}"
    if "extra argument" in error.message:
        return "Za dużo argumentów. Nazwę ze spacjami ujmij w cudzysłów."
    return error.message


def _allowed(parameter: click.Parameter) -> str:
    kind = parameter.type
    if isinstance(kind, click.Choice):
        return f" Dozwolone wartości: {', '.join(map(str, kind.choices))}."
    if isinstance(kind, click.IntRange):
        return f" Podaj liczbę od {kind.min} do {kind.max}."
    return ""
