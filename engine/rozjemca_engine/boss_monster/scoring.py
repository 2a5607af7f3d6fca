"""`score`: the verdict on a turn, with its sums and its rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from rozjemca_engine.boss_monster import rules
from rozjemca_engine.boss_monster.account import Account, names, valued
from rozjemca_engine.boss_monster.answers import OtherEdition, ScoreAnswer, Standing
from rozjemca_engine.boss_monster.requests import HeroCards, Player, ScoreRequest
from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS, HERO_WORTH, LARGE_TABLE, WINNING_SOULS
from rozjemca_engine.boss_monster.verdict import (
    LARGE_TABLE_RULES,
    SMALL_TABLE_RULES,
    Ending,
    FiveWounds,
    Verdict,
    has_the_souls,
    has_the_wounds,
    judge,
)
from rozjemca_engine.boss_monster.wording import say, shown
from rozjemca_engine.validation import parse

_THRESHOLDS = {"goal": WINNING_SOULS, "fatal": FATAL_WOUNDS}
_GOES_ON = {
    FiveWounds.ELIMINATE: "goes-on",
    FiveWounds.END_THE_GAME: "goes-on.anniversary",
    FiveWounds.DO_NOTHING: "goes-on.large",
}


def score(request: ScoreRequest | Mapping[str, Any]) -> ScoreAnswer:
    """Judge the end of a Boss Monster turn. Raises InputError for a table that cannot be."""
    table = parse(ScoreRequest, request)
    large = len(table.players) >= LARGE_TABLE
    rule_set = LARGE_TABLE_RULES if large else SMALL_TABLE_RULES[table.edition]
    verdict = judge(table.players, rule_set, table.heroes_exhausted)

    account = Account()
    account.check_bosses(table.players)
    _count_cards(table.players, account)
    _tell_wounds(table.players, verdict, account)
    _tell_ending(table.players, verdict, account)
    _tell_sums(verdict, account)
    if verdict.ending:
        _tell_near_misses(verdict, account)
        _tell_tie(verdict, account)
    # The lower places are our reading, but the win does not lean on them.
    summary = " ".join([*_summary(verdict), *account.caveats()])
    _tell_places(verdict, account)

    others = [] if large else list(_other_editions(table, verdict))
    account.warnings += [other.text for other in others if rules.POLISH_EDITION in other.rules]
    return ScoreAnswer(
        status=verdict.status,
        summary=summary,
        winners=[player.name for player in verdict.winners],
        needs_xp=[player.name for player in verdict.lacking_xp],
        ranking=list(_ranking(verdict)),
        steps=account.steps,
        warnings=account.warnings,
        other_editions=others,
    )


def _count_cards(players: list[Player], account: Account) -> None:
    for player in players:
        if player.killed and player.killed.worth:
            parts = _parts(player.killed, player.souls)
            account.step("cards.souls", [rules.SOULS], parts=parts, **_tally(player))
        if player.survived and player.survived.worth:
            parts = _parts(player.survived, player.wounds)
            account.step("cards.wounds", [rules.WOUNDS], parts=parts, **_tally(player))


def _parts(cards: HeroCards, loose: int) -> list[str]:
    counts = {"ordinary": cards.ordinary, "epic": cards.epic, "loose": loose}
    return [
        say(f"item.{kind}", count=count, worth=HERO_WORTH.get(kind))
        for kind, count in counts.items()
        if count
    ]


def _tally(player: Player) -> dict[str, object]:
    return {
        "name": shown(player.name),
        "souls": player.all_souls,
        "wounds": player.all_wounds,
        "score": player.score,
        "xp": player.known_xp,
    }


def _tell_wounds(players: list[Player], verdict: Verdict, account: Account) -> None:
    five_wounds = verdict.rule_set.five_wounds
    if gone := [player for player in players if player.eliminated]:
        account.step("out-earlier", [rules.ELIMINATION], names=names(gone))
        if five_wounds is FiveWounds.END_THE_GAME:
            account.warn("warning.anniversary-eliminated")
    for player in verdict.fallen:
        if has_the_souls(player):
            cited = [rules.ELIMINATION, rules.WOUNDS_BEAT_SOULS]
            account.step("falls.despite-souls", cited, **_tally(player))
        else:
            account.step("falls", [rules.ELIMINATION], **_tally(player))
    if wounded := list(filter(has_the_wounds, verdict.survivors)):
        if five_wounds is FiveWounds.DO_NOTHING:
            account.step("stays-in", [rules.LARGE_NO_ELIMINATION], names=names(wounded))
        else:
            items = valued(wounded, lambda player: player.all_wounds)
            account.step("end.wounds", [rules.ANNIVERSARY], items=items, **_THRESHOLDS)


def _tell_ending(players: list[Player], verdict: Verdict, account: Account) -> None:
    rule_set = verdict.rule_set
    match verdict.ending:
        case None:
            account.step(_GOES_ON[rule_set.five_wounds], [rule_set.end_rule], **_THRESHOLDS)
        case Ending.SOULS:
            eliminates = rule_set.five_wounds is FiveWounds.ELIMINATE
            key = "end.souls.survivors" if eliminates else "end.souls"
            items = valued(filter(has_the_souls, verdict.survivors), lambda each: each.all_souls)
            account.step(key, [rule_set.end_rule], items=items, **_THRESHOLDS)
        case Ending.LAST_STANDING:
            account.step("end.last-standing", [rules.LAST_STANDING], **_tally(verdict.leaders[0]))
        case Ending.ALL_FELL:
            account.step("end.all-fell", [rule_set.tie_rule])
            if any(player.eliminated for player in players):
                account.step("end.all-fell.after-others", [rules.ALL_FALL])
        case Ending.EXHAUSTED if rule_set is LARGE_TABLE_RULES:
            account.step("end.exhausted.large", [rules.LARGE_END])
            account.step("end.last-turn", [rules.LARGE_LAST_TURN])
        case Ending.EXHAUSTED:
            account.step("end.exhausted", [rules.EXHAUSTED])


def _tell_sums(verdict: Verdict, account: Account) -> None:
    rule_set, contenders = verdict.rule_set, verdict.contenders
    if verdict.ending and len(contenders.players) == 1:
        return
    if not contenders.by_score:
        account.step("sum.skipped", [rules.EARLY])
        return
    best_first = sorted(contenders.players, key=lambda player: -player.score)
    sums = [say("item.sum", **_tally(player)) for player in best_first]
    key = "sum.best" if verdict.ending else "sum"
    account.step(key, [rule_set.sum_rule], sums=sums, names=names(verdict.leaders))


def _tell_near_misses(verdict: Verdict, account: Account) -> None:
    """Say why those who might think that they have won have not."""
    if verdict.rule_set is LARGE_TABLE_RULES:
        beaten = [player for player in verdict.survivors if player not in verdict.leaders]
        ended_it = list(filter(has_the_souls, beaten))
        if ended_it and not any(map(has_the_souls, verdict.leaders)):
            cited = [rules.LARGE_TEN_NEED_NOT_WIN]
            account.step("ten-is-not-enough", cited, names=names(ended_it), **_THRESHOLDS)
        return
    if verdict.ending is not Ending.SOULS:
        return
    best = max(player.score for player in verdict.leaders)
    outside = [each for each in verdict.survivors if each not in verdict.contenders.players]
    if short := [player for player in outside if player.score >= best]:
        items = valued(short, lambda player: player.score)
        account.step("short-of-souls", [rules.END], items=items, **_THRESHOLDS)
    if rivals := [each for each in verdict.fallen if has_the_souls(each) and each.score >= best]:
        items = valued(rivals, lambda player: player.score)
        account.step("fallen-not-compared", [rules.FALLEN_NOT_COMPARED], items=items)


def _direction(verdict: Verdict) -> str:
    return say("xp.highest" if verdict.rule_set.highest_xp_wins else "xp.lowest")


def _tell_tie(verdict: Verdict, account: Account) -> None:
    if len(verdict.leaders) == 1:
        return
    rule_set, direction = verdict.rule_set, _direction(verdict)
    cited = [rule_set.tie_rule]
    if lacking := verdict.lacking_xp:
        account.step("tie.needs-xp", cited, direction=direction, names=names(lacking))
        return
    items = valued(verdict.leaders, lambda player: player.known_xp)
    account.step("tie.xp", cited, direction=direction, items=items)
    account.check_xp(verdict.leaders)
    if len(verdict.winners) > 1:
        account.step("tie.equal-xp", [rule_set.equal_xp_rule], names=names(verdict.winners))


def _tell_places(verdict: Verdict, account: Account) -> None:
    if verdict.status == "finished" and sum(map(len, verdict.places[1:])) > 1:
        items = [say("item.place", place=n, names=names(group)) for n, group in _numbered(verdict)]
        account.step("places", [verdict.rule_set.places_rule], items=items[1:])
        for group in verdict.places[1:]:
            if len(group) > 1 and any(player.known_xp is None for player in group):
                account.step(
                    "places.unknown-xp", [verdict.rule_set.places_rule], names=names(group)
                )


def _numbered(verdict: Verdict) -> Iterator[tuple[int, list[Player]]]:
    place = 1
    for group in verdict.places:
        yield place, group
        place += len(group)


def _ranking(verdict: Verdict) -> Iterator[Standing]:
    for place, group in _numbered(verdict):
        for player in group:
            yield Standing(
                name=player.name,
                place=place,
                souls=player.all_souls,
                wounds=player.all_wounds,
                score=player.score,
                out=player not in verdict.survivors,
                xp=player.known_xp,
            )


def _summary(verdict: Verdict) -> Iterator[str]:
    if not verdict.ending:
        if verdict.fallen:
            yield say("summary.falls", names=names(verdict.fallen))
        yield say("summary.goes-on")
        return
    if lacking := verdict.lacking_xp:
        yield say("summary.needs-xp", tied=names(verdict.leaders), names=names(lacking))
        return
    if verdict.ending is Ending.ALL_FELL:
        yield say("summary.all-fell")
    winner, tied = _tally(verdict.winners[0]), len(verdict.leaders) > 1
    if len(verdict.winners) > 1:
        yield say("summary.shared", names=names(verdict.winners), **winner)
    elif verdict.ending is Ending.LAST_STANDING:
        yield say("summary.last-standing", **winner)
    elif verdict.ending is Ending.ALL_FELL and len(verdict.fallen) == 1:
        yield say("summary.falls-last", **winner)
    elif tied and not verdict.contenders.by_score:
        yield say("summary.by-xp-alone", **winner)
    else:
        yield say("summary.wins", **winner)
        if tied:
            yield say("summary.by-xp", direction=_direction(verdict), **winner)


def _other_editions(table: ScoreRequest, verdict: Verdict) -> Iterator[OtherEdition]:
    if verdict.status == "needs_xp":
        return
    someone_fell_earlier = any(player.eliminated for player in table.players)
    for edition, rule_set in SMALL_TABLE_RULES.items():
        # Under such rules the game would have ended with that fall, at counts that we do not know.
        if someone_fell_earlier and rule_set.five_wounds is FiveWounds.END_THE_GAME:
            continue
        other = judge(table.players, rule_set, table.heroes_exhausted)
        if (other.status, other.winners) == (verdict.status, verdict.winners):
            continue
        sooner = other.winners and not verdict.ending
        text = say(
            "other-edition.sooner" if sooner else f"other-edition.{other.status}",
            edition=say(f"edition.{edition}"),
            names=names(other.winners or other.leaders),
        )
        cited = [rule_set.tie_rule]
        if (table.edition, edition) == ("classic", "early"):
            text = f"{text} {say('other-edition.polish')}"
            cited.append(rules.POLISH_EDITION)
        winners = [player.name for player in other.winners]
        yield OtherEdition(
            edition=edition, status=other.status, winners=winners, text=text, rules=cited
        )
