"""Help and usage errors in Polish, written from what the commands declare."""

import click

from rozjemca_engine.names import nearest, quoted

_HELP_OPTION = ("-h, --help", "Pokaż tę pomoc.")
_LONGEST_SUMMARY = 80


class PolishContext(click.Context):
    def get_help(self) -> str:
        command, formatter = self.command, self.make_formatter()
        options = [each for each in command.params if isinstance(each, click.Option)]
        arguments = [each.metavar or "" for each in command.params if each not in options]
        sections = {"Opcje": [*map(_option_row, options), _HELP_OPTION]}
        if isinstance(command, click.Group):
            arguments.append("POLECENIE [ARGUMENTY]...")
            found = filter(
                None, (command.get_command(self, n) for n in command.list_commands(self))
            )
            sections["Polecenia"] = [
                (each.name or "", each.get_short_help_str(_LONGEST_SUMMARY)) for each in found
            ]
        formatter.write_usage(self.command_path, " ".join(["[OPCJE]", *arguments]), "Użycie: ")
        command.format_help_text(self, formatter)
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)
        return formatter.getvalue().rstrip()


def _option_row(option: click.Option) -> tuple[str, str]:
    return f"{', '.join(option.opts)} {option.metavar or ''}".rstrip(), option.help or ""


def unknown(what: str, name: str, known: list[str]) -> str:
    """`what` opens the message, as in "Nieznana opcja"."""
    likely = nearest(name, known)
    return f"{what}: {quoted(name)}." + (f" Czy chodziło o {quoted(likely)}?" if likely else "")


def usage_cause(error: click.UsageError, command: click.Command) -> str:
    if isinstance(error, click.NoSuchOption):
        return unknown("Nieznana opcja", error.option_name, list(error.possibilities or ()))
    if isinstance(error, click.BadOptionUsage):
        named = (each for each in command.params if error.option_name in each.opts)
        is_flag = all(isinstance(each, click.Option) and each.is_flag for each in named)
        return f"Opcja {error.option_name} {'nie przyjmuje' if is_flag else 'wymaga'} wartości."
    if isinstance(error, click.BadParameter) and (parameter := error.param):
        is_option = isinstance(parameter, click.Option)
        name = f"opcji {parameter.opts[0]}" if is_option else f"argumentu {parameter.metavar}"
        is_missing = isinstance(error, click.MissingParameter)
        cause = f"{'Brakuje' if is_missing else 'Niepoprawna wartość'} {name}."
        if isinstance(kind := parameter.type, click.IntRange):
            return f"{cause} Podaj liczbę od {kind.min} do {kind.max}."
        return cause
    if isinstance(command, click.Group):
        return "Brakuje polecenia."
    return "Za dużo argumentów. Nazwę ze spacjami ujmij w cudzysłów."
