"""`rozjemca rule`: the rule behind an id that a ruling or a search cites."""

import click

from rozjemca_engine.validation import InputError
from rozjemca_service.terminal import CommandError, json_option, say, say_json


@click.command("rule")
@click.argument("rule_id", metavar="ID")
@json_option
def command(rule_id: str, as_json: bool) -> None:
    """Pokaż zasadę o podanym identyfikatorze, np. hex.pulapki.mina."""
    from rozjemca_service.assistant.labels import source_label
    from rozjemca_service.rule_lookup import lookup

    try:
        rule = lookup(rule_id)
    except InputError as error:
        raise CommandError(error.errors[0].detail) from None
    if as_json:
        say_json(rule)
        return
    say(f"{rule.title} [{rule.id}]\n{rule.text}")
    say(f"Źródło ({source_label(rule.source, rule.unconfirmed)}): {rule.where}")
    if rule.imported:
        say(f"\nTo samo w Twojej instrukcji ({rule.imported.file}):\n{rule.imported.text}")
    if rule.related:
        say("\nZobacz też:")
    for related in map(lookup, rule.related):
        say(f"- {related.title} [{related.id}]")
